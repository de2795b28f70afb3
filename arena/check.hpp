#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/audit.hpp"
#include "arena/means.hpp"
#include "games/flaw.hpp"

namespace troupe {

struct CheckResult {
    std::string game;  ///< as messages name it
    std::optional<std::string> level;
    std::vector<std::string> warnings;  ///< what was ignored or guessed in reading the files
    std::vector<Flaw> flaws;
    std::optional<Audit> audit = {};  ///< of an outside game
};

/// The names are as for find_sources, from the working directory. Throws InputError if the files cannot be played, or
/// for a warning if `means` are strict; never for a flaw.
[[nodiscard]] CheckResult check_files(const std::string& game, const std::optional<std::string>& level,
                                      const Means& means);

}  // namespace troupe
