#include "games/editors/painting.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/editors/detail/naming.hpp"
#include "games/editors/maps.hpp"

namespace troupe::editors {
namespace {

Painting painting_of(const std::string& text, const Drawing& model, const Alphabet& alphabet) {
    const std::vector<std::optional<Sprites>> meanings = sprites_of_labels(model, alphabet);
    std::vector<std::size_t> uses(model.labels.size());
    for (const Mark& mark : model.marks) ++uses[mark.label];
    std::vector<std::optional<std::size_t>> commonest(alphabet.sprites.size());
    for (std::size_t label = 0; label < uses.size(); ++label) {
        if (meanings[label].value_or(Sprites()).size() != 1) continue;
        std::optional<std::size_t>& best = commonest[meanings[label]->front()];
        if (!best || uses[label] > uses[*best]) best = label;
    }

    Painting painting;
    const std::vector<std::string_view> rows = split_lines(text);
    for (const std::string_view row : rows)
        painting.width = std::max(painting.width, static_cast<int>(split_letters(row).size()));
    for (const std::string_view row : rows) {
        for (const std::string_view letter : split_letters(row)) {
            std::vector<Painting::Brush>& brushes = painting.tiles.emplace_back();
            const auto known = std::ranges::find(alphabet.letters, letter, &Alphabet::Letter::text);
            for (const std::size_t sprite : known == alphabet.letters.end() ? Sprites() : known->sprites) {
                const std::optional<std::size_t> label = commonest[sprite];
                if (label || !alphabet.is_floor[sprite])
                    brushes.push_back({label ? &model.labels[*label] : nullptr, alphabet.sprites[sprite]});
            }
        }
        painting.tiles.resize(static_cast<std::size_t>(++painting.height) * painting.width);
    }
    return painting;
}

bool shows(const Drawing& map, const Painting& painting, const Alphabet& alphabet) {
    const std::vector<std::optional<Sprites>> meanings = sprites_of_labels(map, alphabet);
    std::vector<std::vector<std::string>> tiles(painting.tiles.size());
    for (const Mark& mark : map.marks) {
        if (!meanings[mark.label] || mark.column < 0 || mark.column >= painting.width || mark.row < 0 ||
            mark.row >= painting.height)
            return false;
        for (const std::size_t sprite : *meanings[mark.label])
            tiles[mark.row * painting.width + mark.column].push_back(alphabet.sprites[sprite]);
    }
    return std::ranges::equal(tiles, painting.tiles, [](const auto& seen, const auto& brushes) {
        return std::ranges::is_permutation(seen, brushes, {}, {}, &Painting::Brush::sprite);
    });
}

}  // namespace

std::string map_of(const std::string& rows, const Drawing& model, const Alphabet& alphabet) {
    const Painting painting = painting_of(rows, model, alphabet);
    const std::string name = model.file.filename();
    Files files = companions_of(model);
    files[name] = painted(model, painting);
    if (!shows(read_maps(name, "", &files).at(0), painting, alphabet)) {
        throw InputError(printable(name) +
                         ": a level that is painted like it would not read back the same; give each "
                         "sprite a tile or an object of its own name there");
    }
    return files[name];
}

}  // namespace troupe::editors
