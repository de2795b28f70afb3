#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/random.hpp"
#include "experiments/vgdl_arena.hpp"

/// The commands, each in the file of its name. One that fails throws, and main() turns that into the exit status.
namespace troupe::cli {

struct RunOptions {
    std::string program;  ///< how the user called troupe, for the commands that we suggest
    std::string config;
    std::optional<std::string> out;
    std::optional<Seed> seed;
    int threads = 1;
    bool overwrite = false;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};
void run(const RunOptions& options);

struct PlayOptions {
    std::string game;
    std::string level;
    std::string weights = "winner=1";
    AgentKind agent = AgentKind::mcts;
    int iterations = Player{}.iterations;
    std::uint64_t games = 100;
    std::uint64_t first_game = 0;
    Seed seed = 1;
    std::optional<std::string> record;
    int threads = 1;
    bool overwrite = false;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};
void play(const PlayOptions& options);

struct TeamOptions {
    std::string archive;
    std::optional<std::string> where;
    std::optional<std::string> sort;
    bool reverse = false;
    bool json = false;
};
void team(const TeamOptions& options);

struct ReplayOptions {
    std::string game;
    std::string level;
    std::string actions;
    bool trace = false;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};
void replay(const ReplayOptions& options);

struct CheckOptions {
    std::string game;
    std::optional<std::string> level;
    bool strict = false;
    bool json = false;
};
void check(const CheckOptions& options);

struct BenchOptions {
    std::optional<std::string> game;  ///< given together with `level`, or not at all
    std::optional<std::string> level;
    std::uint64_t games = 20;
    std::optional<std::string> weights;
    std::optional<int> iterations;
    int threads = 1;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};
void bench(const BenchOptions& options);

}  // namespace troupe::cli
