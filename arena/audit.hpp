#pragma once

#include <string>
#include <vector>

namespace troupe {

/// How far a game that troupe cannot see into has been found to keep its promises, on one level.
struct Audit {
    struct Test {
        std::string name;   ///< as in "repeats"
        std::string claim;  ///< as in "It repeats itself"
        std::string unit;   ///< what was tried, as in "game"
        int tried = 0;
        int passed = 0;
        std::string difference = {};  ///< the first that was found; empty if all passed
    };

    std::vector<Test> tests;
    bool repeats = true;           ///< the same seed and actions give the same game, whatever was played before
    std::string why_no_proofs;     ///< empty if a search of all its states proves something
    double step_microseconds = 0;  ///< as timed. No result may depend on it
    double declared_microseconds = 0;
};

}  // namespace troupe
