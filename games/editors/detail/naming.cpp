#include "games/editors/detail/naming.hpp"

#include <algorithm>

#include "core/json/reader.hpp"
#include "core/names.hpp"

namespace troupe::editors {

std::vector<std::optional<Sprites>> sprites_of_labels(const Drawing& drawing, const Alphabet& alphabet) {
    constexpr std::size_t kMostSpritesOfAName = 16;
    std::vector<std::string> names;
    std::vector<Sprites> meanings;
    if (const auto file = drawing.files->find(kSpritesFile); file != drawing.files->end()) {
        const JsonField root = JsonField::parse(drawing.file.parent_path() / kSpritesFile, file->second);
        names = root.keys();
        for (const std::string& name : names) {
            const JsonField value = root.at(name);
            Sprites& sprites = meanings.emplace_back();
            if (value.is_null()) continue;
            for (const JsonField& sprite : value.is_list() ? value.items(0, kMostSpritesOfAName) : std::vector{value})
                sprites.push_back(sprite.one_of("sprite", alphabet.sprites));
        }
    }

    const auto sprites_of = [&](const Label& label) -> std::optional<Sprites> {
        const std::optional<std::size_t> of_layer = find_name("layer:" + label.layer, names);
        if (of_layer && meanings[*of_layer].empty()) return Sprites();
        for (const std::string& name : label.names) {
            if (const auto mapped = find_name(name, names)) return meanings[*mapped];
        }
        for (const std::string& name : label.names) {
            if (const auto sprite = find_name(name, alphabet.sprites)) return Sprites{*sprite};
        }
        const auto letter = std::ranges::find(alphabet.letters, label.letter, &Alphabet::Letter::text);
        if (letter != alphabet.letters.end()) return letter->sprites;
        return of_layer ? std::optional(meanings[*of_layer]) : std::nullopt;
    };
    std::vector<std::optional<Sprites>> all;
    for (const Label& label : drawing.labels) all.push_back(sprites_of(label));
    return all;
}

}  // namespace troupe::editors
