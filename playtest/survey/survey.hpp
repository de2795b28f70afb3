#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "agents/explorer/ground.hpp"
#include "core/executor.hpp"
#include "core/json/reader.hpp"
#include "core/random.hpp"
#include "core/statistics.hpp"
#include "games/terrain/world.hpp"
#include "playtest/survey/clustering.hpp"

/// A panel of explorers roams a level, each once from every spawn. Points are the layout's: its origin is not added.
namespace troupe::explorer {

inline constexpr const char* kSurveyFormat = "troupe-survey";
inline constexpr std::uint64_t kSurveyVersion = 1;
inline constexpr std::size_t kLargestPanel = 64;

struct Panelist {
    std::string name;
    Explorer explorer;

    friend bool operator==(const Panelist&, const Panelist&) = default;
};

/// What a survey keeps of an episode.
struct Walk {
    std::vector<double> stats;         ///< by Survey::statistics
    std::vector<terrain::Point> path;  ///< from the spawn, a point every half second, to a tenth of a unit
    std::vector<std::uint32_t> ticks;  ///< by region
    std::vector<double> novelty;       ///< by region

    friend bool operator==(const Walk&, const Walk&) = default;
};

struct Surveyor {
    Panelist who;
    std::vector<Summary> stats;  ///< over the spawns, by Survey::statistics
    std::vector<Walk> walks;     ///< by spawn

    friend bool operator==(const Surveyor&, const Surveyor&) = default;
};

/// How alike the explorers' paths are.
struct Likeness {
    Distances distances;  ///< the earth mover's, in units, by explorer
    std::vector<Merge> merges;

    friend bool operator==(const Likeness&, const Likeness&) = default;
};

enum class Footing : std::uint8_t { unwalkable, cut_off, reachable };

/// By cell: depth rows of width, from z = 0.
[[nodiscard]] std::vector<Footing> footing_of(const terrain::World& world);

struct Survey {
    terrain::Layout layout;
    Settings settings;
    Seed seed = 0;
    std::vector<std::string> metrics;
    std::vector<std::string> statistics;
    std::vector<Footing> ground;  ///< by cell: depth rows of width, from z = 0
    int columns = 0;              ///< of regions, which are kRegionSide wide and numbered row by row from z = 0
    int rows = 0;
    std::vector<Surveyor> explorers;
    std::vector<double> heat;              ///< by region: seconds spent there, the mean of all walks
    std::vector<double> novelty;           ///< likewise
    std::vector<std::uint32_t> unseen;     ///< the objects that nobody saw, in order
    std::vector<std::uint32_t> unvisited;  ///< those that somebody saw, but nobody visited
    Likeness likeness;                     ///< by each pair's mean distance over the spawns
    std::vector<Likeness> likeness_by_spawn;

    friend bool operator==(const Survey&, const Survey&) = default;
};

/// The panel has 1 to kLargestPanel members, who all get the same random stream at a spawn. Throws InputError if the
/// result would be too large.
[[nodiscard]] Survey survey(const Ground& ground, const std::vector<Panelist>& panel, Seed seed, Executor& executor);

/// How much of the level has that footing.
[[nodiscard]] double percent_of(const Survey& survey, Footing footing);

/// What `troupe explore --json` prints: the statistics, and counts in place of the maps and lists.
[[nodiscard]] std::string survey_summary_json(const Survey& survey);

/// The text of survey.json, whose fields are in docs/formats.md.
[[nodiscard]] std::string survey_json(const Survey& survey);

/// Throws InputError unless the file is such a text, with every list of the right length and every index in range.
[[nodiscard]] Survey read_survey(const JsonField& root);

}  // namespace troupe::explorer
