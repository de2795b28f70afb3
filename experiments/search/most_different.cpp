#include "experiments/search/most_different.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "qd/portable_math.hpp"

namespace troupe {
namespace {

using Point = std::vector<double>;

std::vector<Point> scaled_means(const Roster& roster, const std::vector<const Elite*>& elites) {
    std::vector<Point> points(elites.size());
    for (std::size_t statistic = 0; statistic < roster.statistics.size(); ++statistic) {
        // The ticks of last events follow the length of the game, which would count many times over.
        if (roster.statistics[statistic].starts_with("last_")) continue;
        const auto mean = [statistic](const Elite& elite) { return elite.stats[statistic].mean; };
        const auto [lowest, highest] = std::ranges::minmax_element(roster.elites, {}, mean);
        const double spread = mean(*highest) - mean(*lowest);
        if (spread == 0) continue;
        for (std::size_t i = 0; i < elites.size(); ++i) points[i].push_back(mean(*elites[i]) / spread);
    }
    return points;
}

double squared_distance(const Point& one, const Point& other) {
    double sum = 0;
    for (std::size_t i = 0; i < one.size(); ++i) sum += (one[i] - other[i]) * (one[i] - other[i]);
    return sum;
}

std::pair<std::size_t, std::size_t> farthest_pair(const std::vector<Point>& points, const std::vector<double>& trust) {
    std::pair<std::size_t, std::size_t> pair;
    double widest = 0;
    for (std::size_t one = 0; one < points.size(); ++one) {
        for (std::size_t other = one + 1; other < points.size(); ++other) {
            if (const double distance = trust[one] * trust[other] * squared_distance(points[one], points[other]);
                distance > widest) {
                widest = distance;
                pair = {one, other};
            }
        }
    }
    return pair;
}

}  // namespace

std::vector<Elite> most_different(const Roster& roster, std::span<const Elite> among, std::size_t count) {
    if (among.empty()) return {};
    std::vector<const Elite*> elites;
    for (const Elite& elite : among) elites.push_back(&elite);
    std::ranges::sort(elites, {}, &Elite::id);
    const std::vector<Point> points = scaled_means(roster, elites);

    std::vector<double> trust;  // by which squared distances count
    for (const Elite* elite : elites) trust.push_back(qd::portable::pow(elite->confidence.value_or(1), 4));

    const auto [one, other] = farthest_pair(points, trust);
    std::size_t next = elites[other]->objective > elites[one]->objective ? other : one;
    std::vector<double> gaps(elites.size(), std::numeric_limits<double>::infinity());  // to the nearest chosen
    std::vector<Elite> chosen;
    while (chosen.size() < std::min(count, elites.size())) {
        chosen.push_back(*elites[next]);
        for (std::size_t i = 0; i < gaps.size(); ++i)
            gaps[i] = std::min(gaps[i], trust[i] * squared_distance(points[i], points[next]));
        gaps[next] = -1;  // below that of an elite that plays exactly like it
        next = std::ranges::max_element(gaps) - gaps.begin();
    }
    return chosen;
}

}  // namespace troupe
