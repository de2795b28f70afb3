#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/random.hpp"
#include "experiments/authors/levels.hpp"
#include "experiments/studies/sphere.hpp"
#include "experiments/team/query.hpp"
#include "experiments/team/verify.hpp"
#include "experiments/vgdl_arena.hpp"

/// The commands, each in the file of its name. One that fails throws, and main() turns that into the exit status.
namespace troupe::cli {

struct RunOptions {
    std::string program;  ///< how the user called troupe, for the commands that we suggest
    std::string config;
    authors::GameChoice chosen;
    std::optional<std::string> out;
    std::optional<Seed> seed;
    int threads = 1;
    bool overwrite = false;
    bool resume = false;
    bool strict = false;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};
void run(const RunOptions& options);

inline constexpr std::uint64_t kUsualGames = 100;

struct PlayOptions {
    std::optional<std::string> file;  ///< without it, both a game and a level are chosen
    authors::GameChoice chosen;
    std::string weights = "winner=1";
    AgentKind agent = AgentKind::mcts;
    int iterations = Player{}.iterations;
    std::optional<std::uint64_t> games;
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
    authors::GameChoice chosen;
    Query query;
    bool json = false;
};
void team(const TeamOptions& options);

struct VerifyOptions {
    std::string archive;
    authors::GameChoice chosen;
    VerifyRequest request;
    int threads = 1;
    bool json = false;
    EngineChoice engine = EngineChoice::automatic;
};
void verify(const VerifyOptions& options);

struct ExportOptions {
    std::string archive;
    authors::GameChoice chosen;
    std::string out;
    bool overwrite = false;
    bool json = false;
};
void export_team(const ExportOptions& options);

struct StudyOptions {
    SphereRequest sphere;
    bool json = false;
};
void study(const StudyOptions& options);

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
