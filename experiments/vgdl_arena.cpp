#include "experiments/vgdl_arena.hpp"

#include "experiments/game_arena.hpp"
#include "experiments/vgdl/loaded_game.hpp"
#include "games/vgdl/interpreter.hpp"
#include "games/vgdl/lint.hpp"
#include "games/vgdl/roles.hpp"
#include "games/vgdl/text/level_file.hpp"

namespace troupe {
namespace {

/// Games are played back by the interpreter, since only that notes which rules fire.
class WatchedPlayback final : public PlaybackOf<vgdl::Interpreter> {
public:
    WatchedPlayback(std::shared_ptr<const vgdl::Interpreter> game, Seed seed, std::size_t rules)
        : PlaybackOf(std::move(game), seed) {
        state_.fired.resize(rules);
    }

    [[nodiscard]] bool has_fired(std::size_t rule) const override { return state_.fired[rule] != 0; }

    /// No scenery, and no sorting: on a large level those are nearly all the cost of drawing.
    [[nodiscard]] std::vector<Figure> changing_figures() const override {
        std::vector<Figure> found;
        found.reserve(state_.fixtures.slots());
        for (std::int32_t slot = 0; slot < state_.fixtures.slots(); ++slot) {
            const auto& piece = state_.fixtures[slot];
            if (piece.type != vgdl::kNoType) found.push_back({piece.type, piece.sprite.at.x, piece.sprite.at.y});
        }
        for (const TypeId type : state_.list(state_.tables().outline.listed)) {
            for (const vgdl::Sprite& sprite : state_.sprites(type)) {
                if (!sprite.is(vgdl::Sprite::kDead)) found.push_back({type, sprite.at.x, sprite.at.y});
            }
        }
        return found;
    }
};

std::vector<Flaw> flaws_of(const GameSources& sources, const std::vector<bool>& navigable) {
    vgdl::Warnings given_in_loading;
    const vgdl::GameFile game = vgdl::read_game(sources.game, given_in_loading);
    const vgdl::Level level = vgdl::read_level(sources.level, game, given_in_loading);
    std::vector<Flaw> flaws;
    for (const auto& findings : {vgdl::lint_game(game), vgdl::lint_level(game, level, sources.level.name, navigable)}) {
        for (const auto& [kind, message] : findings) {
            if (kind == "no_win" || kind == "over_at_once") flaws.push_back({kind, message});
        }
    }
    return flaws;
}

}  // namespace

Arena make_vgdl_arena(const GameSources& sources, const ArenaOptions& options) {
    const auto game = std::make_shared<const vgdl::LoadedGame>(vgdl::load_game(sources, options));
    Arena arena = empty_arena(game->setup->stage.info);
    arena.play = [game](const Player& player, Seed seed) { return game->kernel->play(player, seed); };
    arena.start = [interpreter = std::make_shared<const vgdl::Interpreter>(game->setup),
                   rules = game->setup->rules.rules.size()](Seed seed) {
        return std::make_unique<WatchedPlayback>(interpreter, seed, rules);
    };
    arena.roles = vgdl::roles_of(*game->setup);
    arena.rules = game->rules;
    arena.flaws = [sources, game] { return flaws_of(sources, game->setup->stage.info.navigable); };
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
