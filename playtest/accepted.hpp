#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/source.hpp"
#include "playtest/campaign.hpp"

namespace troupe::playtest {

/// A line of a file of accepted findings.
struct Acceptance {
    std::string level;  ///< empty for every level
    std::string id;
    std::string place;  ///< "file:line"
};

/// The file has a finding's id on each line, perhaps as LEVEL/ID, and comments after a #.
/// Throws InputError for an unknown kind of finding.
[[nodiscard]] std::vector<Acceptance> read_acceptances(const Source& source);

/// Marks the findings that are named, in any letter case. Returns a warning for each line that names none.
std::vector<std::string> accept(Campaign& campaign, std::span<const Acceptance> accepted);

}  // namespace troupe::playtest
