#pragma once

#include <span>

#include "core/json/reader.hpp"
#include "games/editors/drawing.hpp"

namespace troupe::editors {

/// Of a coordinate or a size, in pixels or in tiles.
inline constexpr double kFurthest = 1e7;

/// In pixels, or as parts of a size.
struct Pair {
    double x = 0;
    double y = 0;
};

/// A number of an object, or 0 if it has none.
[[nodiscard]] double number_in(const JsonField& object, std::string_view key);
/// A text of an object, or "" if it has none.
[[nodiscard]] std::string text_in(const JsonField& object, std::string_view key);
/// The items of an object's list, or none if it has none.
[[nodiscard]] std::vector<JsonField> list_in(const JsonField& object, std::string_view key);

/// Turns what lies at pixels into marks on tiles. It throws InputError if that takes more work than any level would.
class Canvas {
public:
    /// The drawing must have its size of a tile, and outlive this.
    explicit Canvas(Drawing& drawing) : drawing_(drawing) {}

    /// Names that are empty are dropped.
    [[nodiscard]] std::size_t label(Label label);

    void dot(std::size_t label, Pair point);
    /// Marks each tile whose middle is inside the outline. If there is none, it marks the one under its middle.
    void fill(std::size_t label, std::span<const Pair> outline);

    /// From a box's corner to the middle of its part that is a tile in size and nearest its pivot. So a tall figure
    /// stands on the tile of its feet.
    [[nodiscard]] Pair foot_of(Pair size, Pair pivot) const;

private:
    void spend(double work);

    Drawing& drawing_;
    std::map<Label, std::size_t> places_;
    double work_ = 0;
};

[[nodiscard]] std::vector<Pair> corners_of(Pair corner, Pair size);

}  // namespace troupe::editors
