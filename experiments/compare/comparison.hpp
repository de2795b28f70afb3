#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "arena/means.hpp"
#include "core/rank_test.hpp"
#include "experiments/search/retrial.hpp"

/// Which of several configs searches best, judged by playing their elites again.
namespace troupe::compare {

/// What the elites of a run, at one stage, proved to be worth.
struct Worth {
    std::uint64_t games = 0;  ///< that the search had played
    double qd_score = 0;
    double cells = 0;
};

struct Entrant {
    std::filesystem::path file;
    Seed seed = 0;
    std::vector<Worth> stages;  ///< the last is the end
};

/// The runs that differ only in their seed.
struct Group {
    std::string label;  ///< the keys in which its config differs from the others'
    std::vector<Entrant> runs;

    /// Of each run, at the stage that is `back` before its end.
    [[nodiscard]] std::vector<double> values(double Worth::*measure, std::size_t back = 0) const;
    /// How many stages all its runs have.
    [[nodiscard]] std::size_t stages() const;
};

/// Between the ends of two groups. Each measure's p-values allow for all the pairs.
struct Contrast {
    std::size_t first = 0;
    std::size_t second = 0;
    RankTest qd_score;
    RankTest cells;
};

struct Comparison {
    Roster map;  ///< the first run's, without elites; all are measured on its cells and by its fitness
    double cells = 0;
    bool is_one_map = true;   ///< whether every run searched on that map
    std::uint64_t games = 0;  ///< that each elite played afresh
    std::vector<Group> groups;
    std::vector<Contrast> contrasts;
};

/// Each path is an archive, the folder of a run, or a folder of such folders. Throws InputError, before it plays a
/// game, for runs that cannot be compared.
[[nodiscard]] Comparison compare_runs(const std::vector<std::string>& paths, const VerifyRequest& request,
                                      const Means& means);

}  // namespace troupe::compare
