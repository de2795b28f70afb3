#include "experiments/vgdl_arena.hpp"

#include "experiments/game_arena.hpp"
#include "experiments/vgdl/loaded_game.hpp"

namespace troupe {

Arena make_vgdl_arena(const GameSources& sources, const ArenaOptions& options) {
    const auto game = std::make_shared<const vgdl::LoadedGame>(vgdl::load_game(sources, options));
    Arena arena = empty_arena(game->setup->stage.info);
    arena.play = [game](const Player& player, Seed seed) { return game->kernel->play(player, seed); };
    return arena;
}

const std::vector<std::string>& behaviour_names() {
    static const std::vector<std::string> kNames(PaperTeam::kNames.begin(), PaperTeam::kNames.end());
    return kNames;
}

const std::vector<std::string>& statistic_names() {
    static const std::vector<std::string> kNames = empty_arena({}).statistics;
    return kNames;
}

}  // namespace troupe
