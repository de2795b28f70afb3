#include "experiments/check.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/detail/phrases.hpp"
#include "experiments/native/games.hpp"
#include "experiments/vgdl_arena.hpp"
#include "games/vgdl/text/level_file.hpp"

namespace troupe {
namespace {

using detail::counted;

void check_game(const Source& source, CheckResult& result) {
    result.game = source.name;
    if (native_game_of(source) == nullptr) result.findings = vgdl::lint_game(vgdl::read_game(source, result.warnings));
}

Arena check_vgdl_level(const GameSources& sources, CheckResult& result) {
    const vgdl::GameFile game = vgdl::read_game(sources.game, result.warnings);
    const vgdl::Level level = vgdl::read_level(sources.level, game, result.warnings);
    Arena arena = make_vgdl_arena(sources, {.engine = EngineChoice::interpreted});

    result.findings = vgdl::lint_game(game);
    std::ranges::move(vgdl::lint_level(game, level, sources.level.name, arena.info.navigable),
                      std::back_inserter(result.findings));
    return arena;
}

Arena check_native_level(const GameSources& sources, CheckResult& result) {
    Arena arena = make_vgdl_arena(sources, {});
    for (const auto& [kind, message] : arena.flaws()) result.findings.push_back({kind, message});
    return arena;
}

void check_level(const GameSources& sources, CheckResult& result) {
    result.game = sources.game.name;
    result.level = sources.level.name;
    const Arena arena = native_game_of(sources.game) != nullptr ? check_native_level(sources, result)
                                                                : check_vgdl_level(sources, result);
    for (const auto& [behaviour, has_goal] : arena.behaviours) {
        if (has_goal) continue;
        result.findings.push_back({"idle_behaviour", fmt::format("{}: the behaviour '{}' has nothing to want here",
                                                                 printable(sources.level.name), behaviour)});
    }
}

}  // namespace

CheckResult check_files(const CheckRequest& request) {
    CheckResult result;
    try {
        if (request.level) {
            check_level(find_sources(request.game, *request.level, {}), result);
        } else {
            check_game(find_game(request.game, {}), result);
        }
    } catch (const InputError&) {
        std::ranges::for_each(result.warnings, request.warn);
        throw;
    }
    std::ranges::for_each(result.warnings, request.warn);
    if (request.strict && !result.warnings.empty()) {
        throw InputError(fmt::format("--strict allows no warnings, and the first is {}", result.warnings.front()));
    }
    return result;
}

std::string check_text(const CheckResult& result) {
    std::string text;
    for (const vgdl::Finding& finding : result.findings) text += finding.message + '\n';
    return text + fmt::format("Loaded, with {} and {}.\n", counted(result.warnings.size(), "warning"),
                              counted(result.findings.size(), "finding"));
}

std::string check_json(const CheckResult& result) {
    using Json = nlohmann::ordered_json;
    Json findings = Json::array();
    for (const auto& [kind, message] : result.findings) findings.push_back({{"kind", kind}, {"message", message}});
    const Json json{{"game", result.game},
                    {"level", result.level ? Json(*result.level) : Json()},
                    {"warnings", result.warnings},
                    {"findings", findings}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';  // a file's name need not be UTF-8
}

}  // namespace troupe
