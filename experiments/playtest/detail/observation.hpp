#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "experiments/detail/game_counter.hpp"
#include "experiments/playtest/detail/places.hpp"
#include "experiments/playtest/run.hpp"
#include "experiments/team/evaluator.hpp"

/// Watching the testers play one side of a playtest.
namespace troupe::playtest::detail {

/// Of each probe: a player that waits, and one that presses keys at random.
inline constexpr std::uint64_t kProbeGames = 20;
/// A game whose last ticks, this many, are spent on kStuckTiles or fewer is stuck, unless it is won.
inline constexpr int kStuckTicks = 300;
inline constexpr std::size_t kStuckTiles = 4;

/// The same game on either side: the same player, with the same seed.
struct GameId {
    std::size_t player = 0;  ///< the testers come first, and then the probes
    std::uint64_t game = 0;

    friend auto operator<=>(const GameId&, const GameId&) = default;
};

/// What is kept of a game.
struct GameNote {
    GameId id;
    std::vector<double> statistics;  ///< none for the player that waits
    int ticks = 0;
    int tiles = 0;  ///< that it visited
    bool won = false;
    bool died = false;
    bool left_grid = false;  ///< for a tick or more, and lived
    bool stuck = false;
    Tile last_tile = kNoTile;
    std::optional<TypeId> last_touched;  ///< in the last tick, an enemy or a hazard before all else
};

/// A sprite that is there at the start, and that a player would want to reach.
struct Target {
    TypeId type = 0;
    Tile tile = 0;
    bool reached = false;
};

/// In how many games something happened, and one of them.
struct Sightings {
    std::uint64_t games = 0;
    GameId first;
};

class Observation {
public:
    /// Plays all the games. The arguments must outlive it.
    Observation(const Subject& watched, const Testers& testers, const Plan& plan, Executor& executor,
                troupe::detail::GameCounter& counter);

    [[nodiscard]] std::size_t idle() const { return testers_.members.size(); }
    [[nodiscard]] std::size_t random() const { return idle() + 1; }
    [[nodiscard]] std::string name_of(std::size_t player) const;
    [[nodiscard]] Player player_of(std::size_t tester) const;

    /// Plays that game again.
    [[nodiscard]] Recording recording_of(const GameId& id) const;
    /// Every game of every tester.
    [[nodiscard]] std::vector<const GameNote*> team_games() const;
    /// The testers' game that covers most of the level.
    [[nodiscard]] GameId widest_game() const;
    [[nodiscard]] Side side() const;

    const Subject& subject;
    const GameInfo& info;
    Scene scene;
    std::vector<bool> walls;                   ///< by tile
    std::vector<Area> pockets;                 ///< neither walls nor navigable
    std::vector<std::vector<GameNote>> games;  ///< by player
    std::vector<std::uint64_t> visits;         ///< by tile, of the testers
    std::vector<Target> targets;
    std::map<int, Sightings> fired;  ///< by line, of the rules that did

private:
    /// A role in one region: a pocket, all the walls, all beyond the grid, or all that is navigable.
    using Company = std::pair<std::size_t, Role>;

    [[nodiscard]] Job job_of(std::size_t player) const;
    [[nodiscard]] const Evaluator& evaluator_of(std::size_t player) const;
    [[nodiscard]] std::map<Company, int> census(const std::vector<Figure>& figures) const;
    void survey_level();
    void watch(const GameId& id, const Result& result);
    void note_end(const GameId& id, const Playback& game);
    void settle_targets();

    /// Waits until the game ends.
    class Idler final : public Evaluator {
    public:
        explicit Idler(const Arena& arena) : arena_(arena) {}
        [[nodiscard]] const std::vector<std::string>& statistics() const override { return none_; }
        [[nodiscard]] Result evaluate(const Job& job, std::uint64_t game) const override;

    private:
        const Arena& arena_;
        std::vector<std::string> none_;
    };

    const Testers& testers_;
    const Plan& plan_;
    TeamEvaluator team_;
    TeamEvaluator random_;
    Idler idler_;
    std::vector<std::size_t> regions_;           ///< by tile
    std::map<Company, int> at_start_;            ///< how many there are
    std::set<Company> thinned_;                  ///< those of which some game left fewer
    std::set<std::pair<TypeId, Tile>> touched_;  ///< by the avatar, or by what it made, from that tile
    std::set<std::pair<TypeId, Tile>> unmoved_;  ///< the targets that every game left where they were
};

}  // namespace troupe::playtest::detail
