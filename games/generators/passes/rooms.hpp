#pragma once

#include <span>
#include <vector>

#include "games/generators/pass.hpp"

/// The interiors of square rooms that have a doorway in the middle of each wall.
namespace troupe::generators {

inline constexpr int kInteriorSide = 9;

/// empty, pillars, blades, cross, gauntlet and block.
[[nodiscard]] std::vector<Template> ready_made_interiors();

/// Throws InputError unless it is 9 × 9 tiles of ground and blades, whose blade-free floor joins the four doorways.
void check_interior(const Template& interior);

/// Whether that floor includes the centre.
[[nodiscard]] bool can_hold_star(const Template& interior);

/// By weight; if all are 0, evenly. There must be at least one.
[[nodiscard]] const Template& pick_template(std::span<const Template> templates, Random& random);

/// Draws a template of the level's characters, with its top-left corner at (x, y).
void stamp(Canvas& canvas, const Template& piece, int x, int y);

}  // namespace troupe::generators
