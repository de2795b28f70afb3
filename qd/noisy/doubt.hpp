#pragma once

#include <cstddef>
#include <vector>

#include "qd/noisy/ladder.hpp"

namespace troupe::qd {

/// The contenders whose cell is in doubt, the one that is best worth more games first.
///
/// That worth is a knowledge gradient (Frazier, Powell and Dayanik, 2008): by how much the sum of the leaders' merits
/// is expected to grow, for each game, if the contender plays as many games again. It may then prove to hold its cell
/// better than the leader does, or to belong in another.
[[nodiscard]] std::vector<std::size_t> most_doubtful(const Ladder& ladder);

}  // namespace troupe::qd
