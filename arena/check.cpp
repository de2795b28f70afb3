#include "arena/check.hpp"

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/remote/game_file.hpp"

namespace troupe {
namespace {

std::vector<Flaw> flaws_of_level(const LoadedGame& game) {
    std::vector<Flaw> flaws = game.flaws();
    for (const Audit::Test& test : game.audit ? game.audit().tests : std::vector<Audit::Test>()) {
        if (test.difference.empty()) continue;
        flaws.push_back(
            {Flaw::Kind::unsteady, fmt::format("{}: the test '{}' first fails {}", printable(game.sources.game.name),
                                               test.name, test.difference)});
    }
    for (const auto& [behaviour, has_goal] : game.behaviours) {
        if (has_goal) continue;
        flaws.push_back({Flaw::Kind::idle_behaviour, fmt::format("{}: the behaviour '{}' has nothing to want here",
                                                                 printable(game.sources.level.name), behaviour)});
    }
    return flaws;
}

}  // namespace

CheckResult check_files(const std::string& game, const std::optional<std::string>& level, const Means& means) {
    const Source rules = find_game(game, {}, means.catalogue->games);
    CheckResult result{.game = rules.name};
    Means noting = means.for_a_look();
    noting.watcher.warn = [&](const std::string& warning) {
        means.watcher.warn(result.warnings.emplace_back(warning));
    };
    noting.watcher.note = means.watcher.note;
    if (level || (remote::is_game_file(rules) && !remote::read_game_file(rules).levels.empty())) {
        const LoadedGame loaded =
            load_game({rules, find_level(game, level.value_or("0"), {}, means.catalogue->games)}, noting);
        result.level = loaded.sources.level.name;
        result.flaws = flaws_of_level(loaded);
        if (loaded.audit) result.audit = loaded.audit();
    } else {
        result.flaws = flaws_of_rules(rules, noting);
    }
    if (means.strict && !result.warnings.empty())
        throw InputError(fmt::format("--strict allows no warnings, and the first is {}", result.warnings.front()));
    return result;
}

}  // namespace troupe
