#include "playtest/testers.hpp"

#include "arena/agent.hpp"

namespace troupe::playtest {

std::vector<Tester> stock_testers(const std::vector<std::string>& behaviours) {
    const std::vector<std::string> genes{"winner", "explorer", "curious", "killer", "collector", kSkillGene};
    const Breed breed({.iterations = 40}, genes, behaviours);
    // The winner's weights are those of an elite of the paper's Table II. The rest want to win a little, so that a
    // game without their goal is still played.
    return {{"winner", breed.player_of({0.66, 0.13, 0, 0, 0, 1})},
            {"explorer", breed.player_of({0.05, 1, 0, 0, 0, 1})},
            {"killer", breed.player_of({0.3, 0.1, 0, 1, 0, 1})},
            {"collector", breed.player_of({0.3, 0.2, 0, 0, 1, 1})},
            {"curious", breed.player_of({0.1, 0.2, 1, 0, 0, 1})},
            {"pacifist", breed.player_of({0.6, 0.3, 0, -1, 0, 1})},
            {"completionist", breed.player_of({0.6, 0.4, 0.1, 0.5, 0.5, 1})},
            {"novice", breed.player_of({0.66, 0.3, 0, 0, 0, 0.1})}};
}

}  // namespace troupe::playtest
