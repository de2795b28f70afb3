#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/evaluator.hpp"
#include "core/names.hpp"
#include "core/statistics.hpp"
#include "experiments/search/plan.hpp"
#include "qd/archives/partition.hpp"

namespace troupe {

/// Of the texts that an elite may have, the one that stands for a genome too long to show.
inline const std::string kLevelText = "level";

/// An elite with less confidence is marked as doubtful.
inline constexpr double kLeastSure = 0.7;

/// What holds one cell of the map: an agent, an explorer or a level.
struct Elite {
    std::uint64_t id = 0;  ///< its number among the candidates of the search
    qd::Cell cell;
    Genome genome;                 ///< by Roster::genes
    std::vector<double> features;  ///< by Roster::features
    double fitness = 0;            ///< in the unit of its statistic
    double objective = 0;          ///< the same, turned so that higher is better
    std::uint64_t games = 0;
    std::vector<Summary> stats;                ///< by Roster::statistics
    std::vector<Sparse<double>> heat_maps;     ///< of an agent, by level, then tile: the mean visits a game
    std::map<std::string, std::string> texts;  ///< by Roster::texts
    /// The chance that its true means lie in its cell. Nothing if the noise is unknown, as after single games.
    std::optional<double> confidence;
    /// With a confidence: its true fitness and then its true features, as far as they are known, and free of luck.
    std::vector<qd::Estimate> beliefs;

    [[nodiscard]] bool is_doubtful() const { return confidence.value_or(1) < kLeastSure; }

    friend bool operator==(const Elite&, const Elite&) = default;
};

/// The map as it was at one point of its search.
struct Milestone {
    std::uint64_t games = 0;
    std::uint64_t elites = 0;
    double coverage = 0;             ///< the share of all cells that they hold
    double qd_score = 0;             ///< as expected_qd_score() gives it
    std::optional<double> expected;  ///< how many of them truly lie in their cell

    friend bool operator==(const Milestone&, const Milestone&) = default;
};

/// Who the elites were part of the way through a search, so that its progress can be verified.
struct Stage {
    std::uint64_t games = 0;
    std::vector<std::uint64_t> ids;

    friend bool operator==(const Stage&, const Stage&) = default;
};

/// What a search of any kind has found. Listing, picking, mapping and verifying need no more.
struct Roster {
    std::string collective;  ///< what its elites are together, as in "A team of 12"
    std::string subject;     ///< what they are for, as in "zelda, level 0"
    std::vector<std::string> genes;
    std::vector<std::string> statistics;
    std::vector<std::string> texts;  ///< the names of those that every elite has
    std::vector<Feature> features;
    std::string fitness;  ///< the statistic that decides who holds a cell
    bool minimise = false;
    std::optional<double> worst;  ///< from which the QD scores count; early archives lack it
    bool finished = false;        ///< false if the search was interrupted
    std::uint64_t games_played = 0;
    std::vector<Milestone> history;
    std::vector<Elite> elites;        ///< in the order of their cells
    std::vector<Goal> further_goals;  ///< with these, a cell holds a Pareto front
    bool shares_cells = false;        ///< whether several elites may have one cell
    /// Of a CVT, with each feature's range scaled to 0 … 1. An elite's cell is then the place of the nearest.
    std::vector<std::vector<double>> centroids;
    std::vector<Feature> first_features;  ///< as in a Plan
    std::vector<Stage> stages;
    std::vector<Elite> former;  ///< those of the stages that are elites no more, with only id, genome and texts

    friend bool operator==(const Roster&, const Roster&) = default;
};

/// A roster that has its names, with what the plan adds.
[[nodiscard]] inline Roster planned(Roster roster, const Plan& plan) {
    for (const Definition& definition : plan.define) roster.statistics.push_back(definition.name);
    roster.features = plan.features;
    roster.first_features = plan.first_features;
    roster.fitness = plan.fitness.at(0).statistic;
    roster.minimise = plan.fitness[0].minimise;
    roster.further_goals.assign(plan.fitness.begin() + 1, plan.fitness.end());
    roster.shares_cells = plan.search.algorithm == kParetoSearch || plan.search.algorithm == kNoveltySearch;
    return roster;
}

/// Gives a plan the cells that its search has chosen.
inline void take_cells(Plan& plan, const Roster& roster) {
    plan.features = roster.features;
    plan.first_features = roster.first_features;
}

/// As in "ticks; fewer is fitter".
[[nodiscard]] inline std::string fitness_phrase(const Roster& roster) {
    return roster.fitness + (roster.minimise ? "; fewer is fitter" : "; more is fitter");
}

}  // namespace troupe
