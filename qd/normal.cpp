#include "qd/normal.hpp"

#include <array>
#include <cmath>
#include <cstdint>

#include "qd/portable_math.hpp"

namespace troupe::qd {
namespace {

// The ziggurat of Marsaglia and Tsang (2000): 256 layers of equal area cover the density, the lowest with the tail.
constexpr std::uint32_t kLayers = 256;
constexpr double kTailStart = 3.6541528853610088;
constexpr double kLayerArea = 0.00492867323397466;

double density(double x) { return portable::exp(-x * x / 2); }

class Ziggurat {
public:
    Ziggurat() {
        width_[0] = kLayerArea / density(kTailStart);
        width_[1] = kTailStart;
        floor_[1] = density(kTailStart);
        for (std::uint32_t layer = 2; layer < kLayers; ++layer) {
            floor_[layer] = floor_[layer - 1] + kLayerArea / width_[layer - 1];
            width_[layer] = std::sqrt(-2 * portable::log(floor_[layer]));
        }
        floor_[kLayers] = 1;
    }

    double draw(Random& random) const {
        for (;;) {
            // Separate bits choose the layer and the place in it, so that the two are independent.
            const std::uint32_t bits = random.bits();
            const std::uint32_t layer = bits >> 24;
            const double x = static_cast<std::int32_t>(bits << 8 | 0x80) * 0x1p-31 * width_[layer];
            if (std::abs(x) < width_[layer + 1]) [[likely]]
                return x;
            if (layer == 0) return std::copysign(tail(Random(random.seed())), x);
            if (floor_[layer] + random.uniform() * (floor_[layer + 1] - floor_[layer]) < density(x)) return x;
        }
    }

private:
    static double tail(Random random) {
        for (;;) {
            const double beyond = -portable::log(1 - random.uniform()) / kTailStart;
            if (-2 * portable::log(1 - random.uniform()) > beyond * beyond) return kTailStart + beyond;
        }
    }

    std::array<double, kLayers + 1> width_{};
    std::array<double, kLayers + 1> floor_{};
};

const Ziggurat& ziggurat() {
    static const Ziggurat table;
    return table;
}

}  // namespace

double normal(Random& random) { return ziggurat().draw(random); }

// Inlining the draw keeps the generator in a register.
[[gnu::flatten]] void add_noise(std::span<double> values, double sigma, Random& random) {
    const Ziggurat& table = ziggurat();
    Random own = random;
    for (double& value : values) value += sigma * table.draw(own);
    random = own;
}

}  // namespace troupe::qd
