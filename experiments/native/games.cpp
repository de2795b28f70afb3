#include "experiments/native/games.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/additions.hpp"

namespace troupe {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

void give_category(GameInfo& info, bool TypeInfo::*category, std::string_view key, std::span<const std::string> names) {
    std::vector<std::string> known;
    for (TypeInfo& type : info.types) {
        known.push_back(type.name);
        type.*category = false;
    }
    for (const std::string& name : names) {
        const auto type = find_name(name, known);
        if (!type) throw InputError(fmt::format("\"{}\": {}", key, unknown_name("type", name, known)));
        info.types[*type].*category = true;
    }
}

}  // namespace

const NativeGame* native_game_of(const Source& game) {
    static const std::vector<std::string> kMarker{"NativeGame"};
    std::istringstream words(game.text.substr(game.text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
    std::string marker;
    std::string name;
    words >> marker >> name;
    if (!find_name(marker, kMarker)) return nullptr;
    if (std::string more; words >> more) {
        throw InputError(fmt::format("{}: {} follows the name of a native game, which has no rules to read",
                                     printable(game.name), in_quotes(more)));
    }
    std::vector<const NativeGame*> games;
    for (const NativeGame& native : native_games()) games.push_back(&native);
    for (const OwnGame& own : additions().games) games.push_back(&own.game);
    std::vector<std::string> names(games.size());
    std::ranges::transform(games, names.begin(), &NativeGame::name);
    if (const auto found = find_name(name, names)) return games[*found];
    throw UnknownGame(fmt::format("{}: {}", printable(game.name), unknown_name("native game", name, names)), name);
}

GameInfo with_categories(GameInfo info, const Categories& categories) {
    if (categories.enemies) give_category(info, &TypeInfo::enemy, "enemies", *categories.enemies);
    if (categories.items) give_category(info, &TypeInfo::item, "items", *categories.items);
    return info;
}

}  // namespace troupe
