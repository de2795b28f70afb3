#include "experiments/native/games.hpp"
#include "experiments/native/starhunt.hpp"

namespace troupe {

std::span<const NativeGame> native_games() {
    static const std::vector<NativeGame> kGames{native_starhunt()};
    return kGames;
}

}  // namespace troupe
