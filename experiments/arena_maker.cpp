#include "experiments/arena_maker.hpp"

#include "experiments/native/games.hpp"
#include "experiments/vgdl/bound_game.hpp"
#include "games/vgdl/text/own_actions.hpp"

namespace troupe {

ArenaMaker bind_game(const GameSources& game_and_a_first_level, const ArenaOptions& options) {
    const NativeGame* const native = native_game_of(game_and_a_first_level.game);
    if (native == nullptr) {
        return [game = std::make_shared<const vgdl::BoundGame>(game_and_a_first_level, options)](const Source& level) {
            return game->arena(level);
        };
    }
    ArenaMaker maker = [native, categories = Categories{options.enemies, options.items}](const Source& level) {
        return native->make_arena(level, categories);
    };
    static_cast<void>(maker(game_and_a_first_level.level));  // to refuse a bad level or category now
    return maker;
}

std::string proof_text(const Source& game, const Recording& recording, bool won, double score) {
    const vgdl::ActionLog log{static_cast<std::int32_t>(recording.seed), won, score, recording.actions};
    const NativeGame* const native = native_game_of(game);
    return native != nullptr ? vgdl::write_action_log(log, native->actions) : vgdl::write_action_log(log);
}

Recording read_proof(const Source& game, const Source& log) {
    const NativeGame* const native = native_game_of(game);
    vgdl::ActionLog read = native != nullptr ? vgdl::read_action_log(log, native->actions) : vgdl::read_action_log(log);
    return {static_cast<Seed>(read.seed), std::move(read.actions)};
}

}  // namespace troupe
