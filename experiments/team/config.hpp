#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/agent.hpp"
#include "core/json/reader.hpp"
#include "core/random.hpp"
#include "experiments/search/plan.hpp"

namespace troupe {

/// The paper's fitnesses, in the order of its criteria: a cell keeps the candidate whose games end sooner, or later.
inline const std::string kFitnessStatistic = "ticks";
inline const Goal kFast{kFitnessStatistic, true};
inline const Goal kSlow{kFitnessStatistic, false};

/// Weights from 0 to 1; or from -1 to 1, and a skill.
enum class GenomeKind { paper, wide };
inline const std::vector<std::string> kGenomeNames = {"paper", "wide"};

/// A team search, key for key as in its file. Names are spelt as in the Vocabulary.
struct TeamConfig : Plan {
    TeamConfig() { fitness = {kFast}; }

    std::string game;
    std::vector<std::string> levels;  ///< a candidate's games take them in turn
    AgentConfig agent;
    GenomeKind genome = GenomeKind::paper;
    std::vector<std::string> behaviours;  ///< the enabled ones; if empty, all that have a goal in the game
    std::optional<std::vector<std::string>> enemies;
    std::optional<std::vector<std::string>> items;
    std::uint64_t games = 100;

    friend bool operator==(const TeamConfig&, const TeamConfig&) = default;
};

/// The enabled behaviours, and then the skill if the genome has one.
[[nodiscard]] std::vector<std::string> gene_names(const TeamConfig& config);

/// The names that a config may use.
struct Vocabulary {
    std::vector<std::string> behaviours;
    std::vector<std::string> statistics;

    friend bool operator==(const Vocabulary&, const Vocabulary&) = default;
};

/// Throws InputError, which names the file, the key and the allowed values.
[[nodiscard]] TeamConfig read_team_config(const JsonField& root, const Vocabulary& vocabulary);

/// What read_team_config() reads back as the same config.
[[nodiscard]] Json config_json(const TeamConfig& config);

}  // namespace troupe
