#include <algorithm>
#include <cstdlib>
#include <optional>

#include "games/starhunt/detail/types.hpp"
#include "games/starhunt/game.hpp"

namespace troupe::starhunt {

/// The rules of one tick.
class Game::Tick {
public:
    Tick(const Game& game, State& state, Events& events)
        : game_(game),
          map_(game.map_),
          state_(state),
          events_(events),
          x_(state.player % map_.width),
          y_(state.player / map_.width) {}

    void play(Action action) {
        const bool enemies_move = state_.ticks++ % 2 == 0;
        act(action);
        if (state_.stars == 0) {
            state_.outcome = Outcome::win;
            return;
        }
        if (enemies_move) chase();
        hurt();
        for (int* const wait : {&state_.attack_in, &state_.dash_in, &state_.hurt_in}) *wait = std::max(0, *wait - 1);
        if (state_.health == 0) {
            static_cast<Attempt&>(state_) = game_.first_;
            ++state_.deaths;
        }
        if (state_.ticks == kMostTicks) state_.outcome = Outcome::loss;
    }

private:
    void act(Action action) {
        if (action >= kNorth && action <= kWest) {
            move(action - kNorth);
        } else if (action == kAttack && state_.attack_in == 0) {
            attack();
        } else if (action >= kDashNorth && action <= kDashWest && state_.dash_in == 0) {
            for (int moves = 0; moves < kDashLength && state_.stars != 0 && move(action - kDashNorth); ++moves) {
                state_.dash_in = kDashPeriod;
            }
        }
    }

    /// Returns whether the player moved.
    bool move(int direction) {
        const int x = x_ + kDx[direction];
        const int y = y_ + kDy[direction];
        if (!map_.contains(x, y)) return false;
        const Tile tile = map_.tile(x, y);
        const generators::Code code = map_.codes[tile];
        if (const Enemy* const enemy = enemy_on(tile); enemy != nullptr || blocks(code)) {
            report(enemy != nullptr ? detail::type_of(*enemy) : detail::scenery_of(code).value_or(kWall));
            return false;
        }
        x_ = x;
        y_ = y;
        state_.player = tile;
        crossed_blade_ |= code == generators::Code::blade;
        if (code == generators::Code::star) collect();
        return true;
    }

    void collect() {
        const auto star = std::ranges::find(game_.stars_, state_.player) - game_.stars_.begin();
        const std::uint64_t bit = std::uint64_t{1} << star;
        if ((state_.stars & bit) == 0) return;
        state_.stars &= ~bit;
        state_.score += kStarScore;
        report(kStar);
    }

    void attack() {
        state_.attack_in = kAttackPeriod;
        for (Enemy& enemy : state_.enemies) {
            if (!game_.are_neighbours(enemy.tile, state_.player)) continue;
            report(detail::type_of(enemy), true);
            if (--enemy.health == 0) state_.score += kKillScore;
        }
        std::erase_if(state_.enemies, [](const Enemy& enemy) { return enemy.health == 0; });
    }

    void chase() {
        std::optional<detail::Paths> paths;  // most ticks have no enemy near enough to need them
        for (Enemy& enemy : state_.enemies) {
            if (std::abs(enemy.tile - state_.player) > detail::kChaseSteps * map_.width) continue;
            const int dx = enemy.tile % map_.width - x_;
            const int dy = enemy.tile / map_.width - y_;
            int steps = std::abs(dx) + std::abs(dy);  // no path is shorter
            if (steps < 2 || steps > detail::kChaseSteps) continue;
            if (!paths) paths.emplace(game_.open_.around(x_, y_));
            while (steps <= detail::kChaseSteps && !paths->within(steps, dx, dy)) ++steps;
            if (steps <= detail::kChaseSteps) approach(enemy, *paths, steps, dx, dy);
        }
    }

    /// Takes the first step of a shortest path that is free and outside the maze, if there is one.
    void approach(Enemy& enemy, const detail::Paths& paths, int steps, int dx, int dy) {
        for (std::size_t direction = 0; direction < kDx.size(); ++direction) {
            if (!paths.within(steps - 1, dx + kDx[direction], dy + kDy[direction])) continue;
            const Tile tile = enemy.tile + map_.tile(kDx[direction], kDy[direction]);
            if (map_.zones[tile] == generators::Zone::maze || enemy_on(tile) != nullptr) continue;
            enemy.tile = tile;
            return;
        }
    }

    void hurt() {
        if (state_.hurt_in > 0) return;
        const auto enemy = std::ranges::find_if(
            state_.enemies, [&](const Enemy& each) { return game_.are_neighbours(each.tile, state_.player); });
        const bool cut = crossed_blade_ || map_.codes[state_.player] == generators::Code::blade;
        if (!cut && enemy == state_.enemies.end()) return;
        report(cut ? kBlade : detail::type_of(*enemy));
        --state_.health;
        ++state_.damage;
        state_.hurt_in = kHurtPeriod;
    }

    [[nodiscard]] const Enemy* enemy_on(Tile tile) const {
        const auto enemy = std::ranges::find(state_.enemies, tile, &Enemy::tile);
        return enemy == state_.enemies.end() ? nullptr : &*enemy;
    }

    void report(TypeId other, bool hit = false) { events_.push_back({kPlayer, other, hit, state_.player, x_, y_}); }

    const Game& game_;
    const generators::TileMap& map_;
    State& state_;
    Events& events_;
    int x_;  ///< the player's
    int y_;
    bool crossed_blade_ = false;
};

void Game::step(State& state, Action action, Events& events) const { Tick(*this, state, events).play(action); }

}  // namespace troupe::starhunt
