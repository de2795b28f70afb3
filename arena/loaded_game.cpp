#include "arena/loaded_game.hpp"

#include <utility>

namespace troupe {

std::shared_ptr<Playback> LoadedGame::playback_of(const Recording& recording, bool inspects) const {
    if (recall) return recall(recording);
    return (inspects ? inspect : start)(recording.seed);
}

void LoadedGame::amend_episodes(const Sitting::Amendment& amend) {
    play = [plain = std::move(play), amend](const Player& player, Seed seed) {
        Episode episode = plain(player, seed);
        amend(player, episode);
        return episode;
    };
    open_sitting = [plain = std::move(open_sitting), amend] {
        std::unique_ptr<Sitting> sitting = plain();
        if (sitting) sitting->add(amend);
        return sitting;
    };
}

}  // namespace troupe
