#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/evaluator.hpp"
#include "core/tally.hpp"
#include "experiments/arena.hpp"
#include "experiments/search/roster.hpp"
#include "experiments/team/config.hpp"

namespace troupe {

[[nodiscard]] Vocabulary vocabulary_of(const Arena& arena);

/// Has an agent play, with a genome as the weights of its enabled behaviours, and its skill.
/// Game n is on level n modulo their number. A result's visits cover all the levels, one after another.
class TeamEvaluator final : public Evaluator {
public:
    /// Each of `genes` names a behaviour, or is kSkillGene. The levels are of one game, and must outlive this.
    TeamEvaluator(std::span<const Arena> levels, AgentConfig agent, const std::vector<std::string>& genes);

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return levels_[0].statistics; }

    /// Throws InputError if the game's rules turn out to be at fault.
    [[nodiscard]] Result evaluate(const Job& job, std::uint64_t game) const override;

    /// For each level, the mean visits a game to each tile, of a tally that began with game 0.
    [[nodiscard]] std::vector<std::vector<double>> heat_maps(const Tally& tally) const;

    [[nodiscard]] Player player_of(const Genome& genome) const;

private:
    std::span<const Arena> levels_;
    std::vector<std::size_t> first_tiles_{0};  ///< of each level among the visits, and then their end
    AgentConfig agent_;
    std::vector<std::size_t> members_;  ///< by gene: its place in Arena::behaviours; for the skill, their end
};

}  // namespace troupe
