#include "arena/vgdl/load.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/blank_game.hpp"
#include "arena/catalogue.hpp"
#include "arena/seating.hpp"
#include "arena/vgdl/best_kernel.hpp"
#include "arena/vgdl/engine_choice.hpp"
#include "arena/vgdl/puzzle.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/fates.hpp"
#include "games/vgdl/interpreter.hpp"
#include "games/vgdl/lint.hpp"
#include "games/vgdl/roles.hpp"
#include "games/vgdl/text/action_log.hpp"
#include "games/vgdl/text/level_file.hpp"

namespace troupe::vgdl {
namespace {

/// With the type itself.
std::vector<TypeId> descendants_of(const Rules& rules, std::size_t type) {
    const std::span<const TypeId> family = listed(rules, rules.types[type].family);
    return {std::ranges::find(family, static_cast<TypeId>(type)), family.end()};
}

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
        for (const TypeId kin : descendants_of(rules, *named)) types[kin].*category = true;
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

std::vector<Action> controls_of(const Rules& rules) {
    std::set<Action> controls{kWait};
    for (const SpriteType& type : rules.types) {
        if (type.is_avatar == 0 || type.sprite_class == kNone) continue;
        const std::span<const Action> own = sprite_classes()[type.sprite_class].actions;
        controls.insert(own.begin(), own.end());
    }
    return {controls.begin(), controls.end()};
}

/// The words of each line that has any, less comments.
std::vector<std::string> statements_of(const Source& game) {
    std::vector<std::string> statements;
    for (const std::string_view line : split_lines(game.text)) {
        const std::vector<std::string_view> words = split_words(without_comment(line));
        if (!words.empty()) statements.push_back(fmt::to_string(fmt::join(words, " ")));
    }
    return statements;
}

Legend legend_of(const GameFile& file) {
    const Rules& rules = file.rules;
    Legend legend{.time_limit = kLastTick + 1};
    for (const auto& [text, mapping] : file.mappings) {
        if (mapping.fault.empty()) legend.letters.push_back({text, mapping.types});
    }
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        const std::span<const TypeId> family = listed(rules, rules.types[type].family);
        legend.types.push_back(
            {rules.type_names[type], {family.begin(), family.end()}, rules.types[type].is_avatar != 0});
    }
    for (const Ending& ending : rules.endings) {
        if (is_timeout(ending)) legend.time_limit = std::min(legend.time_limit, ending.limit);
    }
    return legend;
}

/// Gives what `read` does, after the warnings that it has noted. They are given before a refusal too, as they may
/// explain it. If `strict`, they are a refusal.
auto heeding(bool strict, const Watcher& watcher, const auto& read) {
    Warnings warnings;
    try {
        auto result = read(warnings);
        if (strict && !warnings.empty()) throw InputError(fmt::to_string(fmt::join(std::exchange(warnings, {}), "\n")));
        std::ranges::for_each(warnings, watcher.warn);
        return result;
    } catch (const InputError&) {
        std::ranges::for_each(warnings, watcher.warn);
        throw;
    }
}

/// What all the levels of a game share.
struct Rulebook {
    Source source;
    Categories categories;
    bool strict = false;
    std::shared_ptr<const Catalogue> catalogue;
    GameFile file;
    std::vector<std::string> statements;
    std::vector<RuleInfo> rules;
    std::shared_ptr<Forge> forge;
};

/// A level, ready for any engine.
struct Staged {
    LevelFile level;
    std::shared_ptr<const Setup> setup;
    std::shared_ptr<const Interpreter> interpreter;
};

Staged stage(const Rulebook& book, LevelFile level) {
    const auto setup = std::make_shared<Setup>(book.file.rules, level);
    if (const auto& names = book.categories.enemies) categorise(*setup, &TypeInfo::enemy, "enemies", *names);
    if (const auto& names = book.categories.items) categorise(*setup, &TypeInfo::item, "items", *names);
    const auto interpreter = std::make_shared<const Interpreter>(setup);
    if (const Mishap mishap = interpreter->mishap(interpreter->start(0)); mishap.fatal)
        throw InputError(mishap.message);
    return {std::move(level), setup, interpreter};
}

LoadedGame on_level(const std::shared_ptr<const Rulebook>& book, const Source& level, Staged staged) {
    LoadedGame game = blank_game(staged.setup->stage.info);
    game.sources = {book->source, level};
    game.actions = action_names();
    game.controls = controls_of(book->file.rules);
    game.roles = roles_of(*staged.setup);
    for (std::size_t type = 0; type < game.roles.size(); ++type)
        game.descendants.push_back(descendants_of(book->file.rules, type));
    game.rules = book->rules;
    game.statements = book->statements;
    game.losses = book->file.losses;
    game.losses.insert(game.losses.end(), staged.level.losses.begin(), staged.level.losses.end());

    const auto kernel = std::make_shared<const BestKernel>(book->forge, staged.setup, staged.interpreter);
    game.puzzle = [staged](std::span<const TypeId> untouched) {
        return puzzle_of(staged.setup, staged.level, untouched);
    };
    seat_agents<PaperTeam>(game, staged.interpreter,
                           [kernel](const Player& player, Seed seed) { return kernel->play(player, seed); });
    book->catalogue->give_own_team(game, staged.interpreter);
    game.start = [kernel](Seed seed) { return kernel->start(seed); };
    game.open_sitting = [kernel] { return kernel->open_sitting(); };
    game.edition = [kernel] { return kernel->edition(); };
    game.inspect = [interpreter = staged.interpreter](Seed seed) {
        return keeping(interpreter, std::make_unique<PlaybackOf<Interpreter>>(*interpreter, seed));
    };
    game.flaws = [book, name = level.name, staged = std::move(staged)] {
        std::vector<Flaw> flaws = lint_game(book->file);
        std::ranges::move(lint_level(book->file, staged.level, name, staged.setup->stage.info.navigable),
                          std::back_inserter(flaws));
        return flaws;
    };
    game.with_level = [book](const Source& other) {
        const auto read = [&](Warnings& warnings) { return read_level(other, book->file, warnings); };
        return on_level(book, other, stage(*book, heeding(book->strict, {}, read)));
    };
    game.legend = [book](std::span<const Source> /*levels*/) { return legend_of(book->file); };
    return game;
}

}  // namespace

LoadedGame load(const GameSources& sources, const Means& means, const Purpose& purpose) {
    const auto book =
        std::make_shared<Rulebook>(Rulebook{sources.game, purpose.categories, means.strict, means.catalogue});
    LevelFile level = heeding(means.strict, means.watcher, [&](Warnings& warnings) {
        book->file = read_game(sources.game, warnings);
        return read_level(sources.level, book->file, warnings);
    });
    book->statements = statements_of(sources.game);
    book->rules = describe_rules(book->file.rules, book->file.rule_texts);
    Staged staged = stage(*book, std::move(level));
    book->forge = choose_engine(staged.setup, purpose.effort, means);
    return on_level(book, sources.level, std::move(staged));
}

std::vector<Flaw> flaws_of_rules(const Source& game, const Means& means) {
    return lint_game(
        heeding(means.strict, means.watcher, [&](Warnings& warnings) { return read_game(game, warnings); }));
}

}  // namespace troupe::vgdl
