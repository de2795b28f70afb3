#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/evaluator.hpp"
#include "core/statistics.hpp"
#include "experiments/team/config.hpp"
#include "qd/axis.hpp"

namespace troupe {

/// The agent that holds one cell of the map.
struct Elite {
    std::uint64_t id = 0;  ///< its number among the candidates of the search
    qd::Cell cell;
    Genome genome;                 ///< by gene_names()
    std::vector<double> features;  ///< by TeamConfig::features
    double fitness = 0;            ///< in ticks
    double objective = 0;          ///< the same, turned so that higher is better
    std::uint64_t games = 0;
    std::vector<Summary> stats;                  ///< by Vocabulary::statistics
    std::vector<std::vector<double>> heat_maps;  ///< by level, then tile: the mean visits a game

    friend bool operator==(const Elite&, const Elite&) = default;
};

struct TeamLevel {
    std::string text;
    int width = 0;  ///< in tiles
    int height = 0;

    friend bool operator==(const TeamLevel&, const TeamLevel&) = default;
};

/// The team as it was at one point of its search.
struct Milestone {
    std::uint64_t games = 0;
    std::uint64_t elites = 0;
    double coverage = 0;  ///< the share of all cells that they hold
    double qd_score = 0;  ///< the sum of their objectives, each above the worst that there can be

    friend bool operator==(const Milestone&, const Milestone&) = default;
};

/// What a team search found, with all that is needed to play it again. It is what an archive file holds.
struct Team {
    TeamConfig config;  ///< complete: it names its behaviours, and every feature has its cells
    Vocabulary vocabulary;
    std::string game_text;
    std::vector<TeamLevel> levels;
    bool finished = false;  ///< false if the search was interrupted
    std::uint64_t games_played = 0;
    std::vector<Milestone> history;
    std::vector<Elite> elites;  ///< in the order of their cells

    friend bool operator==(const Team&, const Team&) = default;
};

}  // namespace troupe
