#include "experiments/levels/proving.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "experiments/levels/tour_walk.hpp"
#include "games/vgdl/text/game_file.hpp"

namespace troupe::levels {
namespace {

constexpr std::size_t kMostSkipped = 50;
/// Before the first proof. Each takes the solver's whole effort.
constexpr std::size_t kMostUnknown = 10;
/// A fifth of the usual, since the next seed is cheaper than a long search.
constexpr solver::Effort kEffortForASeed{solver::Effort::kUsualSteps / 5};

/// A game opens only on a level, and the user has none yet.
Source avatar_alone(const Source& game) {
    vgdl::Warnings said_on_loading;
    const vgdl::GameFile file = vgdl::read_game(game, said_on_loading);
    const auto is_avatar = [&](TypeId type) {
        return file.rules.types[type].is_avatar && std::ranges::count(file.rules.sprite_order, type) > 0;
    };
    for (const auto& [letter, mapping] : file.mappings) {
        if (std::ranges::any_of(mapping.types, is_avatar)) return {"a level of the avatar alone", letter + '\n'};
    }
    throw InputError(printable(game.name) + ": no character of its LevelMapping places an avatar");
}

LoadedGame game_to_map_to(const std::string& name, Means means) {
    const Source game = find_game(name, {}, means.catalogue->games);
    if (!is_vgdl(game)) {
        throw InputError(fmt::format("--game: {} is not a VGDL game; without --game, the levels are for star hunt",
                                     printable(game.name)));
    }
    means.engine = EngineChoice::interpreted;  // it only replays the proofs
    return load_game({game, avatar_alone(game)}, means);
}

}  // namespace

Prover::Prover(const GameRequest& request, const Means& means)
    : request_(request), watcher_(means.watcher), game_(game_to_map_to(request.game, means)) {
    try {
        mapping_ = mapping_for(game_, typed_mapping(request.mapping));
    } catch (const InputError& fault) {
        throw InputError(fmt::format("--map: {}", fault.what()));
    }
    watcher_.note(fmt::format("The tiles become {}. --map changes that.", mapping_text(mapping_, game_)));
}

std::optional<MappedLevel> Prover::examine(const generators::TileMap& map, Seed seed, Executor& executor) {
    const Source source{fmt::format("the level of seed {}", seed), mapped_level(map, mapping_)};
    const LoadedGame loaded = game_.with_level(source);
    solver::Question question{.effort = request_.effort ? solver::Effort{*request_.effort, false} : kEffortForASeed};
    question.known_win = win_along_tour(loaded, map, question.seed);
    MappedLevel level{source.text, solve_level(loaded, question, {}, executor)};
    const Solution& solution = level.solution;
    if (level.is_proved()) {
        watcher_.note(fmt::format("Seed {} is winnable, in {}", seed, counted(solution.actions.size(), "move")));
        if (solution.actions.size() <= 1)
            watcher_.warn("it is won at once, so it lacks what a win counts; give the tiles that with --map");
        has_proved_ = true;
        skipped_ = 0;
        return level;
    }
    const bool is_unknown = solution.verdict == solver::Verdict::unknown;
    const char* const verdict = is_unknown ? "unproved" : "unwinnable";
    if (request_.keeps_unproved) {
        watcher_.warn(fmt::format("seed {} is {}. {}", seed, verdict, solution.reason));
        return level;
    }
    watcher_.note(fmt::format("Skipped seed {}, which is {}. {}", seed, verdict, solution.reason));
    unknown_ += is_unknown && !has_proved_ ? 1 : 0;
    if (++skipped_ < kMostSkipped && unknown_ < kMostUnknown) return std::nullopt;
    throw InputError(fmt::format(
        "none of the last {} seeds gives a level that is proved winnable. Give the game what a win needs with --map, "
        "try a smaller level or more --effort, or look at the levels with --keep-unproved",
        skipped_));
}

}  // namespace troupe::levels
