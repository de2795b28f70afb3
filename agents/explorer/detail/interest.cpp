#include "agents/explorer/detail/interest.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace troupe::explorer::detail {
namespace {

using terrain::Point;

constexpr double kMiddle = kSlots / 2.0;

/// A ray that has met nothing yet.
Ray open_ray(const View& view, Point direction) {
    double length = view.settings.view;
    const auto stop_at_edge = [&](double at, double pace, int side) {
        if (pace != 0) length = std::min(length, ((pace > 0 ? side : 0) - at) / pace);
    };
    stop_at_edge(view.at.x, direction.x, view.world.layout().width);
    stop_at_edge(view.at.z, direction.z, view.world.layout().depth);
    return {direction, length, length};
}

/// Stops each ray at the first unvisited disc that it enters.
void cast(const Senses& senses, std::array<Ray, kSlots>& rays) {
    const View& view = senses.view();
    const bool convex = view.settings.fan <= 180;
    for (const auto& [object, id, known] : senses.nearby()) {
        const Point to = object.at - view.at;
        const double r = object.r;
        if (convex && (cross(rays.front().direction, to) < -r || cross(rays.back().direction, to) > r)) continue;
        if (known == Memory::Known::visited || dot(to, to) <= r * r) continue;
        for (Ray& ray : rays) {
            const double aside = cross(ray.direction, to);
            if (std::abs(aside) > r) continue;
            const double rim = dot(ray.direction, to) - std::sqrt(r * r - aside * aside);
            if (rim < 0 || rim > ray.open) continue;
            ray.open = rim;
            ray.hit = &view.world.layout().objects[id];
        }
    }
}

}  // namespace

std::size_t slot_of(double bearing, double fan) {
    // An object that the explorer walks towards is on the border of two slots, where rounding must not choose.
    constexpr double kRounding = 1e-9;
    return static_cast<std::size_t>(std::clamp(kSlots * bearing / fan + kMiddle + kRounding, 0.0, kSlots - 1.0));
}

Interests::Interests(const Settings& settings, std::span<const Metric> metrics, std::span<const double> weights) {
    for (std::size_t k = 0; k < kSlots; ++k) {
        turns_[k] = terrain::direction((static_cast<double>(k) + 0.5 - kMiddle) * settings.fan / kSlots);
    }
    for (std::size_t m = 0; m < weights.size(); ++m) {
        if (weights[m] == 0) continue;
        if (metrics[m].direction) of_directions_.push_back({&metrics[m], weights[m]});
        if (metrics[m].object) of_objects_.push_back({&metrics[m], weights[m]});
    }
}

InterestMap Interests::map(const Senses& senses) const {
    InterestMap slots;
    for (std::size_t k = 0; k < kSlots; ++k) slots[k].direction = turned(senses.pose().heading, turns_[k]);
    if (!of_directions_.empty()) score_directions(senses, slots);
    if (!of_objects_.empty()) score_objects(senses, slots);
    return slots;
}

void Interests::score_directions(const Senses& senses, InterestMap& map) const {
    std::array<Ray, kSlots> rays;
    for (std::size_t k = 0; k < kSlots; ++k) rays[k] = open_ray(senses.view(), map[k].direction);
    cast(senses, rays);
    for (const auto& [metric, weight] : of_directions_) {
        for (std::size_t k = 0; k < kSlots; ++k) map[k].interest += weight * metric->direction(senses.view(), rays[k]);
    }
}

void Interests::score_objects(const Senses& senses, InterestMap& map) const {
    const View& view = senses.view();
    using Rank = std::tuple<double, double, std::uint32_t>;  // the least wins: −score, distance, id
    std::array<Rank, kSlots> best{};
    for (const auto& [object, id, known] : senses.nearby()) {
        const Point to = object.at - view.at;
        if (!senses.in_view(to) || known == Memory::Known::visited) continue;
        const Sight sight{id, view.world.layout().objects[id], length(to)};
        double score = 0;
        for (const auto& [metric, weight] : of_objects_) score += weight * metric->object(view, sight);

        const std::size_t k = slot_of(bearing(senses.pose().heading, to), view.settings.fan);
        map[k].interest += score;
        if (const Rank rank{-score, sight.distance, id}; score > 0 && rank < best[k]) {
            best[k] = rank;
            map[k].object = &sight.object;
        }
    }
}

}  // namespace troupe::explorer::detail
