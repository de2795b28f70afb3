#include <algorithm>

#include "games/terrain/geometry.hpp"
#include "heuristics/metrics/motives.hpp"

namespace troupe::explorer::motives {
namespace {

using terrain::Object;
using terrain::World;

constexpr double kAgentRadius = 0.5;
constexpr double kSampleSpacing = 2;

/// The share of the area in view that an object hides.
double hidden_share(const Settings& settings, double r, double distance) {
    const auto [umbra, penumbra] = shadow(r, distance, settings.view);
    const double in_view = settings.view * settings.view * settings.fov * terrain::kRadiansPerDegree / 2;
    return std::min(1.0, (umbra + penumbra) / in_view);
}

terrain::Line samples(const View& view, const Ray& ray) {
    return {view.at, kSampleSpacing * ray.direction, static_cast<int>(ray.length / kSampleSpacing)};
}

}  // namespace

Shadow shadow(double r, double distance, double view) {
    const double d = std::max(1.0, distance);
    const double depth = std::max(0.0, view - d);
    const double umbra_depth = r >= kAgentRadius ? depth : std::min(depth, r * d / (kAgentRadius - r));
    const double umbra = umbra_depth * (2 * r + umbra_depth * (r - kAgentRadius) / d);
    return {umbra, depth * (2 * r + depth * (r + kAgentRadius) / d) - umbra};
}

Metric anticipation_of_direction(const World&, const Settings&) {
    return {.direction = [](const View& view, const Ray& ray) {
        return ray.hit ? hidden_share(view.settings, ray.hit->r, length(ray.hit->at - view.at)) : 0.0;
    }};
}

Metric light_and_shadow(const World&, const Settings&) {
    return {.direction = [](const View& view, const Ray& ray) {
        const terrain::Line line = samples(view, ray);
        double sum = 0;
        view.world.light_along(line, [&](double light) { sum += light; });
        return sum / std::max(line.count, 1);
    }};
}

Metric elevation(const World&, const Settings&) {
    return {.direction = [](const View& view, const Ray& ray) {
        constexpr double kFullRise = 10;
        const double here = view.world.height(view.at);
        double rise = 0;
        view.world.heights_along(samples(view, ray), [&](double height) { rise = std::max(rise, height - here); });
        return std::min(1.0, rise / kFullRise);
    }};
}

Metric openness(const World&, const Settings&) {
    return {.direction = [](const View& view, const Ray& ray) { return ray.open / view.settings.view; }};
}

Metric anticipation_of_object(const World&, const Settings&) {
    return {.object = [](const View& view, const Sight& sight) {
        return hidden_share(view.settings, sight.object.r, sight.distance);
    }};
}

Metric large_object(const World&, const Settings&) {
    return {.object = [](const View& view, const Sight& sight) { return sight.object.size() / view.largest; }};
}

Metric simple(const World&, const Settings&) {
    return {.object = [](const View&, const Sight&) { return 1.0; }};
}

Metric group(const World&, const Settings&) {
    return {.object = [](const View& view, const Sight& sight) {
        constexpr double kGap = 2;
        constexpr double kFullGroup = 10;
        int others = 0;
        view.world.index().near(sight.object.at, sight.object.r + kGap, [&](std::uint32_t id, const Object&) {
            if (id != sight.id && !view.visited(id)) ++others;
        });
        return std::min(1.0, others / kFullGroup);
    }};
}

}  // namespace troupe::explorer::motives
