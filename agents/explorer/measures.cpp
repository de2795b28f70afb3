#include "agents/explorer/measures.hpp"

#include <cmath>
#include <numeric>

#include "games/terrain/geometry.hpp"

namespace troupe::explorer {
namespace {

double percent(std::size_t part, std::size_t whole) {
    return whole == 0 ? 0 : 100 * static_cast<double>(part) / static_cast<double>(whole);
}

double novelty_spread(const Trail& trail, double total) {
    const auto entered = static_cast<double>(trail.entries.size());
    const double mean = total / entered;
    double squares = 0;
    for (std::size_t region = 0; region < trail.ticks.size(); ++region) {
        if (trail.ticks[region] > 0) squares += (trail.novelty[region] - mean) * (trail.novelty[region] - mean);
    }
    return std::sqrt(squares / entered);
}

double t90(const Trail& trail) {
    const std::size_t nine_tenths = (9 * trail.entries.size() + 9) / 10;
    return static_cast<double>(trail.entries[nine_tenths - 1]) / kTicksPerSecond;
}

double mean_coverage(const Trail& trail) {
    std::size_t covered = 0;  // regions, summed over ticks
    for (const int entry : trail.entries) covered += trail.path.size() - static_cast<std::size_t>(entry);
    return percent(covered, trail.path.size() * trail.ticks.size());
}

}  // namespace

const std::vector<std::string>& statistic_names() {
    static const std::vector<std::string> names{"coverage",      "inspection", "novelty", "novelty_spread", "t90",
                                                "mean_coverage", "seen",       "height",  "light",          "distance"};
    return names;
}

std::vector<double> measure(const Ground& ground, const Trail& trail) {
    const terrain::World& world = ground.world();
    double height = 0;
    double light = 0;
    double distance = 0;
    terrain::Point before = trail.path.front();
    for (const terrain::Point at : trail.path) {
        height += world.height(at);
        light += world.light(at);
        distance += length(at - before);
        before = at;
    }
    const auto ticks = static_cast<double>(trail.path.size());
    const std::size_t objects = world.layout().objects.size();
    const double novelty = std::accumulate(trail.novelty.begin(), trail.novelty.end(), 0.0);
    return {percent(trail.entries.size(), trail.ticks.size()),
            percent(trail.visited.size(), objects),
            novelty,
            novelty_spread(trail, novelty),
            t90(trail),
            mean_coverage(trail),
            percent(trail.seen.size(), objects),
            height / ticks,
            light / ticks,
            distance};
}

}  // namespace troupe::explorer
