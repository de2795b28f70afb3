#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/generators/pass.hpp"

/// The pieces that the connectors pass joins. In a piece's text, a run of `+` on the edge is a connector with that many
/// pins, and `?` is no part of the piece.
namespace troupe::generators {

inline constexpr char kPin = '+';
inline constexpr char kGap = '?';

struct Connector {
    int side = 0;  ///< north, east, south, west
    int x = 0;     ///< of the leftmost or topmost pin
    int y = 0;
    int pins = 0;

    [[nodiscard]] int pin_x(int pin) const { return side % 2 == 0 ? x + pin : x; }
    [[nodiscard]] int pin_y(int pin) const { return side % 2 == 0 ? y : y + pin; }
};

/// A piece in one rotation.
struct Shape {
    std::vector<std::string> rows;
    std::vector<Connector> connectors;
    int floor = 0;    ///< how many blade-free tiles its connectors lead to
    int heart_x = 0;  ///< the one of them nearest the centre
    int heart_y = 0;

    [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
};

/// Throws InputError unless it is walled in, and blade-free floor joins all its pins.
void check_piece(const Template& piece);

/// Of a sound piece: as drawn, and after each quarter turn.
[[nodiscard]] std::array<Shape, 4> rotations_of(const Template& piece);

[[nodiscard]] std::vector<Template> ready_made_pieces();

}  // namespace troupe::generators
