#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <span>
#include <string>
#include <vector>

#include <troupe/troupe.hpp>

/// Cross a frozen pond to the door, and pick up coins on the way. On ice, one step in three goes the way of the last.
class Rink {
public:
    enum Type : troupe::TypeId { kPlayer, kWall, kIce, kHole, kCoin, kDoor, kSnow };
    static constexpr std::string_view kLetters = "A#~O$D.";  // by Type
    static constexpr std::size_t kMostCoins = 64;
    static constexpr int kLastTick = 149;

    /// All that changes, its dice included. It is copied for every rollout, so it is small and flat.
    struct State {
        troupe::Tile player = troupe::kNoTile;
        int heading = 0;  ///< the last step, as a difference of tiles
        std::bitset<kMostCoins> taken;
        int slips = 0;
        int tick = 0;
        troupe::Outcome outcome = troupe::Outcome::running;
        troupe::Random dice{0};
    };

    explicit Rink(const troupe::LevelText& level) {
        for (std::size_t row = 0; row < level.rows.size(); ++row) {
            const std::string letters = level.rows[row].substr(0, level.rows[row].find_last_not_of(" \t") + 1);
            if (row == 0) info_.width = static_cast<int>(letters.size());
            if (std::ssize(letters) != info_.width) level.refuse(row, "the rows differ in length");
            for (const char letter : letters) {
                if (kLetters.find(letter) == std::string_view::npos) level.refuse(row, "use only A # ~ O $ D and .");
                add_tile(static_cast<Type>(kLetters.find(letter)));
            }
        }
        if (std::ranges::count(tiles_, kPlayer) != 1) level.refuse("the level needs exactly one A");
        if (coins_.size() > kMostCoins) level.refuse("the level has more than 64 coins");
        info_.height = static_cast<int>(level.rows.size());
        find_navigable();
    }

    const troupe::GameInfo& info() const { return info_; }
    State start(troupe::Seed seed) const { return {.player = start_, .dice = troupe::Random(seed)}; }
    void reseed(State& state, troupe::Seed seed) const { state.dice = troupe::Random(seed); }
    std::span<const troupe::Action> actions(const State& /*state*/) const { return kMoves; }

    void step(State& state, troupe::Action action, troupe::Events& events) const {
        const bool slips = tiles_[state.player] == kIce && state.dice.below(3) == 0;
        state.slips += slips ? 1 : 0;
        if (!slips) state.heading = heading_of(action);
        if (is_open(state.player, state.player + state.heading)) state.player += state.heading;
        if (state.tick++ == kLastTick) state.outcome = troupe::Outcome::loss;

        const Type met = tiles_[state.player];
        if (met == kHole) state.outcome = troupe::Outcome::loss;
        if (met == kDoor) state.outcome = troupe::Outcome::win;
        if (met == kHole || met == kDoor || (met == kCoin && take_coin(state))) {
            const troupe::Figure place = figure(met, state.player);
            events.push_back({.actor = kPlayer, .other = met, .tile = state.player, .x = place.x, .y = place.y});
        }
    }

    double score(const State& state) const { return static_cast<double>(state.taken.count()); }
    troupe::Outcome outcome(const State& state) const { return state.outcome; }
    troupe::Tile avatar_tile(const State& state) const { return state.player; }
    bool is_alive(const State& state, troupe::TypeId type) const {
        return type == kCoin ? state.taken.count() < coins_.size() : present_[type];
    }

    std::vector<troupe::Figure> draw(const State& state) const {
        std::vector<troupe::Figure> figures{figure(kPlayer, state.player)};
        std::size_t coin = 0;
        for (troupe::Tile tile = 0; const Type type : tiles_) {
            const bool is_gone = type == kCoin && state.taken[coin++];
            if (type != kPlayer && type != kSnow && !is_gone) figures.push_back(figure(type, tile));
            ++tile;
        }
        return figures;
    }

    /// Optional: by Type, how things are drawn, and what a playtest expects of them.
    std::vector<troupe::Role> roles() const {
        using enum troupe::Role;
        return {avatar, wall, floor, hazard, item, goal};
    }

private:
    static constexpr std::array<troupe::Action, 4> kMoves{1, 2, 3, 4};  // up, left, down, right

    void add_tile(Type type) {
        const auto tile = static_cast<troupe::Tile>(tiles_.size());
        if (type == kPlayer) start_ = tile;
        if (type == kCoin) coins_.push_back(tile);
        tiles_.push_back(type);
        present_[type] = true;
    }

    /// Exploration is a share of these tiles, and a playtest reports what lies beyond them.
    void find_navigable() {
        info_.navigable.resize(tiles_.size());
        for (std::vector<troupe::Tile> waiting{start_}; !waiting.empty();) {
            const troupe::Tile tile = waiting.back();
            waiting.pop_back();
            if (info_.navigable[tile] || tiles_[tile] == kHole) continue;
            info_.navigable[tile] = true;
            for (const troupe::Action move : kMoves) {
                if (is_open(tile, tile + heading_of(move))) waiting.push_back(tile + heading_of(move));
            }
        }
    }

    int heading_of(troupe::Action action) const { return std::array{0, -info_.width, -1, info_.width, 1}.at(action); }

    bool is_open(troupe::Tile from, troupe::Tile to) const {
        const bool wraps = from / info_.width != to / info_.width && from % info_.width != to % info_.width;
        return to >= 0 && to < std::ssize(tiles_) && !wraps && tiles_[to] != kWall;
    }

    bool take_coin(State& state) const {
        const auto coin = std::ranges::find(coins_, state.player) - coins_.begin();
        const bool is_there = !state.taken[coin];
        state.taken[coin] = true;
        return is_there;
    }

    troupe::Figure figure(Type type, troupe::Tile tile) const { return {type, tile % info_.width, tile / info_.width}; }

    troupe::GameInfo info_{.last_tick = kLastTick,
                           .types = {{.name = "player", .discoverable = false, .touchable = false},
                                     {.name = "wall", .touchable = false},
                                     {.name = "ice", .touchable = false},
                                     {.name = "hole"},
                                     {.name = "coin", .item = true},
                                     {.name = "door"}}};
    std::vector<Type> tiles_;
    std::vector<troupe::Tile> coins_;
    std::bitset<kLetters.size()> present_;  ///< by Type
    troupe::Tile start_ = 0;
};

inline const std::string kPond =
    "###########\n"
    "#A..~~~..$#\n"
    "#.$.~~~~..#\n"
    "#..~~O~~..#\n"
    "#$.~~$~..D#\n"
    "###########\n";
