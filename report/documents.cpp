#include "report/documents.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <set>

#include <fmt/format.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/output_folder.hpp"
#include "experiments/display.hpp"

namespace troupe::report {
namespace {

namespace fs = std::filesystem;

/// A folder, and what is to be written there.
struct Destination {
    fs::path folder;  ///< as the user would name it
    std::vector<const Bundle*> bundles;
    std::map<std::string, const Document*> files;
};

/// The same for every way of naming a folder.
fs::path real_name(const fs::path& folder) {
    std::error_code ignored;  // claiming the folder reports it
    return fs::weakly_canonical(fs::absolute(folder / "."), ignored);
}

fs::path folder_beside(const fs::path& source) {
    if (std::error_code ignored; !fs::is_regular_file(source, ignored)) {
        throw InputError(printable(source.string()) + ": it is in no folder; say with --out where its report goes");
    }
    return source.parent_path();
}

/// A result that has a usual name is known by its folder.
std::string own_name(const fs::path& source) {
    const bool is_usual = std::ranges::count(kResultNames, source.filename().string()) > 0;
    return is_usual ? (real_name(source.parent_path()) / "").parent_path().filename().string() : source.stem().string();
}

void name_files(Destination& destination) {
    std::set<std::string> taken;
    for (const Bundle* bundle : destination.bundles) {
        const std::string name = own_name(bundle->source);
        std::string prefix = destination.bundles.size() == 1 ? "" : name + '-';
        for (int number = 2; !taken.insert(prefix).second; ++number) prefix = fmt::format("{}-{}-", name, number);
        for (const Document& document : bundle->documents) {
            if (destination.files.emplace(prefix + document.name, &document).second) continue;
            throw InputError(fmt::format("two results would both write {}; report them to different folders",
                                         in_quotes(prefix + document.name)));
        }
    }
}

bool is_in_the_way(const Destination& destination, const std::string& name) {
    const auto found = destination.files.find(name);
    if (found == destination.files.end()) return false;
    const Document& document = *found->second;
    const fs::path file = destination.folder / name;
    return !file_equals(file, document.text) && (document.mark.empty() || !file_holds(file, document.mark));
}

}  // namespace

std::vector<fs::path> write_bundles(std::span<const Bundle> bundles, const std::optional<fs::path>& out,
                                    bool overwrite) {
    std::map<fs::path, Destination> destinations;
    for (const Bundle& bundle : bundles) {
        const fs::path folder = out ? *out : folder_beside(bundle.source);
        destinations.try_emplace(real_name(folder), Destination{folder}).first->second.bundles.push_back(&bundle);
    }
    std::list<OutputFolder> claims;
    for (auto& entry : destinations) {
        Destination& destination = entry.second;
        name_files(destination);
        claims.emplace_back(destination.folder.empty() ? "." : destination.folder,
                            [&](const std::string& name) { return !overwrite && is_in_the_way(destination, name); });
    }
    std::vector<fs::path> files;
    for (const auto& [real, destination] : destinations) {
        for (const auto& [name, document] : destination.files) {
            const fs::path& file = files.emplace_back(destination.folder / name);
            if (overwrite || !document->is_makeshift || !fs::exists(file)) write_if_changed(file, document->text);
        }
    }
    return files;
}

std::string files_text(std::span<const fs::path> files) {
    std::string text;
    for (const fs::path& file : files) text += printable(file.string()) + '\n';
    return text;
}

std::string files_json(std::span<const fs::path> files) {
    return laid_out({{"files", std::vector<std::string>(files.begin(), files.end())}});
}

}  // namespace troupe::report
