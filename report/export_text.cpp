#include "report/export_text.hpp"

#include <fmt/format.h>

#include "core/json/writer.hpp"
#include "core/names.hpp"

namespace troupe::report {

using levels::Exported, levels::kIndexFile;

std::string exported_text(const Exported& exported, const std::string& program) {
    const auto word = [](const std::string& path) { return shell_word((path.starts_with('-') ? "./" : "") + path); };
    const std::string first = (exported.folder / exported.levels.front().stem).string();
    const std::size_t count = exported.levels.size();
    const std::string left_out =
        exported.near_copies == 0 ? ""
                                  : fmt::format(" Near-copies left out: {}; --all keeps them.", exported.near_copies);
    return fmt::format(
        "{} {} in {}, with {}.{} This replays the first proof:\n  {} replay --game {} --level {} --actions {}\n", count,
        count == 1 ? "level is" : "levels are", printable(exported.folder.string()), kIndexFile, left_out,
        shell_word(program), word(exported.levels.front().game), word(first + exported.extension),
        word(first + ".actions"));
}

std::string exported_json(const Exported& exported) {
    Json levels = Json::array();
    for (const auto& [id, stem, game] : exported.levels) {
        levels.push_back({{"id", id},
                          {"game", game},
                          {"level", (exported.folder / (stem + exported.extension)).string()},
                          {"proof", (exported.folder / (stem + ".actions")).string()}});
    }
    return laid_out({{"index", (exported.folder / kIndexFile).string()},
                     {"levels", levels},
                     {"near_copies", exported.near_copies}});
}

std::string exported_json(const Roster& team, const std::string& file) {
    return laid_out({{"file", file}, {"elites", team.elites.size()}});
}

}  // namespace troupe::report
