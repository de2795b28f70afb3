#include "arena/remote/protocol.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::remote {
namespace {

constexpr std::size_t kMostActions = 64;
constexpr std::size_t kMostKinds = 256;
constexpr std::size_t kLongestName = 64;
constexpr int kLongestSide = 1024;
constexpr std::size_t kMostFigures = 300'000;
constexpr double kFurthestTile = 1e6;
constexpr double kLargestScore = 1e15;

/// Action logs and formulas hold these names as single words.
void add_name(const JsonField& field, std::vector<std::string>& names) {
    const std::string name = field.text();
    const bool is_word = split_words(name) == std::vector<std::string_view>{name} && printable(name) == name;
    if (!is_word || name.size() > kLongestName || name.find('#') != std::string::npos)
        field.refuse(in_quotes(name) + " is not one word of up to 64 bytes, without #");
    if (find_name(name, names)) field.refuse(in_quotes(name) + " is taken");
    names.push_back(name);
}

bool flag_of(const JsonField& answer, std::string_view key, bool usual) {
    const std::optional<JsonField> field = answer.find(key);
    return field ? field->flag() : usual;
}

TypeId kind_of(const JsonField& name, const Cast& cast) { return static_cast<TypeId>(name.one_of("kind", cast.kinds)); }

std::int32_t pixel_of(double tiles) { return static_cast<std::int32_t>(std::floor(tiles * kTileSize + 0.5)); }

double coordinate_of(const JsonField& field) { return field.real(-kFurthestTile, kFurthestTile); }

std::vector<Figure> figures_of(const JsonField& list, const Cast& cast) {
    std::vector<Figure> figures;
    for (const JsonField& figure : list.items(0, kMostFigures)) {
        const std::vector<JsonField> parts = figure.items(3, 3);
        figures.push_back(
            {kind_of(parts[0], cast), pixel_of(coordinate_of(parts[1])), pixel_of(coordinate_of(parts[2]))});
    }
    return figures;
}

/// What can be seen always counts, so that a key that forgets some of it misleads no proof. Without one from the
/// game, this will do for guessing.
StateKey key_of(const JsonField& field, const Frame& frame, const Cast& cast) {
    // Places count exactly, as the least move may lead somewhere.
    const auto bits = [](double number) { return std::bit_cast<std::uint64_t>(number + 0.0); };
    StateKey key = StateKey().add(bits(frame.place[0]), bits(frame.place[1]));
    for (const JsonField& thing : field.at("things").items(0, kMostFigures)) {
        const std::vector<JsonField> parts = thing.items(3, 3);
        key += StateKey().add(kind_of(parts[0], cast), bits(parts[1].real()), bits(parts[2].real()));
    }
    if (!cast.has_keys) return key.add(bits(frame.score));
    for (const char byte : field.at("key").text()) key.add(byte);
    return key;
}

}  // namespace

Cast read_cast(const JsonField& answer) {
    Cast cast{.actions = {"wait"},
              .restores = flag_of(answer, "restores", false),
              .has_keys = flag_of(answer, "keys", false),
              .reseeds = flag_of(answer, "reseeds", false),
              .uses_dice = flag_of(answer, "dice", true)};
    for (const JsonField& action : answer.at("actions").items(1, kMostActions)) add_name(action, cast.actions);
    const std::vector<std::string> roles(kRoleNames.begin(), kRoleNames.end());
    for (const JsonField& kind : answer.at("kinds").items(1, kMostKinds)) {
        const std::vector<JsonField> parts = kind.items(2, 2);
        add_name(parts[0], cast.kinds);
        cast.roles.push_back(static_cast<Role>(parts[1].one_of("role", roles)));
    }
    if (std::ranges::count(cast.roles, Role::avatar) != 1) answer.at("kinds").refuse("one must have the role 'avatar'");
    cast.avatar = static_cast<TypeId>(std::ranges::find(cast.roles, Role::avatar) - cast.roles.begin());
    return cast;
}

Grid read_grid(const JsonField& answer, const Cast& cast) {
    return {.width = static_cast<int>(answer.at("width").whole(1, kLongestSide)),
            .height = static_cast<int>(answer.at("height").whole(1, kLongestSide)),
            .scenery = figures_of(answer.at("scenery"), cast)};
}

Frame read_frame(const JsonField& field, const Cast& cast, const Grid& grid, Extras extras) {
    static const std::vector<std::string> kEnds{"win", "loss", "death"};
    const std::vector<JsonField> place = field.at("at").items(2, 2);
    Frame frame{.place = {coordinate_of(place[0]), coordinate_of(place[1])}};
    if (const auto score = field.find("score")) frame.score = score->real(-kLargestScore, kLargestScore);
    if (const auto end = field.find("end"); end && !end->is_null()) {
        const std::string& name = kEnds[end->one_of("end", kEnds)];
        frame.outcome = name == "win" ? Outcome::win : Outcome::loss;
        frame.is_dead = name == "death";
    }

    const Figure avatar{cast.avatar, pixel_of(frame.place[0]), pixel_of(frame.place[1])};
    const Tile tile = tile_of(avatar, {.width = grid.width, .height = grid.height, .tile_size = kTileSize});
    frame.tile = frame.is_dead ? kNoTile : tile;
    for (const bool is_hit : {false, true}) {
        const std::optional<JsonField> list = field.find(is_hit ? "hit" : "touched");
        for (const JsonField& name : list ? list->items(0, kMostFigures) : std::vector<JsonField>())
            frame.events.push_back({cast.avatar, kind_of(name, cast), is_hit, tile, avatar.x, avatar.y});
    }

    if (extras.things) {
        frame.things = figures_of(field.at("things"), cast);
        std::erase_if(frame.things, [&](const Figure& figure) { return figure.type == cast.avatar; });
        if (!frame.is_dead) frame.things.push_back(avatar);
    }
    if (extras.key) frame.key = key_of(field, frame, cast);
    if (extras.saved && cast.restores) frame.saved = field.at("saved").text();
    return frame;
}

}  // namespace troupe::remote
