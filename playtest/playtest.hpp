#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "agents/player.hpp"
#include "agents/solver/answer.hpp"
#include "arena/footage.hpp"
#include "core/statistics.hpp"
#include "playtest/finding.hpp"

namespace troupe {
class Environment;
}

/// What a playtest found. It is what playtest.json holds.
namespace troupe::playtest {

/// A member of the team that played.
struct Tester {
    std::string name;  ///< "explorer", or "elite 17"
    Player player;
    /// If the player is a policy, this plays a game to its end. It is asked once for each game, and for one at a time.
    std::function<void(Environment&)> policy = {};
};

/// How many of a tester's games ended in each way.
struct Ends {
    std::uint64_t wins = 0;
    std::uint64_t deaths = 0;
    std::uint64_t out_of_time = 0;
    std::uint64_t other_losses = 0;
};

/// A level, and how the team did on it.
struct Side {
    std::string game;  ///< the names of the files, as hide_paths() leaves them
    std::string level;
    Scene scene;
    std::vector<double> heat_map;             ///< by tile: the mean visits a game, over the whole team
    std::vector<std::vector<Summary>> stats;  ///< by tester, then by Playtest::statistics
    std::vector<Ends> ends;                   ///< by tester; empty in an earlier troupe's playtest, and so is `deaths`
    std::map<Tile, std::uint64_t> deaths;     ///< of the testers, by the tile on which they last stood
};

/// How much a difference counts for.
enum class Weight { noise, unclear, small, large };
inline const std::vector<std::string> kWeightNames = {"noise", "unclear", "small", "large"};

/// One measure on the baseline and on the level, in the same games.
struct Change {
    std::string measure;
    std::optional<std::size_t> tester;  ///< without one, it is the whole team's
    double before = 0;
    double after = 0;
    double low = 0;  ///< the interval of after − before
    double high = 0;
    Weight weight = Weight::noise;
};

struct Replay {
    bool of_baseline = false;
    std::string player;  ///< a tester's name, or what stands in for one
    std::string log;     ///< as `troupe replay` reads it
    Footage footage;
};

/// Whether the level can be won, and how hard that is.
struct Solved {
    solver::Verdict verdict = solver::Verdict::unknown;
    std::string reason;
    std::uint64_t moves = 0;  ///< the fewest known
    bool is_shortest = false;
    std::optional<double> difficulty;
    std::string winner;                 ///< who won first: a tester, the solver, or the stored solution
    std::optional<std::size_t> replay;  ///< of the shortest known win
    std::uint64_t wins = 0;             ///< of the testers' games
    std::uint64_t deaths = 0;
};

struct Playtest {
    Seed seed = 0;
    std::uint64_t games = 0;  ///< of each tester on each side
    double confidence = 0;    ///< that all the intervals hold at once
    std::vector<std::string> behaviours;
    std::vector<std::string> statistics;
    std::vector<Tester> team;
    Side level;
    std::optional<Side> baseline;
    std::optional<Solved> solved;  ///< an earlier troupe's playtest has none
    std::vector<Change> changes;
    std::vector<Finding> findings;  ///< the worst first
    std::vector<Replay> replays;

    // These are for junit.xml alone, since all else must repeat exactly.
    std::string level_file;  ///< relative to the working folder; empty unless it is a file in there
    std::chrono::milliseconds time_taken{0};

    [[nodiscard]] bool passes() const { return std::ranges::none_of(findings, &Finding::fails); }
};

}  // namespace troupe::playtest
