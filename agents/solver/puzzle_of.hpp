#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

#include "agents/solver/puzzle.hpp"

namespace troupe::solver {

/// For any Game. To prove anything it needs `key(state)`, and `uses_dice()` to be false: see docs/extending.md.
template <Game G>
class SandboxOf final : public Sandbox {
public:
    static constexpr bool kHasKeys = requires(const G game, const typename G::State state) {
        { game.key(state) } -> std::same_as<StateKey>;
    };

    SandboxOf(std::shared_ptr<const G> game, std::vector<TypeId> untouched)
        : game_(std::move(game)), untouched_(std::move(untouched)), now_{game_->start(0)} {
        const auto things = static_cast<int>(figures().size());
        bytes_ = sizeof(Moment) + kBytesAThing * static_cast<std::size_t>(things + 4);
        weight_ = kPlainStep + things;
    }

    void start(Seed seed) override { now_ = {game_->start(seed)}; }
    void reseed(Seed seed) override { game_->reseed(now_.state, seed); }
    [[nodiscard]] Saved save() override {
        if constexpr (kKnowsCosts) bytes_ = game_->bytes(now_.state);
        return {std::make_shared<const Moment>(now_), bytes_};
    }
    void restore(const Saved& saved) override { now_ = *static_cast<const Moment*>(saved.state.get()); }

    Turn step(Action action) override {
        events_.clear();
        game_->step(now_.state, action, events_);
        ++now_.ticks;
        const auto is_forbidden = [&](const Event& event) { return std::ranges::count(untouched_, event.other) > 0; };
        if (std::ranges::any_of(events_, is_forbidden)) return Turn::lost;
        if (game_->outcome(now_.state) == Outcome::win) return Turn::won;
        if (game_->outcome(now_.state) == Outcome::running) return Turn::going;
        return is_late() || !mishap(*game_, now_.state).message.empty() ? Turn::unsure : Turn::lost;
    }
    [[nodiscard]] bool is_late() const override {
        return now_.ticks > game_->info().last_tick + (game_->outcome(now_.state) == Outcome::win ? 1 : 0);
    }
    [[nodiscard]] int weight() const override {
        if constexpr (kKnowsCosts) return game_->weight(now_.state);
        return weight_;
    }

    [[nodiscard]] std::span<const Action> actions() override {
        actions_.assign(1, kWait);
        for (const Action action : game_->actions(now_.state)) actions_.push_back(action);
        return actions_;
    }
    [[nodiscard]] const Events& events() const override { return events_; }
    [[nodiscard]] Tile avatar_tile() const override { return game_->avatar_tile(now_.state); }

    [[nodiscard]] StateKey key() override {
        if constexpr (kHasKeys) {
            return game_->key(now_.state);
        } else {  // what can be seen will do for guessing
            StateKey key;
            for (const Figure& figure : figures()) key += StateKey().add(figure.type, figure.x, figure.y);
            return key.add(std::bit_cast<std::uint64_t>(double{game_->score(now_.state)}));
        }
    }
    [[nodiscard]] bool is_hopeless() const override { return false; }

    [[nodiscard]] Glance glance() const override {
        const Tile tile = game_->avatar_tile(now_.state);
        Glance seen{.tile = tile, .score = game_->score(now_.state), .pose = mark_of(tile)};
        if constexpr (requires { game_->health(now_.state); })
            seen.health = static_cast<std::int32_t>(game_->health(now_.state));
        for (const Figure& figure : figures()) {
            seen.left += mark_of(figure.type);
            seen.to_go += game_->info().types[figure.type].item ? 1 : 0;
        }
        return seen;
    }

    [[nodiscard]] std::uint64_t layout(std::vector<Figure>& loose) override {
        std::uint64_t mark = 0;
        for (const Figure& figure : figures()) {
            const TypeInfo& type = game_->info().types[figure.type];
            if (!type.discoverable || type.enemy) continue;
            mark += mark_of(figure.type, figure.x, figure.y);
            loose.push_back(figure);
        }
        return mark;
    }

    [[nodiscard]] std::vector<Figure> figures() const override {
        if constexpr (requires { game_->draw_changing(now_.state); }) {
            return game_->draw_changing(now_.state);
        } else {
            return game_->draw(now_.state);
        }
    }

private:
    static constexpr bool kKnowsCosts = requires(const G game, const typename G::State state) {
        { game.weight(state) } -> std::same_as<int>;
        { game.bytes(state) } -> std::same_as<std::size_t>;
    };
    /// A guess, as a state's own allocations cannot be seen.
    static constexpr std::size_t kBytesAThing = 16;

    struct Moment {
        typename G::State state;
        int ticks = 0;
    };

    std::shared_ptr<const G> game_;
    std::vector<TypeId> untouched_;
    Moment now_;
    Events events_;
    std::vector<Action> actions_;
    std::size_t bytes_ = 0;
    int weight_ = 0;
};

template <Game G>
[[nodiscard]] Puzzle puzzle_of(const std::shared_ptr<const G>& game, std::span<const TypeId> untouched) {
    Puzzle puzzle{game->info(), {[game, types = std::vector(untouched.begin(), untouched.end())] {
                      return std::make_unique<SandboxOf<G>>(game, types);
                  }}};
    if constexpr (SandboxOf<G>::kHasKeys && requires { game->uses_dice(); }) puzzle.real.is_exact = !game->uses_dice();
    if constexpr (requires { game->means(); }) puzzle.means = game->means();
    return puzzle;
}

}  // namespace troupe::solver
