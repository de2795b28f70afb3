#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "core/role.hpp"
#include "core/state_key.hpp"
#include "games/generators/tile_map.hpp"
#include "games/starhunt/detail/paths.hpp"

/// Star hunt: collect every star of a map, past enemies and blades. docs/starhunt.md has the rules.
namespace troupe::starhunt {

inline constexpr double kTickSeconds = 0.2;
inline constexpr int kMostTicks = 6000;  ///< a play that is unfinished by then is lost
inline constexpr int kHealth = 10;
inline constexpr int kEnemyHealth = 2;
inline constexpr int kAttackPeriod = 3;  ///< ticks from one attack to the next
inline constexpr int kDashPeriod = 10;
inline constexpr int kHurtPeriod = 5;
inline constexpr int kDashLength = 3;
inline constexpr int kStarScore = 10;
inline constexpr int kKillScore = 1;
inline constexpr int kMostStars = 64;
inline constexpr int kMostEnemies = 1000;

/// Directions are numbered north, east, south, west: direction d is the move kNorth + d, or the dash kDashNorth + d.
enum Move : Action { kNorth = 1, kEast, kSouth, kWest, kAttack, kDashNorth, kDashEast, kDashSouth, kDashWest };
inline constexpr std::array<int, 4> kDx{0, 1, 0, -1};
inline constexpr std::array<int, 4> kDy{-1, 0, 1, 0};

/// By Action, as action logs spell them.
inline constexpr std::array<std::string_view, 10> kActionNames{
    "ACTION_WAIT",   "ACTION_NORTH",      "ACTION_EAST",      "ACTION_SOUTH",      "ACTION_WEST",
    "ACTION_ATTACK", "ACTION_DASH_NORTH", "ACTION_DASH_EAST", "ACTION_DASH_SOUTH", "ACTION_DASH_WEST"};

/// Plain floor is never drawn. To the behaviours every hit on an enemy is a kill, so one that the next hit kills is a
/// type of its own.
enum Type : TypeId { kFloor, kShallow, kWall, kRock, kDeep, kBlade, kStar, kEnemy, kWounded, kPlayer };

struct Enemy {
    Tile tile = kNoTile;
    int health = kEnemyHealth;

    friend bool operator==(const Enemy&, const Enemy&) = default;
};

/// All that a death puts back.
struct Attempt {
    Tile player = kNoTile;
    int health = kHealth;
    int score = 0;
    int attack_in = 0;  ///< ticks until it can attack; 0 if it can in the next step
    int dash_in = 0;
    int hurt_in = 0;
    std::uint64_t stars = 0;     ///< bit i is set while Game::stars()[i] remains
    std::vector<Enemy> enemies;  ///< the living, in the order of their places in the level's text

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

struct State : Attempt {
    int ticks = 0;  ///< played so far
    int deaths = 0;
    int damage = 0;  ///< over all attempts
    Outcome outcome = Outcome::running;

    friend bool operator==(const State&, const State&) = default;
};

/// One level of star hunt. There is no chance in it, so seeds do nothing.
class Game {
public:
    using State = starhunt::State;

    /// Throws InputError unless the map has one start, 1 to kMostStars stars, and at most kMostEnemies enemies.
    explicit Game(generators::TileMap map);

    /// As at the start: the state says where the player, the enemies and the stars are now.
    [[nodiscard]] const generators::TileMap& map() const { return map_; }
    /// Those in the maze first.
    [[nodiscard]] std::span<const Tile> stars() const { return stars_; }
    [[nodiscard]] bool has_star(const State& state, Tile tile) const;
    /// The nearest remaining star by straight line, the maze's on a tie; kNoTile if none remains.
    [[nodiscard]] Tile compass(const State& state) const;
    /// Whether an attack would land.
    [[nodiscard]] bool next_to_enemy(const State& state) const;

    [[nodiscard]] const GameInfo& info() const { return info_; }
    [[nodiscard]] static std::vector<Role> roles();
    [[nodiscard]] State start(Seed /*seed*/ = 0) const { return {first_}; }
    static void reseed(State& /*state*/, Seed /*seed*/) {}
    /// All nine, ready or not, since a search plans its later ticks from the same list.
    [[nodiscard]] static std::span<const Action> actions(const State& state);
    void step(State& state, Action action, Events& events) const;

    [[nodiscard]] static StateKey key(const State& state);
    [[nodiscard]] static bool uses_dice() { return false; }

    [[nodiscard]] static double score(const State& state) { return state.score; }
    [[nodiscard]] static Outcome outcome(const State& state) { return state.outcome; }
    [[nodiscard]] static Tile avatar_tile(const State& state) { return state.player; }
    [[nodiscard]] static int health(const State& state) { return state.health; }
    [[nodiscard]] bool is_alive(const State& state, TypeId type) const;
    /// By type, then by position. A pixel is a tile.
    [[nodiscard]] std::vector<Figure> draw(const State& state) const;
    /// The stars, the enemies and the player alone, in any order.
    [[nodiscard]] std::vector<Figure> draw_changing(const State& state) const;

private:
    class Tick;

    [[nodiscard]] Figure figure(TypeId type, Tile tile) const { return {type, tile % map_.width, tile / map_.width}; }
    [[nodiscard]] bool are_neighbours(Tile a, Tile b) const;

    generators::TileMap map_;
    detail::OpenTiles open_;
    std::vector<Tile> stars_;
    Attempt first_;
    std::array<bool, kStar> has_scenery_{};  ///< by type
    GameInfo info_;
};

static_assert(troupe::Game<Game>);

}  // namespace troupe::starhunt
