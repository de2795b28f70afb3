#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/player.hpp"
#include "core/evaluator.hpp"

/// From an agent as users describe it to a Player.
namespace troupe {

inline constexpr std::uint64_t kMostGames = 1'000'000;  ///< of one agent

/// By AgentKind, but for a policy, which no config or flag can ask for.
inline const std::vector<std::string> kAgentNames = {"mcts", "one-step", "random", "planner", "sampler"};

/// The gene that scales an agent's iterations, from one at 0 to all of them at 1.
inline const std::string kSkillGene = "skill";

struct AgentConfig {
    AgentKind type = AgentKind::mcts;
    int iterations = Player{}.iterations;

    [[nodiscard]] bool has_skill() const { return type != AgentKind::one_step && type != AgentKind::random; }

    /// The size of a job of that many games, as in Purpose. The planner and the sampler use no compiled game.
    [[nodiscard]] double effort(std::uint64_t games) const {
        if (type == AgentKind::planner || type == AgentKind::sampler) return 0;
        return static_cast<double>(games) * (type == AgentKind::mcts ? iterations : 1);
    }

    friend bool operator==(const AgentConfig&, const AgentConfig&) = default;
};

/// What can be afforded in a game whose steps are dear. It follows from the cost that the game declares.
struct Thrift {
    int plans = 1;            ///< the sampler's iterations
    double game_seconds = 0;  ///< at most, of one game of that sampler
};

/// What a user has not said of an agent.
struct Unsaid {
    bool type = false;
    bool iterations = false;
};

/// The agent, with what was not said of it made to suit the game.
[[nodiscard]] AgentConfig suited(AgentConfig agent, Unsaid unsaid, const std::optional<Thrift>& thrift);

/// Agents that differ in their genomes: the weights of some behaviours, and perhaps a skill.
class Breed {
public:
    /// Each of `genes` is one of `behaviours`, or is kSkillGene. Throws InputError if not.
    Breed(AgentConfig agent, std::span<const std::string> genes, const std::vector<std::string>& behaviours);

    [[nodiscard]] Player player_of(const Genome& genome) const;

private:
    AgentConfig agent_;
    std::size_t behaviours_;
    std::vector<std::size_t> members_;  ///< by gene: its place among the behaviours; for the skill, their end
};

/// Reads "winner=0.66,explorer=0.13" as a weight for each of `behaviours`; one that is not named has 0.
/// If it also names the skill, that comes last. Throws InputError.
[[nodiscard]] std::vector<double> parse_weights(std::string_view text, const std::vector<std::string>& behaviours);

}  // namespace troupe
