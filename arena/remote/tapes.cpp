#include "arena/remote/tapes.hpp"

#include <ranges>

namespace troupe::remote {
namespace {

constexpr std::size_t kMostTapeBytes = 128 << 20;
constexpr std::size_t kMostTapes = 10'000;

std::size_t bytes_of(const Tapes::Tape& tape) {
    std::size_t bytes = tape.episode.visits.size() * sizeof(std::uint32_t);
    for (const auto& frame : tape.frames)
        bytes += sizeof(Frame) + frame->things.size() * sizeof(Figure) + (frame->saved ? frame->saved->size() : 0);
    return bytes;
}

}  // namespace

void Tapes::keep(Tape tape) {
    const std::scoped_lock lock(mutex_);
    bytes_ += bytes_of(tapes_.emplace_back(std::move(tape)));
    for (; tapes_.size() > 1 && (bytes_ > kMostTapeBytes || tapes_.size() > kMostTapes); tapes_.pop_front())
        bytes_ -= bytes_of(tapes_.front());
}

std::optional<Frames> Tapes::frames_of(const Recording& recording) const {
    const std::scoped_lock lock(mutex_);
    for (const Tape& tape : std::views::reverse(tapes_)) {
        const Recording& own = tape.recording;
        if (seed_to_send(own.seed) == seed_to_send(recording.seed) && own.actions == recording.actions)
            return tape.frames;
    }
    return std::nullopt;
}

std::optional<Episode> Tapes::episode_of(const Player& player, Seed game_seed) const {
    const std::scoped_lock lock(mutex_);
    for (const Tape& tape : tapes_) {
        if (tape.recording.seed == game_seed && tape.player == player) return tape.episode;
    }
    return std::nullopt;
}

}  // namespace troupe::remote
