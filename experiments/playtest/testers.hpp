#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "experiments/arena.hpp"
#include "experiments/team/team.hpp"

namespace troupe::playtest {

inline constexpr std::size_t kUsualTesters = 8;

/// Who plays in a playtest.
struct Testers {
    struct Member {
        std::string name;
        Genome genome;
    };

    AgentConfig agent;
    std::vector<std::string> genes;
    std::vector<Member> members;
};

/// Eight ways of playing that make sense in any game.
[[nodiscard]] Testers default_testers();

/// The `count` elites that play most differently. Throws InputError if the team has none.
[[nodiscard]] Testers testers_of(const Team& team, std::size_t count);

/// Why a team that was bred in the game of `home` says nothing of the game of `away`; empty if it may.
[[nodiscard]] std::string misfit(const Arena& home, const Arena& away);

/// Whether at least half of the kinds of sprite that `home` starts with are in `away` too.
[[nodiscard]] bool shares_cast(const Arena& home, const Arena& away);

}  // namespace troupe::playtest
