#include "report/export_text.hpp"

#include <fmt/core.h>

#include "core/json/writer.hpp"

namespace troupe::report {

using levels::Exported, levels::kIndexFile;

std::string exported_text(const Exported& exported) {
    const std::size_t count = exported.levels.size();
    return fmt::format("{} {} in {}, with {}. In that folder, this replays the first proof:\n  {}\n", count,
                       count == 1 ? "level is" : "levels are", printable(exported.folder.string()), kIndexFile,
                       exported.command);
}

std::string exported_json(const Exported& exported) {
    Json levels = Json::array();
    for (const auto& [id, stem] : exported.levels) {
        levels.push_back({{"id", id},
                          {"level", (exported.folder / (stem + ".txt")).string()},
                          {"proof", (exported.folder / (stem + ".actions")).string()}});
    }
    return laid_out({{"index", (exported.folder / kIndexFile).string()}, {"levels", levels}});
}

std::string exported_json(const Roster& team, const std::string& file) {
    return laid_out({{"file", file}, {"elites", team.elites.size()}});
}

}  // namespace troupe::report
