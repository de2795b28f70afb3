#include "studies/write_up.hpp"

#include "core/files.hpp"

namespace troupe {

OutputFolder study_folder(const std::optional<std::filesystem::path>& out, const std::string& study, bool overwrite) {
    return OutputFolder::for_results(out, study, [&](const std::string& name) {
        return !overwrite && (name == "study.json" || name == "study.txt");
    });
}

void save(const WriteUp& write_up, const OutputFolder& folder) {
    write_atomically(folder.path() / "study.json", write_up.json);
    write_atomically(folder.path() / "study.txt", write_up.text);
}

}  // namespace troupe
