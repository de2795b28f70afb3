#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/loaded_game.hpp"
#include "core/evaluator.hpp"

/// A game for a player from outside, such as a trained policy, which sees planes of sprite types and picks a control.
namespace troupe {

/// What all the environments of one level share.
struct Playground {
    explicit Playground(LoadedGame loaded);

    LoadedGame level;
    std::vector<Action> controls;       ///< waiting comes first
    std::vector<std::uint8_t> scenery;  ///< the planes, with only what is the same throughout
};

/// What came of a step.
struct Transition {
    double reward = 0;        ///< the change of the score
    bool terminated = false;  ///< the rules have ended the game
    bool truncated = false;   ///< one of troupe's limits has
};

/// One game after another. A copy goes on as the original would, through all its later games too.
class Environment {
public:
    /// Its game 0 has this Episode::game_seed, from which those of the later ones follow. It starts the game of that
    /// number.
    Environment(std::shared_ptr<const Playground> ground, Seed first_seed, std::uint64_t number = 0);
    Environment(const Environment& other);
    Environment& operator=(const Environment& other) { return *this = Environment(other); }
    Environment(Environment&&) = default;
    Environment& operator=(Environment&&) = default;

    /// The low 31 bits, which every game and every action log can hold.
    [[nodiscard]] static constexpr Seed loggable(Seed seed) { return seed & 0x7FFF'FFFF; }

    /// Starts the next game.
    void restart() { start(number_ + 1); }

    /// Throws std::invalid_argument for a number that is no place among the controls.
    void check(std::int64_t control) const;
    /// Throws as check() does, std::logic_error after the game's end, and InputError for a fault in its rules.
    Transition step(std::int64_t control);

    /// By type, row and column: 1 if the centre of such a sprite lies on that tile. They are as many as the scenery's.
    void observe(std::span<std::uint8_t> planes) const;

    [[nodiscard]] const Playground& ground() const { return *ground_; }
    [[nodiscard]] const Playback& game() const { return *game_; }
    [[nodiscard]] bool is_over() const { return game_->outcome() != Outcome::running; }
    [[nodiscard]] Seed first_seed() const { return first_seed_; }
    [[nodiscard]] std::uint64_t number() const { return number_; }
    /// Of this game so far.
    [[nodiscard]] const Recording& recording() const { return recording_; }
    /// The same, as `troupe replay` reads it.
    [[nodiscard]] std::string action_log() const;

    /// Throws std::invalid_argument unless it is of that game and level.
    void require_level(const Playground& other) const;

private:
    void start(std::uint64_t number);
    void look();

    std::shared_ptr<const Playground> ground_;  ///< first, so that it outlives the game
    Seed first_seed_;
    std::uint64_t number_ = 0;
    Recording recording_;
    std::shared_ptr<Playback> game_;
    Glance glance_;
    std::shared_ptr<const std::vector<std::uint8_t>> backdrop_;  ///< the planes, with all but what moves
};

}  // namespace troupe
