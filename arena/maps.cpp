#include "arena/maps.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "arena/remote/load.hpp"
#include "arena/vgdl/load.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/remote/game_file.hpp"

namespace troupe {
namespace {

/// A game in C++ does not say what its characters mean, but its own levels show it.
editors::Alphabet native_alphabet(const Source& game, const std::string& name, const Means& means) {
    const std::vector<BuiltinGame>& known = means.catalogue->games;
    std::vector<Source> levels;
    for (const std::string& text : known[place_of("native game", name, names_of(known))].levels)
        levels.push_back({name, text});
    if (levels.empty()) throw InputError(in_quotes(name) + " has no numbered levels that would show how to read a map");

    const LoadedGame first = load_game({game, levels[0]}, means.for_a_look());
    const Legend legend = first.legend(levels);
    editors::Alphabet alphabet{.sprites = names_of(legend.types), .place = "the numbered levels of " + in_quotes(name)};
    for (std::size_t type = 0; type < legend.types.size(); ++type)
        alphabet.is_floor.push_back(type < first.roles.size() && first.roles[type] == Role::floor);
    for (const auto& [text, types] : legend.letters) alphabet.letters.push_back({text, {types.begin(), types.end()}});
    return alphabet;
}

}  // namespace

editors::Alphabet alphabet_of(const Source& game, const Means& means) {
    if (remote::is_game_file(game)) return remote::alphabet_of(game, means);
    const std::optional<std::string> name = named_game(game);
    return name ? native_alphabet(game, *name, means) : vgdl::alphabet_of(game);
}

editors::Spelling spelling_of(const Source& level, const editors::Alphabet& alphabet, const Means& means) {
    constexpr std::size_t kMostWarnings = 50;
    editors::Spelling spelling = editors::spell(*level.drawing, alphabet, level.name);
    const auto of_level = [&](const std::string& words) { return fmt::format("{}: {}", printable(level.name), words); };
    for (const std::string& layer : spelling.hidden_layers) {
        means.watcher.note(of_level(
            fmt::format("what is hidden in the layer {} counts too; to leave the layer out, map {} to null in {}",
                        in_quotes(layer), in_quotes("layer:" + layer), editors::kSpritesFile)));
    }
    std::vector<std::string> others;
    for (std::size_t place = 0; const Loss& loss : spelling.losses) {
        if (means.strict) throw InputError(of_level(loss.cause));
        place++ < kMostWarnings ? means.watcher.warn(of_level(loss.cause)) : others.push_back(in_quotes(loss.subject));
    }
    if (!others.empty())
        means.watcher.warn(of_level(fmt::format("these are left out too: {}", fmt::join(others, ", "))));
    return spelling;
}

Source in_rows(const Source& game, const Source& level, const Means& means) {
    if (!level.drawing) return level;
    editors::Alphabet alphabet = alphabet_of(game, means);
    alphabet.takes_more = false;
    return {level.name, spelling_of(level, alphabet, means).text};
}

}  // namespace troupe
