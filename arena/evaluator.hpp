#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "arena/agent.hpp"
#include "arena/loaded_game.hpp"
#include "core/desk.hpp"
#include "core/tally.hpp"

namespace troupe {

/// Has the player play the job's game of that number. Throws InputError if the game's rules turn out to be at fault.
[[nodiscard]] Result play_game(const LoadedGame& level, const Player& player, const Job& job, std::uint64_t game);

/// Has an agent play, with a genome as the weights of its enabled behaviours, and its skill.
/// Game n is on level n modulo their number. A result's visits cover all the levels, one after another.
class AgentEvaluator final : public Evaluator {
public:
    /// Each of `genes` names a behaviour, or is kSkillGene. The levels are of one game, and must outlive this.
    AgentEvaluator(std::span<const LoadedGame> levels, AgentConfig agent, const std::vector<std::string>& genes);

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return levels_[0].statistics; }

    [[nodiscard]] Result evaluate(const Job& job, std::uint64_t game) const override;
    [[nodiscard]] std::unique_ptr<Desk> open_desk() const override;

    // The parts of evaluate().
    [[nodiscard]] std::span<const LoadedGame> levels() const { return levels_; }
    [[nodiscard]] Player player_of(const Job& job) const { return breed_.player_of(job.genome); }
    [[nodiscard]] Result result_of(Episode episode, double cpu_seconds, const Job& job, std::uint64_t game) const;

    /// For each level, the mean visits a game to each tile, of a tally that began with game 0.
    [[nodiscard]] std::vector<Sparse<double>> heat_maps(const Tally& tally) const;

private:
    /// With its visits among those of all the levels.
    [[nodiscard]] Result placed(Result result, std::size_t level) const;

    std::span<const LoadedGame> levels_;
    std::vector<std::size_t> first_tiles_{0};  ///< of each level among the visits, and then their end
    Breed breed_;
};

}  // namespace troupe
