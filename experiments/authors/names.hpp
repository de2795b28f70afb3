#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/json/reader.hpp"

/// The file formats of Guerrero-Romero and Perez-Liebana's own program.
namespace troupe::authors {

/// In the order in which their program hands out the weights.
inline const std::vector<std::string> kBehaviours = {"winner", "explorer", "curious", "killer", "collector"};
/// By AgentKind. They have no random agent.
inline const std::vector<std::string> kAgents = {"MCTS", "OSLA"};
/// By Fitness.
inline const std::vector<std::string> kCriteria = {"FAST", "SLOW"};

struct Statistic {
    std::string_view ours;
    std::string_view field;    ///< in an elite's gameStats
    std::string_view feature;  ///< empty if it cannot be an axis
    double scale = 1;          ///< ours is this many times the field's value
};

inline constexpr std::array<Statistic, 22> kStatistics = {{
    {"ticks", "gameOverTickStats"},
    {"wins", "winStats", "WINS", 100},
    {"score", "scoreStats", "SCORE"},
    {"explored", "nExploredStats", "EXPLORATION_NUMBER"},
    {"exploration", "percentageExploredStats", "EXPLORATION_PERCENTAGE", 100},
    {"discovery", "nSpritesDiscoveredStats", "DISCOVERY"},
    {"unique_interactions", "nUniqueSpriteInteractionsStats", "SPRITES_INTERACTION"},
    {"curiosity", "nCuriosityInteractionsStats", "CURIOSITY"},
    {"collisions", "nTotalCollisionsStats", "COLLISIONS"},
    {"hits", "nTotalHitsStats", "HITS"},
    {"interactions", "nTotalInteractionsStats", "INTERACTIONS"},
    {"kills", "nTotalKillsStats", "KILLS"},
    {"items", "nTotalItemsCollectedStats", "ITEMS"},
    {"last_score_change", "lastScoreChangeTickStats"},
    {"last_score_gain", "lastPositiveScoreChangeTickStats"},
    {"last_new_tile", "lastNewExplorationTickStats"},
    {"last_discovery", "lastDiscoveryTickStats"},
    {"last_new_collision", "lastNewCollisionTickStats"},
    {"last_new_hit", "lastNewHitTickStats"},
    {"last_curiosity", "lastCuriosityTickStats"},
    {"last_kill", "lastKillTickStats"},
    {"last_item", "lastCollectionTickStats"},
}};

/// Their names of the statistics that can be an axis.
[[nodiscard]] const std::vector<std::string>& feature_names();

/// The statistic of feature_names()[place].
[[nodiscard]] const Statistic& feature_statistic(std::size_t place);

/// The behaviours that a list names, in the order of kBehaviours, which is that of the weights.
[[nodiscard]] std::vector<std::string> read_behaviours(const JsonField& list);

/// One from 0 to 1 for each of that many behaviours.
[[nodiscard]] std::vector<double> read_weights(const JsonField& list, std::size_t behaviours);

}  // namespace troupe::authors
