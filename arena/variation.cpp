#include "arena/variation.hpp"

#include <fmt/format.h>

#include "arena/load.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/vgdl/bearing.hpp"
#include "games/vgdl/text/level_file.hpp"
#include "games/vgdl/text/tuning.hpp"
#include "games/vgdl/text/value_list.hpp"

namespace troupe {
namespace {

const Source& with_rules_in_text(const Source& game) {
    if (const auto name = named_game(game)) {
        throw InputError(
            fmt::format("{} is written in C++, and only a VGDL game has parameters to vary", in_quotes(*name)));
    }
    if (!is_vgdl(game))
        throw InputError(printable(game.name) + " is an outside program, and only a VGDL game has parameters to vary");
    return game;
}

}  // namespace

RuleParameter find_parameter(const Source& game, std::string_view name) {
    return vgdl::parameter_named(with_rules_in_text(game), name);
}

Source with_value(const Source& game, std::string_view name, std::string_view value) {
    return vgdl::tuned(with_rules_in_text(game), name, value);
}

std::vector<std::string> values_in(const RuleParameter& parameter, std::string_view list) {
    return vgdl::read_value_list(parameter, list);
}

std::optional<std::string> why_alike(const Source& game, const Source& other, const Source& level) {
    vgdl::Warnings warnings;  // loading gives them
    const vgdl::GameFile file = vgdl::read_game(with_rules_in_text(game), warnings);
    return vgdl::why_alike(file.rules, vgdl::read_game(other, warnings).rules, vgdl::read_level(level, file, warnings));
}

}  // namespace troupe
