#include "games/editors/detail/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::editors {
namespace {

constexpr std::size_t kLongestList = 4'000'000;
constexpr double kMostWork = 2e7;
/// These cost memory too.
constexpr double kWorkOfAMark = 5, kWorkOfALabel = 150;

bool is_inside(Pair point, std::span<const Pair> outline) {
    bool is_in = false;
    for (Pair before = outline.back(); const Pair& corner : outline) {
        if ((corner.y > point.y) != (before.y > point.y))
            is_in ^= point.x < std::lerp(corner.x, before.x, (point.y - corner.y) / (before.y - corner.y));
        before = corner;
    }
    return is_in;
}

int whole_of(double tiles) { return static_cast<int>(std::clamp(std::floor(tiles), -kFurthest, kFurthest)); }

}  // namespace

double number_in(const JsonField& object, std::string_view key) {
    const std::optional<JsonField> field = object.find(key);
    return field && !field->is_null() ? field->real(-kFurthest, kFurthest) : 0;
}

std::string text_in(const JsonField& object, std::string_view key) {
    const std::optional<JsonField> field = object.find(key);
    return field && !field->is_null() ? field->text() : "";
}

std::vector<JsonField> list_in(const JsonField& object, std::string_view key) {
    const std::optional<JsonField> field = object.find(key);
    return field && !field->is_null() ? field->items(0, kLongestList) : std::vector<JsonField>();
}

std::vector<Pair> corners_of(Pair corner, Pair size) {
    return {
        corner, {corner.x + size.x, corner.y}, {corner.x + size.x, corner.y + size.y}, {corner.x, corner.y + size.y}};
}

std::size_t Canvas::label(Label label) {
    std::erase(label.names, "");
    std::size_t bytes = label.layer.size() + label.letter.size();
    for (const std::string& name : label.names) bytes += 2 * name.size();
    spend(static_cast<double>(bytes) / 4);
    const auto [place, is_new] = places_.try_emplace(label, drawing_.labels.size());
    if (is_new) {
        spend(kWorkOfALabel);
        drawing_.labels.push_back(std::move(label));
    }
    return place->second;
}

void Canvas::dot(std::size_t label, Pair point) {
    spend(kWorkOfAMark);
    drawing_.marks.push_back(
        {label, whole_of(point.x / drawing_.tile_width), whole_of(point.y / drawing_.tile_height)});
}

void Canvas::fill(std::size_t label, std::span<const Pair> outline) {
    const auto [left, right] = std::ranges::minmax(outline, {}, &Pair::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Pair::y);
    const Pair tile{drawing_.tile_width, drawing_.tile_height};
    spend(((right.x - left.x) / tile.x + 2) * ((bottom.y - top.y) / tile.y + 2) * static_cast<double>(outline.size()) /
          16);
    const std::size_t before = drawing_.marks.size();
    for (int row = whole_of(top.y / tile.y); row <= whole_of(bottom.y / tile.y); ++row) {
        for (int column = whole_of(left.x / tile.x); column <= whole_of(right.x / tile.x); ++column) {
            const Pair middle{(column + 0.5) * tile.x, (row + 0.5) * tile.y};
            if (is_inside(middle, outline)) dot(label, middle);
        }
    }
    if (drawing_.marks.size() == before) dot(label, {(left.x + right.x) / 2, (top.y + bottom.y) / 2});
    drawing_.marks.back().is_single = drawing_.marks.size() == before + 1 && drawing_.labels[label].is_object;
}

Pair Canvas::foot_of(Pair size, Pair pivot) const {
    const auto along = [](double length, double tile, double part) {
        return length < tile ? length / 2 : part * (length - tile) + tile / 2;
    };
    return {along(size.x, drawing_.tile_width, pivot.x), along(size.y, drawing_.tile_height, pivot.y)};
}

void Canvas::spend(double work) {
    work_ += work;
    if (work_ > kMostWork)
        throw InputError("the map places more than the limit of 4 million things, or has too many names for them");
}

}  // namespace troupe::editors
