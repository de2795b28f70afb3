#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "agents/lookahead.hpp"

namespace troupe {

/// An agent for games whose steps are dear. Every few ticks it imagines a handful of plans, all at once, and keeps to
/// the best. This is a rolling horizon of one generation: the last plan goes on, and competes with its own mutants.
class Sampler {
public:
    static constexpr std::size_t kDepth = 10;
    /// Of a plan, before it looks again. The rest shows that these lead to no certain loss.
    static constexpr std::size_t kTicksKept = 4;

    Sampler(int plans, Seed seed) : random_(seed), plans_(plans), rollouts_(plans) {}

    [[nodiscard]] Action decide(auto& lookahead, std::span<const Action> actions) {
        if (actions.empty()) return kWait;
        if (done_ >= kTicksKept) choose(lookahead, actions);
        return best_[done_++];
    }

private:
    using Plan = std::array<Action, kDepth>;

    /// Actions come in runs, as it takes several of one kind to get anywhere.
    void add_run(Plan& plan, std::size_t from, std::span<const Action> actions) {
        const std::uint32_t drawn = random_.below(static_cast<std::uint32_t>(actions.size()) + 1);
        const std::size_t length = std::min<std::size_t>(1U << random_.below(5), kDepth - from);
        std::fill_n(plan.begin() + from, length, drawn < actions.size() ? actions[drawn] : kWait);
    }

    void choose(auto& lookahead, std::span<const Action> actions) {
        // What has been done is done again at the end, so that a way of getting on is not lost.
        std::rotate(best_.begin(), best_.begin() + done_, best_.end());
        for (std::size_t place = 0; place < plans_.size(); ++place) {
            plans_[place] = best_;
            if (place > 0 || plans_.size() == 1) {
                add_run(plans_[place], random_.below(kTicksKept), actions);
                if (place % 2 == 0) add_run(plans_[place], random_.below(kDepth), actions);
            }
            rollouts_[place] = {lookahead.next_dice(), plans_[place]};
        }
        lookahead.foresee(rollouts_);

        double highest = -std::numeric_limits<double>::infinity();
        for (std::size_t place = 0; place < plans_.size(); ++place) {
            auto trace = lookahead.begin(rollouts_[place].dice);
            for (const Action action : plans_[place]) {
                if (!lookahead.step(trace, action)) break;
            }
            if (const double value = lookahead.value(trace); value > highest) {
                highest = value;
                best_ = plans_[place];
            }
        }
        done_ = 0;
    }

    Random random_;
    std::vector<Plan> plans_;
    std::vector<Rollout> rollouts_;
    Plan best_{};
    std::size_t done_ = kDepth;
};

}  // namespace troupe
