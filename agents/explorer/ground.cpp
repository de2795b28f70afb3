#include "agents/explorer/ground.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "agents/explorer/detail/walker.hpp"
#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe::explorer {
namespace {

void check(const Settings& settings) {
    const auto within = [](const char* name, double value, double most) {
        if (value > 0 && value <= most) return;
        throw InputError(fmt::format("{} is {:g}, but must be above 0 and at most {:g}", name, value, most));
    };
    constexpr double kLongest = 1e6;
    within("view", settings.view, kLongest);
    within("fov", settings.fov, 360);
    within("fan", settings.fan, 360);
    within("speed", settings.speed, kLongest);
    within("seconds", settings.seconds, kLongest);
}

std::size_t regions_along(int side) { return static_cast<std::size_t>(std::ceil(side / kRegionSide)); }

}  // namespace

Ground::Ground(std::shared_ptr<const terrain::World> world, Settings settings, std::vector<std::string> metric_names,
               std::span<const MetricKind> known)
    : world_(std::move(world)),
      settings_(std::move(settings)),
      names_(std::move(metric_names)),
      columns_(regions_along(world_->layout().width)),
      rows_(regions_along(world_->layout().depth)) {
    check(settings_);
    for (const std::string& name : names_)
        metrics_.push_back(known[place_of("metric", name, names_of(known))].make(*world_, settings_));
}

std::size_t Ground::region(terrain::Point at) const {
    const auto place = [](double along, std::size_t count) {
        return std::min(static_cast<std::size_t>(along / kRegionSide), count - 1);
    };
    return place(at.z, rows_) * columns_ + place(at.x, columns_);
}

Trail Ground::roam(const Explorer& explorer, std::size_t spawn, Seed seed) const {
    const std::vector<terrain::Point>& spawns = world_->layout().spawns;
    if (spawn >= spawns.size()) throw std::invalid_argument(fmt::format("there is no spawn {}", spawn));
    std::span<const double> weights;
    if (!explorer.random) {
        weights = explorer.weights;
        if (weights.size() != metrics_.size() ||
            !std::ranges::all_of(weights, [](double w) { return std::isfinite(w); })) {
            throw std::invalid_argument(fmt::format("an explorer needs {} finite weights", metrics_.size()));
        }
    }

    const int ticks = settings_.seconds * kTicksPerSecond;
    Trail trail;
    trail.path.reserve(static_cast<std::size_t>(ticks));
    trail.ticks.resize(columns_ * rows_);
    trail.novelty.resize(columns_ * rows_);

    thread_local detail::Memory memory;
    detail::Senses senses(*world_, settings_, memory, trail);
    const detail::Interests interests(settings_, metrics_, weights);
    detail::Walker walker(*world_, settings_, spawns[spawn], seed);
    for (int tick = 0; tick < ticks; ++tick) {
        const std::size_t here = region(walker.pose().at);
        trail.novelty[here] += senses.look(walker.pose(), tick);
        trail.path.push_back(walker.pose().at);
        if (trail.ticks[here]++ == 0) trail.entries.push_back(tick);

        if (tick % detail::kTicksPerDecision == 0) {
            if (explorer.random) {
                walker.wander();
            } else {
                walker.follow(interests.map(senses));
            }
        }
        walker.step();
    }
    return trail;
}

}  // namespace troupe::explorer
