#pragma once

#include <cmath>

namespace troupe::vgdl {

/// A direction or a velocity. x grows rightwards and y downwards.
struct Vec {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec a, Vec b) = default;
};

inline constexpr Vec kZero{0, 0}, kUp{0, -1}, kLeft{-1, 0}, kDown{0, 1}, kRight{1, 0};
/// VGDL's NIL: no direction has been chosen yet.
inline constexpr Vec kUnchosen{-1, -1};

}  // namespace troupe::vgdl
