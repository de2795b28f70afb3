#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/agent.hpp"
#include "core/random.hpp"
#include "qd/emitters/spec.hpp"

/// What the configs of all kinds of search have in common.
namespace troupe {

inline constexpr std::size_t kMostLevels = 100;
inline constexpr std::uint64_t kMostCandidates = 1'000'000;  ///< of each phase of a search
inline constexpr std::uint64_t kLargestBudget = 1'000'000'000;
inline constexpr std::int64_t kLargestBound = 1'000'000'000;  ///< of a feature's range, either side of 0

/// A statistic whose mean is an axis of the map. What is left open here is settled when the search starts.
struct Feature {
    std::string name;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<std::int64_t> bucket;  ///< with this, `min` and `max` are whole
    std::optional<std::int64_t> bins;    ///< never with `bucket`
    bool logarithmic = false;            ///< only with `bins`, and a range above 0

    friend bool operator==(const Feature&, const Feature&) = default;
};

/// A statistic of the user's own, from those of one game.
struct Definition {
    std::string name;
    std::string formula;

    friend bool operator==(const Definition&, const Definition&) = default;
};

/// What makes one candidate fitter than another.
struct Goal {
    std::string statistic;
    bool minimise = false;
    std::optional<double> worst;  ///< from which the QD score counts, if the user has said
    bool of_spread = false;       ///< its standard deviation over the games, and not its mean; never the first goal

    friend bool operator==(const Goal&, const Goal&) = default;
};

// Those of qd::algorithm_names() that configs treat apart.
inline const std::string kAuto = "auto";
inline const std::string kMapElites = "map-elites";
inline const std::string kNoveltySearch = "dns";
inline const std::string kParetoSearch = "mome";

/// The settings of the QD library's algorithms. Steps are shares of each gene's range.
struct Tuning {
    bool races = false;
    std::uint64_t batch = 16;
    double sigma = 0.2;
    double line_sigma = 0.2;
    double learning_rate = 0.1;
    std::uint64_t active = 1;  ///< how many CMA-ES emitters, or emitters of a bandit, share a batch
    std::uint64_t population = 50;
    std::uint64_t neighbours = 5;
    std::uint64_t front = 5;
    std::vector<qd::EmitterSpec> emitters;  ///< in place of the algorithm's own

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

struct SearchConfig {
    std::string algorithm = kAuto;
    std::uint64_t random = 10;            ///< map-elites: random genomes at the start
    std::uint64_t iterations = 125;       ///< unless there is a budget, the candidates after them
    std::optional<std::uint64_t> budget;  ///< in games
    /// Nothing for `auto` and `map-elites` as each kind of search has them, with ways of its own to vary its genes.
    std::optional<Tuning> tuning;

    [[nodiscard]] bool races() const { return tuning ? tuning->races : algorithm == kAuto; }
    /// Its path is published, so nothing that it chooses may change.
    [[nodiscard]] bool is_published() const { return algorithm == kMapElites && !tuning; }

    friend bool operator==(const SearchConfig&, const SearchConfig&) = default;
};

/// The keys that the configs of all kinds have.
struct Plan {
    std::vector<Definition> define;
    std::vector<Feature> features;
    std::vector<Goal> fitness;               ///< several only for a Pareto front in each cell
    std::optional<std::uint64_t> cvt_cells;  ///< nothing for a grid
    SearchConfig search;
    Seed seed = 1;
    /// The cells with which a racing search began, if it chose others later. With these, an archive's config repeats
    /// it.
    std::vector<Feature> first_features;

    friend bool operator==(const Plan&, const Plan&) = default;
};

}  // namespace troupe
