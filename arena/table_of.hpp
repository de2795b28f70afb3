#pragma once

#include <algorithm>

#include "agents/lockstep.hpp"
#include "arena/table.hpp"
#include "heuristics/team_behaviour_heuristic.hpp"

namespace troupe {

/// The table of a game that has rollouts in lanes.
template <class Rollouts>
class TableOf final : public Table {
public:
    explicit TableOf(const typename Rollouts::Game& game) : games_(game) {}

    [[nodiscard]] int lanes() const override { return kLanes; }
    int seat(const Player& player, Seed seed) override { return games_.seat(player, seed); }
    [[nodiscard]] std::uint64_t over() const override { return games_.over(); }
    [[nodiscard]] Episode leave(int seat) override { return games_.leave(seat); }

    std::uint64_t play_together(int iterations) override {
        const auto wanted = static_cast<std::uint64_t>(iterations) * std::min(kLanes, std::popcount(games_.playing()));
        std::uint64_t played = 0;
        while (played < wanted && over() == 0) played += games_.play_together();
        return played;
    }

    std::uint64_t play_apart(int iterations) override {
        std::uint64_t played = 0;
        each_lane(games_.playing(), [&](int seat) {
            for (const std::uint64_t wanted = played + iterations; played < wanted && (over() >> seat & 1) == 0;) {
                played += games_.play_alone(seat);
            }
        });
        return played;
    }

private:
    Lockstep<PaperTeam, Rollouts> games_;
};

}  // namespace troupe
