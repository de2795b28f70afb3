#include "experiments/vgdl_arena.hpp"

#include "experiments/additions.hpp"
#include "experiments/game_arena.hpp"
#include "experiments/native/games.hpp"
#include "experiments/vgdl/bound_game.hpp"

namespace troupe {

Arena make_vgdl_arena(const GameSources& sources, const ArenaOptions& options) {
    const NativeGame* const native = native_game_of(sources.game);
    if (native != nullptr) return native->make_arena(sources.level, {options.enemies, options.items});
    return vgdl::BoundGame(sources, options).first_arena();
}

const std::vector<std::string>& behaviour_names() {
    static const std::vector<std::string> kNames(PaperTeam::kNames.begin(), PaperTeam::kNames.end());
    return has_own_team() ? additions().behaviours : kNames;
}

const std::vector<std::string>& statistic_names() {
    static const std::vector<std::string> kNames = empty_arena({}).statistics;
    return has_own_team() ? additions().statistics : kNames;
}

}  // namespace troupe
