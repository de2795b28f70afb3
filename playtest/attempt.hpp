#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "arena/loaded_game.hpp"
#include "core/evaluator.hpp"

namespace troupe::playtest {

/// A person's game of a level: one tick for each key, and any number can be taken back.
class Attempt {
public:
    /// The level must outlive it.
    Attempt(const LoadedGame& level, Seed seed) : level_(level), recording_{seed}, game_(level.start(seed)) {}

    /// A key is a character, or "up", "down", "left" or "right". One that means nothing does nothing.
    void press(const std::string& key);
    /// A line that lists the keys.
    [[nodiscard]] std::string help() const;

    [[nodiscard]] const Playback& game() const { return *game_; }
    [[nodiscard]] const Recording& recording() const { return recording_; }

    /// Stores a win as the level's proof, unless the folder has one that is as short. Says whether it did.
    [[nodiscard]] bool keep_in(const std::filesystem::path& folder) const;

private:
    [[nodiscard]] std::optional<Action> action_of(const std::string& key) const;

    const LoadedGame& level_;
    Recording recording_;
    std::shared_ptr<Playback> game_;
};

}  // namespace troupe::playtest
