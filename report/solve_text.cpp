#include "report/solve_text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "arena/footage.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::report {

std::string solution_text(const Solution& solution, const SolveContext& context) {
    constexpr std::size_t kMostMovesShown = 120;
    const bool wins = solution.verdict == solver::Verdict::winnable;
    std::string text = fmt::format(
        "{}: {}{}\n{}\n", boost::to_upper_copy(name_of(solution.verdict)), printable(context.level),
        context.without.empty() ? "" : ", without touching any " + printable(context.without), solution.reason);
    if (wins && solution.actions.size() <= kMostMovesShown)
        text += fmt::format("\nMoves: {}\n", moves_text(solution.actions, context.actions));
    if (solution.difficulty) text += fmt::format("Difficulty: {:.1f}\n", *solution.difficulty);
    if (!context.soft_locks) return text;
    if (solution.soft_lock)
        return text + fmt::format("\n{}\n", soft_lock_text(*solution.soft_lock, context.actions, context.width));
    return text + (solution.is_free_of_soft_locks ? "\nThere is no soft lock.\n"
                                                  : "\nNo soft lock was found, and none is ruled out.\n");
}

std::string solution_json(const Solution& solution, const SolveContext& context) {
    const bool wins = solution.verdict == solver::Verdict::winnable;
    const auto place = [&](Tile tile) {
        return tile == kNoTile ? Json() : Json{tile % context.width, tile / context.width};
    };
    Json json = {{"verdict", name_of(solution.verdict)},
                 {"proof", wins && solution.repeats ? Json(solution.log) : Json()},
                 {"moves", wins ? Json(solution.actions.size()) : Json()},
                 {"shortest", solution.is_shortest},
                 {"difficulty", solution.difficulty ? Json(*solution.difficulty) : Json()},
                 {"reason", solution.reason},
                 {"tiles", Json::array()},
                 {"nearest_miss", wins || solution.log.empty() ? Json() : Json(solution.log)},
                 {"soft_lock", Json()},
                 {"free_of_soft_locks", solution.is_free_of_soft_locks},
                 {"search", {{"steps", solution.steps}, {"cpu_seconds", context.cpu_seconds}}}};
    if (wins && !solution.repeats) json["recording"] = solution.log;
    for (const Tile tile : solution.tiles) json["tiles"].push_back(place(tile));
    if (const auto& lock = solution.soft_lock)
        json["soft_lock"] = {
            {"moves", lock->actions.size()}, {"log", solution.soft_lock_log}, {"tile", place(lock->tile)}};
    return laid_out(json);
}

std::string tried_text(const Tried& tried) {
    const std::string moves = counted(tried.moves, "move");
    if (tried.outcome != Outcome::win) return fmt::format("Not won, after {}. Nothing is saved.\n", moves);
    return fmt::format("Won in {}. {} {}\n", moves,
                       tried.is_saved ? "The proof is saved as" : "A proof that is as short stays in",
                       printable(tried.proof.string()));
}

std::string tried_json(const Tried& tried) {
    return laid_out(Json{{"outcome", outcome_name(tried.outcome)},
                         {"moves", tried.moves},
                         {"saved", tried.is_saved ? Json(tried.proof.string()) : Json()}});
}

}  // namespace troupe::report
