#include "playtest/attempt.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "arena/solution.hpp"
#include "playtest/proofs.hpp"

namespace troupe::playtest {
namespace {

/// Keys, and the names by which games know what they usually mean.
struct Binding {
    std::array<std::string_view, 2> keys;
    std::array<std::string_view, 3> actions;
};
constexpr std::array<Binding, 6> kBindings{{{{"up", "w"}, {"up", "north"}},
                                            {{"left", "a"}, {"left", "west"}},
                                            {{"down", "s"}, {"down", "south"}},
                                            {{"right", "d"}, {"right", "east"}},
                                            {{" ", "e"}, {"use", "attack", "jump"}},
                                            {{".", "0"}, {"wait"}}}};

const Binding* binding_of(const LoadedGame& level, Action action) {
    const std::string name = moves_text(std::array{action}, level.actions);
    const auto* const found = std::ranges::find_if(
        kBindings, [&](const Binding& each) { return std::ranges::count(each.actions, name) > 0; });
    return found == kBindings.end() ? nullptr : found;
}

}  // namespace

std::optional<Action> Attempt::action_of(const std::string& key) const {
    for (Action action = 0; action < std::ssize(level_.actions); ++action) {
        const Binding* const binding = binding_of(level_, action);
        if (key == std::to_string(action) || (binding != nullptr && std::ranges::count(binding->keys, key) > 0))
            return action;
    }
    return std::nullopt;
}

void Attempt::press(const std::string& key) {
    std::vector<Action>& actions = recording_.actions;
    if (key == "r" || key == "u" || key == "\x7f") {
        actions.resize(key == "r" || actions.empty() ? 0 : actions.size() - 1);
        game_ = level_.start(recording_.seed);
        for (const Action action : actions) game_->step(action);
    } else if (const std::optional<Action> action = action_of(key); action && game_->outcome() == Outcome::running) {
        game_->step(actions.emplace_back(*action));
    }
}

std::string Attempt::help() const {
    constexpr Action kDigits = 10;
    std::string text = "arrows or WASD: move   space: use   .: wait   u: undo   r: restart   q: quit";
    for (Action action = 0; action < std::min<Action>(kDigits, static_cast<Action>(level_.actions.size())); ++action) {
        const std::string name = moves_text(std::array{action}, level_.actions);
        if (binding_of(level_, action) == nullptr && name != "escape") text += fmt::format("   {}: {}", action, name);
    }
    return text;
}

bool Attempt::keep_in(const std::filesystem::path& folder) const {
    const std::optional<StoredProof> stored = replay_proof(folder, level_);
    if (stored && stored->breakage.empty() && stored->recording.actions.size() <= recording_.actions.size())
        return false;
    store_proof(folder, level_, recording_);
    return true;
}

}  // namespace troupe::playtest
