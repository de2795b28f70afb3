#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "agents/episode.hpp"
#include "arena/table_of.hpp"
#include "arena/vgdl/kernel.hpp"
#include "games/vgdl/engine/lanes/rollouts.hpp"

/// What the source of a compiled game includes. It, and all that it includes, may use only the standard library.
namespace troupe::vgdl {

/// A table from its raw numbers.
template <class Row, std::size_t Rows>
consteval std::array<Row, Rows> table(const std::array<std::uint32_t, Rows * sizeof(Row) / 4>& words) {
    if constexpr (Rows == 0) {
        return {};
    } else {
        return std::bit_cast<std::array<Row, Rows>>(words);
    }
}

template <class Tables>
class CompiledKernel final : public Kernel {
public:
    explicit CompiledKernel(const Stage& stage) : game_(kTables, stage) {}

    [[nodiscard]] Episode play(const Player& player, Seed seed) const override {
        return play_episode(game_, player, seed);
    }
    [[nodiscard]] Playback* start(Seed seed) const override { return new PlaybackOf<Engine<Tables>>(game_, seed); }

    [[nodiscard]] Table* open_table() const override {
        if constexpr (Tables::kUnrolled && Tables::outline.suits_lanes) {
            using Pack = Rollouts<Tables, Mcts::kDepth>;
            if (Pack::suit(game_)) return new TableOf<Pack>(game_);
        }
        return nullptr;
    }

private:
    static constexpr Tables kTables{};

    Engine<Tables> game_;
};

}  // namespace troupe::vgdl
