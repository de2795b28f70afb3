#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

/// The C library's exp, log and pow differ in their last bit between platforms, and between CPUs with and without fused
/// multiply-add. A search amplifies that bit. These use only operations that IEEE 754 rounds exactly.
namespace troupe::qd::portable {

/// For |x| < 700.
[[nodiscard]] inline double exp(double x) {
    const double twos = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - twos * std::numbers::ln2;
    double sum = 1;
    for (int term = 13; term >= 1; --term) sum = 1 + sum * (rest / term);
    return std::ldexp(sum, static_cast<int>(twos));
}

/// For finite x > 0, by the series of the inverse hyperbolic tangent.
[[nodiscard]] inline double log(double x) {
    int twos = 0;
    const double fraction = std::frexp(x, &twos);
    const double ratio = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int odd = 35; odd >= 1; odd -= 2) sum = 1.0 / odd + sum * ratio * ratio;
    return 2 * ratio * sum + twos * std::numbers::ln2;
}

[[nodiscard]] constexpr double pow(double base, std::uint64_t exponent) {
    double product = 1;
    for (; exponent > 0; exponent /= 2, base *= base) {
        if (exponent % 2 == 1) product *= base;
    }
    return product;
}

}  // namespace troupe::qd::portable
