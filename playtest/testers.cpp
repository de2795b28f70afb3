#include "playtest/testers.hpp"

namespace troupe::playtest {

std::vector<Tester> stock_testers(const std::vector<std::string>& behaviours, const std::optional<Thrift>& thrift) {
    const std::vector<std::string> genes{"winner", "explorer", "curious", "killer", "collector", kSkillGene};
    const Breed breed(suited({.type = AgentKind::planner, .iterations = 10}, {true, true}, thrift), genes, behaviours);
    // A sampler sees no distant goal, so only the wish for new ground takes it there.
    const double roving = thrift ? 0.3 : 0;
    // Each wants to win a little, so that it ends the game once it has what it came for.
    return {{"winner", breed.player_of({1, roving, 0, 0, 0, 1})},
            {"explorer", breed.player_of({0.2, 1, 0, 0, 0, 1})},
            {"killer", breed.player_of({0.3, roving, 0, 1, 0, 1})},
            {"collector", breed.player_of({0.3, roving, 0, 0, 1, 1})},
            {"curious", breed.player_of({0.1, roving, 1, 0, 0, 1})},
            {"pacifist", breed.player_of({0.6, roving, 0, -1, 0, 1})},
            {"completionist", breed.player_of({0.5, 0.5, 0, 1, 1, 1})},
            {"novice", breed.player_of({1, roving, 0, 0, 0, thrift ? 0.3 : 0.1})}};
}

}  // namespace troupe::playtest
