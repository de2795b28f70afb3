#include <algorithm>

#include "arena/vgdl/load.hpp"
#include "core/names.hpp"
#include "games/vgdl/fates.hpp"
#include "games/vgdl/roles.hpp"
#include "games/vgdl/setup.hpp"
#include "games/vgdl/text/game_file.hpp"

namespace troupe::vgdl {

editors::Alphabet alphabet_of(const Source& game) {
    Warnings said_on_loading;
    const GameFile file = read_game(game, said_on_loading);
    const Rules& rules = file.rules;
    editors::Alphabet alphabet{
        .sprites = rules.type_names, .takes_more = true, .place = "the LevelMapping of " + printable(game.name)};
    for (const auto& [text, mapping] : file.mappings) {
        if (mapping.fault.empty()) alphabet.letters.push_back({text, {mapping.types.begin(), mapping.types.end()}});
    }

    const Setup bare(rules, {.width = 1, .height = 1, .block = 2});
    for (std::size_t type = 0; const Role role : roles_of(bare))
        alphabet.is_floor.push_back(bare.plan.type_plans[type++].storage == Storage::scenery && role == Role::floor);
    for (const Ending& ending : rules.endings) {
        for (const TypeId counted : listed(rules, ending.stypes)) {
            for (const TypeId type : listed(rules, rules.types[counted].family)) alphabet.is_floor[type] = false;
        }
    }
    return alphabet;
}

}  // namespace troupe::vgdl
