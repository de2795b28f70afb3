#include "experiments/vgdl/bound_game.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/additions.hpp"
#include "experiments/game_arena.hpp"
#include "experiments/vgdl/engine_choice.hpp"
#include "games/vgdl/fates.hpp"
#include "games/vgdl/interpreter.hpp"
#include "games/vgdl/lint.hpp"
#include "games/vgdl/roles.hpp"
#include "games/vgdl/text/level_file.hpp"

namespace troupe::vgdl {
namespace {

/// Gives a category to the named types and their descendants, and to no others.
void categorise(Setup& setup, bool TypeInfo::*category, std::string_view key, std::span<const std::string> names) {
    const Rules& rules = setup.rules;
    std::vector<TypeInfo>& types = setup.stage.info.types;
    for (TypeInfo& type : types) type.*category = false;
    for (const std::string& name : names) {
        const auto named = find_name(name, rules.type_names);
        if (!named) {
            throw InputError(fmt::format("\"{}\": {} has no sprite {}{}{} It has: {}", key, rules.file, in_quotes(name),
                                         suggestion(name, rules.type_names),
                                         suggestion(name, rules.type_names).empty() ? "." : "",
                                         fmt::join(rules.type_names, ", ")));
        }
        const std::span<const TypeId> family = listed(rules, rules.types[*named].family);
        for (auto kin = std::ranges::find(family, static_cast<TypeId>(*named)); kin != family.end(); ++kin) {
            types[*kin].*category = true;
        }
    }
}

std::vector<RuleInfo> describe_rules(const Rules& rules, const std::vector<std::string>& texts) {
    std::vector<RuleInfo> described;
    for (std::size_t rule = 0; rule < texts.size(); ++rule) described.push_back({rules.rule_lines[rule], texts[rule]});
    for (const auto* triggers : {&rules.pairs, &rules.at_edge, &rules.timed}) {
        for (const auto& [first, second, rule] : *triggers) {
            for (const TypeId type : {first, second}) {
                if (type == kNoType) continue;
                std::ranges::copy(listed(rules, rules.types[type].family), std::back_inserter(described[rule].types));
            }
        }
    }
    return described;
}

/// Games are played back by the interpreter, since only that notes which rules fire.
class WatchedPlayback final : public PlaybackOf<Interpreter> {
public:
    WatchedPlayback(std::shared_ptr<const Interpreter> game, Seed seed, std::size_t rules)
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
            if (piece.type != kNoType) found.push_back({piece.type, piece.sprite.at.x, piece.sprite.at.y});
        }
        for (const TypeId type : state_.list(state_.tables().outline.listed)) {
            for (const Sprite& sprite : state_.sprites(type)) {
                if (!sprite.is(Sprite::kDead)) found.push_back({type, sprite.at.x, sprite.at.y});
            }
        }
        return found;
    }
};

std::vector<Flaw> flaws_of(const GameFile& game, const Source& source, const std::vector<bool>& navigable) {
    Warnings given_in_loading;
    const Level level = read_level(source, game, given_in_loading);
    std::vector<Flaw> flaws;
    for (const auto& findings : {lint_game(game), lint_level(game, level, source.name, navigable)}) {
        for (const auto& [kind, message] : findings) {
            if (kind == "no_win" || kind == "over_at_once") flaws.push_back({kind, message});
        }
    }
    return flaws;
}

/// A kernel holds only the built-in behaviours.
ArenaOptions for_own_team(ArenaOptions options) {
    const std::string reason = "this program's own behaviours and statistics need the interpreter";
    if (options.engine == EngineChoice::compiled) throw InputError("--engine compiled: " + reason);
    if (options.engine == EngineChoice::automatic) options.note("engine: interpreted, as " + reason);
    options.engine = EngineChoice::interpreted;
    return options;
}

}  // namespace

BoundGame::BoundGame(const GameSources& sources, const ArenaOptions& options)
    : strict_(options.strict), enemies_(options.enemies), items_(options.items), first_level_(sources.level) {
    Warnings warnings;
    file_ = std::make_shared<const GameFile>(read_game(sources.game, warnings));
    rules_ = describe_rules(file_->rules, file_->rule_texts);
    const std::shared_ptr<LoadedGame> game = set_up(sources.level, std::move(warnings), options.warn);
    choose_engine(*game, has_own_team() ? for_own_team(options) : options);
    first_ = game;
}

Arena BoundGame::arena(const Source& level) const {
    const std::shared_ptr<LoadedGame> game = set_up(level, {}, [](const std::string&) {});
    share_engine(*game, *first_);
    return arena_of(game, level);
}

std::shared_ptr<LoadedGame> BoundGame::set_up(const Source& level, Warnings warnings,
                                              const ArenaOptions::Listener& warn) const {
    const Level placed = read_level(level, *file_, warnings);
    if (strict_ && !warnings.empty()) throw InputError(fmt::format("{}", fmt::join(warnings, "\n")));
    for (const std::string& warning : warnings) warn(warning);

    auto game = std::make_shared<LoadedGame>();
    game->setup = std::make_shared<Setup>(file_->rules, placed);
    if (enemies_) categorise(*game->setup, &TypeInfo::enemy, "enemies", *enemies_);
    if (items_) categorise(*game->setup, &TypeInfo::item, "items", *items_);
    const Interpreter trial(game->setup);
    if (const Mishap at_start = trial.mishap(trial.start(0)); at_start.fatal) throw InputError(at_start.message);
    return game;
}

Arena BoundGame::arena_of(const std::shared_ptr<const LoadedGame>& game, const Source& level) const {
    Arena arena = empty_arena(game->setup->stage.info);
    arena.play = [game](const Player& player, Seed seed) { return game->kernel->play(player, seed); };
    const auto interpreter = std::make_shared<const Interpreter>(game->setup);
    give_own_team(arena, interpreter);
    arena.start = [interpreter, rules = game->setup->rules.rules.size()](Seed seed) {
        return std::make_unique<WatchedPlayback>(interpreter, seed, rules);
    };
    arena.roles = roles_of(*game->setup);
    arena.rules = rules_;
    arena.flaws = [file = file_, level, game] { return flaws_of(*file, level, game->setup->stage.info.navigable); };
    return arena;
}

}  // namespace troupe::vgdl
