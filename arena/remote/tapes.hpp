#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "agents/player.hpp"
#include "arena/remote/protocol.hpp"
#include "core/evaluator.hpp"

namespace troupe::remote {

using Frames = std::vector<std::shared_ptr<const Frame>>;

/// Games as they were seen. A game that does not repeat can be shown again only from these. The oldest are dropped to
/// make room. Any number of threads may use it at once.
class Tapes {
public:
    struct Tape {
        Recording recording;
        Frames frames;  ///< the start, and one for each action
        /// If an agent played it: who, and how that went.
        std::optional<Player> player = {};
        Episode episode = {};
    };

    void keep(Tape tape);
    [[nodiscard]] std::optional<Frames> frames_of(const Recording& recording) const;
    [[nodiscard]] std::optional<Episode> episode_of(const Player& player, Seed game_seed) const;

private:
    mutable std::mutex mutex_;
    std::deque<Tape> tapes_;
    std::size_t bytes_ = 0;
};

}  // namespace troupe::remote
