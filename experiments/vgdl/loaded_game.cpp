#include "experiments/vgdl/loaded_game.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/vgdl/engine_choice.hpp"
#include "games/vgdl/fates.hpp"
#include "games/vgdl/interpreter.hpp"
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

}  // namespace

LoadedGame load_game(const GameSources& sources, const ArenaOptions& options) {
    Warnings warnings;
    GameFile file = read_game(sources.game, warnings);
    const Level level = read_level(sources.level, file, warnings);
    if (options.strict && !warnings.empty()) throw InputError(fmt::format("{}", fmt::join(warnings, "\n")));
    for (const std::string& warning : warnings) options.warn(warning);

    LoadedGame game{.setup = std::make_shared<Setup>(std::move(file.rules), level)};
    game.rules = describe_rules(game.setup->rules, file.rule_texts);
    if (options.enemies) categorise(*game.setup, &TypeInfo::enemy, "enemies", *options.enemies);
    if (options.items) categorise(*game.setup, &TypeInfo::item, "items", *options.items);
    const Interpreter trial(game.setup);
    if (const Mishap at_start = trial.mishap(trial.start(0)); at_start.fatal) throw InputError(at_start.message);
    choose_engine(game, options);
    return game;
}

}  // namespace troupe::vgdl
