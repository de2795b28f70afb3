#pragma once

#include "agents/episode.hpp"
#include "arena/vgdl/kernel.hpp"

namespace troupe::vgdl {

/// The kernel of an Engine or of the Interpreter.
template <Game G>
class KernelOf final : public Kernel {
public:
    explicit KernelOf(const auto&... arguments) : game_(arguments...) {}

    [[nodiscard]] Episode play(const Player& player, Seed seed) const override {
        return play_episode(game_, player, seed);
    }

    [[nodiscard]] Playback* start(Seed seed) const override { return new PlaybackOf<G>(game_, seed); }

private:
    G game_;
};

}  // namespace troupe::vgdl
