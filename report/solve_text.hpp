#pragma once

#include <filesystem>
#include <string>

#include "arena/solution.hpp"

/// What `solve` and `try` print, for a terminal and with --json.
namespace troupe::report {

/// What the words of a solution refer to.
struct SolveContext {
    std::string level;
    int width = 0;  ///< in tiles
    std::vector<std::string> actions;
    std::string without;  ///< the sprite that was not to be touched, if any
    bool soft_locks = false;
    double cpu_seconds = 0;
};

[[nodiscard]] std::string solution_text(const Solution& solution, const SolveContext& context);
[[nodiscard]] std::string solution_json(const Solution& solution, const SolveContext& context);

/// How a person's game ended.
struct Tried {
    Outcome outcome = Outcome::running;
    std::size_t moves = 0;
    std::filesystem::path proof;
    bool is_saved = false;
};

[[nodiscard]] std::string tried_text(const Tried& tried);
[[nodiscard]] std::string tried_json(const Tried& tried);

}  // namespace troupe::report
