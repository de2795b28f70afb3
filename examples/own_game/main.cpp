// A program with a game, a behaviour and a statistic of its own, and all of troupe's commands. Try
//     own_game run config.json

#include <cstdlib>

#include <troupe/troupe.hpp>

#include "rink.hpp"

/// Wants to be far from where it began, in any game.
class Rover : public troupe::Behaviour {
public:
    static constexpr std::string_view kName = "rover";

    explicit Rover(const troupe::GameInfo& info) : width_(info.width) {}

    void observe(const auto& sight, int /*tick*/) {
        if (home_ == troupe::kNoTile) home_ = sight.tile();
    }

    double value(const Trace& /*trace*/, const auto& end) const {
        const troupe::Tile tile = end.tile();
        if (tile == troupe::kNoTile) return -1;  // the game is over
        return std::abs(tile % width_ - home_ % width_) + std::abs(tile / width_ - home_ / width_);
    }

private:
    int width_;
    troupe::Tile home_ = troupe::kNoTile;
};

/// How often the ice decided where the player went.
struct Slips : troupe::Statistic {
    static constexpr std::string_view kName = "slips";
    using OnlyIn = Rink;

    void observe(const auto& sight, int /*tick*/) { slips = sight.state.slips; }
    double value() const { return slips; }

    int slips = 0;
};

int main(int argc, char** argv) {
    troupe::Registry<Rover, Slips> registry;
    registry.add_game<Rink>({.name = "rink", .actions = {"wait", "up", "left", "down", "right"}, .levels = {kPond}});
    return troupe::main(argc, argv, registry);
}
