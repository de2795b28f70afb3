#include "qd/genome_space.hpp"

#include <algorithm>
#include <stdexcept>

namespace troupe::qd {

GenomeSpace box_space(const Genome& lower, const Genome& upper) {
    const auto is_range = [](double from, double to) { return from < to && std::isfinite(to - from); };
    if (lower.empty() || !std::ranges::equal(lower, upper, is_range))
        throw std::invalid_argument("each gene needs finite bounds, with the lower below the upper");

    GenomeSpace space{.lower = lower, .upper = upper, .is_typeable = false};
    space.locate = [=](Genome genome) {
        for (std::size_t i = 0; i < lower.size(); ++i) genome[i] = (genome.at(i) - lower[i]) / (upper[i] - lower[i]);
        return genome;
    };
    space.genome_at = [=](std::vector<double> place) {
        for (std::size_t i = 0; i < lower.size(); ++i) place[i] = std::lerp(lower[i], upper[i], place.at(i));
        return place;
    };
    space.draw = [genes = lower.size(), genome_at = space.genome_at](Random& random) {
        std::vector<double> place(genes);
        std::ranges::generate(place, [&] { return random.uniform(); });
        return genome_at(place);
    };
    return space;
}

}  // namespace troupe::qd
