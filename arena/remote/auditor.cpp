#include "arena/remote/auditor.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "arena/remote/line.hpp"

namespace troupe::remote {
namespace {

constexpr int kGames = 20;
constexpr int kRestores = 100;
constexpr std::size_t kLongestTrialGame = 100, kStepsAfterRestore = 8;

/// Empty if nothing does. Of frames with equal keys only the future is promised, not the score or what is drawn.
std::string what_differs(const Frame& one, const Frame& other, bool has_all) {
    const auto kinds_met = [](const Frame& frame) {
        std::vector<std::pair<TypeId, bool>> kinds;
        for (const Event& event : frame.events) kinds.emplace_back(event.other, event.hit);
        std::ranges::sort(kinds);
        return kinds;
    };
    if (has_all && one.place != other.place) {
        return fmt::format("the avatar is at ({}, {}), and was at ({}, {})", other.place[0], other.place[1],
                           one.place[0], one.place[1]);
    }
    if (one.outcome != other.outcome) return "the outcome differs";
    if (has_all && one.score != other.score) return fmt::format("the score is {}, and was {}", other.score, one.score);
    if (kinds_met(one) != kinds_met(other)) return "other things are touched or hit";
    if (has_all && !std::ranges::is_permutation(one.things, other.things)) return "the things differ";
    return one.key != other.key && one.outcome == Outcome::running ? "the key differs" : "";
}

void count_trial(Audit::Test& test, const std::string& difference) {
    ++test.tried;
    test.passed += difference.empty() ? 1 : 0;
    if (test.difference.empty()) test.difference = difference;
}

class Auditor {
public:
    explicit Auditor(const Stage& stage)
        : host_(*stage.host),
          first_(stage, {.extras = {true, true, true}, .restores = false, .needs_new_process = true}),
          second_(stage, {.extras = {true, true, true}, .needs_new_process = true}) {
        for (int game = 0; game < kGames; ++game) {
            std::vector<Action>& actions = actions_.emplace_back();
            const std::uint32_t run = 1U << random_.below(4);
            for (Action action = kWait; actions.size() < kLongestTrialGame; actions.push_back(action)) {
                if (random_.below(run) == 0)
                    action = static_cast<Action>(random_.below(static_cast<std::uint32_t>(host_.cast.actions.size())));
            }
            games_.push_back(first_.follow(game, actions));
        }
    }

    Audit report() {
        const Cast& cast = host_.cast;
        Audit audit{.declared_microseconds = host_.file.step_microseconds};
        const auto passes = [&](Audit::Test test, const std::string& fault) {
            const bool has_passed = audit.tests.emplace_back(std::move(test)).difference.empty();
            if (!has_passed && audit.why_no_proofs.empty()) audit.why_no_proofs = fault;
            return has_passed;
        };
        // The second process first has the very history of the first, and then another.
        audit.repeats =
            passes(replayed({"repeats", "It repeats itself", "game"}, false, 0), "it does not repeat itself") &&
            passes(replayed({"no_trace", "Earlier games leave no trace", "game"}, true, 0), "its games leave traces");
        if (cast.restores) passes(restored(), "its restore is not faithful");
        if (audit.repeats && !cast.uses_dice)
            passes(replayed({"no_dice", "The seed makes no difference", "game"}, false, kGames), "it uses dice");
        if (audit.repeats && !cast.uses_dice && cast.has_keys) passes(keyed(), "its keys leave something out");

        if (host_.file.hold > 1) audit.why_no_proofs = "its actions are held";
        if (audit.why_no_proofs.empty() && cast.uses_dice) audit.why_no_proofs = "it uses dice";
        if (audit.why_no_proofs.empty() && !cast.has_keys) audit.why_no_proofs = "it gives no keys";
        audit.step_microseconds = timed();
        return audit;
    }

private:
    /// `seen` begins at that tick of the game.
    [[nodiscard]] std::string first_difference(int game, std::size_t tick, std::span<const State> seen) const {
        for (const State& state : seen) {
            // A game that ends sooner differs in its outcome.
            const std::string what = what_differs(*games_[game][tick].frame, *state.frame, true);
            if (!what.empty()) return fmt::format("with seed {}, at tick {}: {}", game, tick, what);
            ++tick;
        }
        return "";
    }

    Audit::Test replayed(Audit::Test test, bool backwards, int seed_shift) {
        for (int turn = 0; turn < kGames; ++turn) {
            const int game = backwards ? kGames - 1 - turn : turn;
            count_trial(test, first_difference(game, 0, second_.follow(game + seed_shift, actions_[game])));
        }
        return test;
    }

    Audit::Test restored() {
        Audit::Test test{"restores", "A restored state goes on as its original did", "restore"};
        for (int turn = 0; turn < kRestores; ++turn) {
            const int game = turn % kGames;
            if (games_[game].size() == 1) continue;
            const std::size_t tick = random_.below(static_cast<std::uint32_t>(games_[game].size() - 1));
            const std::span<const Action> rest = std::span(actions_[game]).subspan(tick);
            const Errand errand{games_[game][tick], rest.first(std::min(rest.size(), kStepsAfterRestore))};
            const std::string what = first_difference(game, tick + 1, second_.play({&errand, 1})[0]);
            count_trial(test, what.empty() ? "" : fmt::format("after a restore to tick {}, {}", tick, what));
        }
        return test;
    }

    [[nodiscard]] Audit::Test keyed() const {
        Audit::Test test{"keys", "States of equal keys go on alike", "pair"};
        std::map<std::tuple<std::uint64_t, std::uint64_t, Action>, const Frame*> futures;
        for (int game = 0; game < kGames; ++game) {
            for (std::size_t tick = 1; tick < games_[game].size() && games_[game][tick].ticks < host_.file.time_limit;
                 ++tick) {
                const StateKey& key = games_[game][tick - 1].frame->key;
                const Frame& next = *games_[game][tick].frame;
                const auto [known, is_new] = futures.try_emplace({key.low, key.high, actions_[game][tick - 1]}, &next);
                if (is_new) continue;
                const std::string what = what_differs(*known->second, next, false);
                count_trial(test, what.empty() ? "" : fmt::format("with seed {}, at tick {}: {}", game, tick, what));
            }
        }
        return test;
    }

    /// A step as the solver takes it: in a message of its own, and with all that a frame can hold.
    double timed() {
        constexpr int kTimedSteps = 200;
        std::chrono::duration<double, std::micro> time{0};
        int steps = 0;
        for (int game = 0; game < kGames && steps < kTimedSteps; ++game) {
            State state = second_.start(game);
            const auto start = std::chrono::steady_clock::now();
            for (const Action action : actions_[game]) {
                if (state.frame->outcome != Outcome::running) break;
                state = second_.step(state, action);
                ++steps;
            }
            time += std::chrono::steady_clock::now() - start;
        }
        return time.count() / std::max(steps, 1);
    }

    const Host& host_;
    Line first_;
    Line second_;
    Random random_{0};
    std::vector<std::vector<Action>> actions_;  ///< by game, whose number is its seed
    std::vector<std::vector<State>> games_;
};

}  // namespace

Audit audit_of(const Stage& stage) { return Auditor(stage).report(); }

}  // namespace troupe::remote
