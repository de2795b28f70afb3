#include "arena/solve.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "arena/proof.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe {
namespace {

/// Plays the actions, and gives their log if they end as expected.
std::optional<std::string> log_of(const LoadedGame& game, const Recording& recording, Outcome expected) {
    const std::shared_ptr<Playback> playback = game.playback_of(recording);
    std::size_t played = 0;
    while (played < recording.actions.size() && playback->outcome() == Outcome::running)
        playback->step(recording.actions[played++]);
    if (played < recording.actions.size() || playback->outcome() != expected) return std::nullopt;
    return proof_text(game, recording, expected == Outcome::win, playback->score());
}

std::string checked_log(const LoadedGame& game, const Recording& recording, Outcome expected) {
    if (std::optional<std::string> log = log_of(game, recording, expected)) return std::move(*log);
    throw std::runtime_error(fmt::format(
        "{}: the game does not repeat what the solver saw; a copy of a state must have the future of its original",
        printable(game.sources.level.name)));
}

/// Says what the solver's words are worth in a game that troupe cannot see into.
void qualify(Solution& solution, const LoadedGame& game) {
    const Audit audit = game.audit();
    solution.repeats = audit.repeats;
    if (solution.verdict == solver::Verdict::winnable && !audit.repeats) {
        solution.is_shortest = false;
        solution.reason =
            fmt::format("It was won in {}. The game does not repeat itself, so that is a recording, and no proof.",
                        counted(solution.actions.size(), "move"));
    }
    if (solution.verdict != solver::Verdict::unknown || audit.why_no_proofs.empty()) return;
    solution.reason += fmt::format(" No level of this game can be proved impossible, as {}.", audit.why_no_proofs);
    if (!audit.repeats || !log_of(game, {solution.seed, solution.actions}, Outcome::running)) solution.actions.clear();
}

/// In a game that does not repeat, the solver could not play a known win again, so it is taken as it was seen.
std::optional<Solution> seen_win(const LoadedGame& game, const solver::Question& question,
                                 std::span<const TypeId> untouched) {
    if (game.repeats() || !untouched.empty() || !log_of(game, {question.seed, question.known_win}, Outcome::win))
        return std::nullopt;
    return Solution{{.verdict = solver::Verdict::winnable, .actions = question.known_win}, question.seed};
}

solver::Puzzle puzzle_to_solve(const LoadedGame& game, std::span<const TypeId> untouched) {
    if (!game.puzzle) throw InputError("this game's states cannot be copied, so it cannot be solved");
    solver::Puzzle puzzle = game.puzzle(untouched);
    for (const Flaw& flaw : puzzle.obstacle.empty() ? game.flaws() : std::vector<Flaw>()) {
        if (flaw.kind == Flaw::Kind::no_win) puzzle.obstacle = flaw.cause;
    }
    return puzzle;
}

Solution with_logs(const LoadedGame& game, Solution solution) {
    if (game.audit) qualify(solution, game);
    if (!solution.actions.empty()) {
        const bool wins = solution.verdict == solver::Verdict::winnable;
        solution.log = checked_log(game, {solution.seed, solution.actions}, wins ? Outcome::win : Outcome::running);
    }
    if (solution.soft_lock)
        solution.soft_lock_log = checked_log(game, {solution.seed, solution.soft_lock->actions}, Outcome::running);
    return solution;
}

}  // namespace

std::vector<TypeId> types_named(const LoadedGame& game, const std::string& name) {
    const std::size_t type = place_of("sprite", name, names_of(game.info.types));
    if (game.roles.at(type) == Role::avatar)
        throw InputError(in_quotes(name) + " is the avatar, and not something that it touches");
    return game.descendants.empty() ? std::vector{static_cast<TypeId>(type)} : game.descendants[type];
}

Solution solve_level(const LoadedGame& game, const solver::Question& question, std::span<const TypeId> untouched,
                     Executor& executor) {
    if (std::optional<Solution> seen = seen_win(game, question, untouched)) return with_logs(game, std::move(*seen));
    return with_logs(game, {solver::solve(puzzle_to_solve(game, untouched), question, executor), question.seed});
}

solver::Costed<Solution> solve_level(const LoadedGame& game, const solver::Question& question,
                                     std::span<const TypeId> untouched) {
    auto [answer, spent] = solver::solve(puzzle_to_solve(game, untouched), question);
    return {with_logs(game, {std::move(answer), question.seed}), spent};
}

}  // namespace troupe
