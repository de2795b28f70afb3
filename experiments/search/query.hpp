#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "experiments/search/roster.hpp"

namespace troupe {

/// A question to a team. It may name any statistic (meaning its mean), any gene (its value), `fitness`,
/// `confidence` and `id`.
struct Query {
    std::optional<std::string> where;  ///< conditions that must all hold, such as "kills>=5,wins<10"
    std::optional<std::string> sort;   ///< highest first; for `fitness`, best first. Ties keep the order of the cells
    bool reverse = false;
    std::optional<std::string> axes;  ///< as for parse_axes(): the elites that meet the conditions are mapped by these
    std::optional<std::size_t> pick;  ///< of those that are left, only this many, the most different
};

inline constexpr std::size_t kMostNearest = 3;

struct Answer {
    std::vector<Elite> elites;
    /// If no elite meets the conditions, those that come closest, the closest first. A miss is measured as a share of
    /// the team's spread, so that a hundred ticks do not outweigh one kill.
    std::vector<Elite> nearest;
    std::vector<std::size_t> statistics;  ///< those that the query names, as places in Roster::statistics
    std::vector<Feature> axes;            ///< that the elites' cells and features refer to: the team's, or the query's
    bool is_mapped_anew = false;          ///< whether they are the query's
    std::size_t matches = 0;              ///< how many elites meet the conditions
    std::size_t hidden = 0;               ///< how many of those lose their cell on the query's axes to a fitter one
};

/// Throws InputError for a condition or an axis that cannot be read, or an unknown name.
[[nodiscard]] Answer ask(const Roster& roster, const Query& query);

}  // namespace troupe
