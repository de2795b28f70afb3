#include "report/lanes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "experiments/search/features.hpp"

namespace troupe::report {
namespace {

constexpr std::int64_t kLongestEmptyRun = 3;
constexpr std::int64_t kMostCellsInFull = 32;

Lane lane_of(const qd::Axis& axis, std::int64_t cell) {
    const std::int64_t last = qd::cell_count(axis) - 1;
    const bool whole = std::holds_alternative<qd::Buckets>(axis);
    // The boundaries of a log scale are not round numbers.
    const auto rounded = [is_log = !whole && std::get<qd::Bins>(axis).logarithmic](double value) {
        const double unit = is_log ? std::pow(10, std::floor(std::log10(value)) - 2) : 0;
        return is_log ? std::round(value / unit) * unit : value;
    };
    const auto show = [&](double value) {
        return whole ? fmt::format("{:.0f}", value) : fmt::format("{:g}", rounded(value));
    };
    if (last == 0) return {cell, "all"};
    if (cell == last) return {cell, ">=" + show(qd::start_of(axis, cell))};

    const std::string end = show(qd::start_of(axis, cell + 1) - (whole ? 1 : 0));
    if (cell == 0) return {cell, (whole ? "<=" : "<") + end};
    const std::string start = show(qd::start_of(axis, cell));
    return {cell, start, start == end ? "" : end};
}

/// By Roster::elites. On the team's own axes the archive has the last word.
std::vector<std::int64_t> cells_on(const Roster& roster, const Feature& feature) {
    const std::vector<Feature>& own = roster.features;
    const auto place = static_cast<std::size_t>(std::ranges::find(own, feature) - own.begin());
    const std::size_t statistic = place_of("statistic", feature.name, roster.statistics);
    std::vector<std::int64_t> cells;
    for (const Elite& elite : roster.elites) {
        cells.push_back(place < own.size() ? elite.cell[place]
                                           : qd::cell_of(axis_of(feature), elite.stats[statistic].mean));
    }
    return cells;
}

}  // namespace

std::vector<Lane> lanes_over(const qd::Axis& axis, const std::set<std::int64_t>& occupied) {
    std::vector<Lane> lanes;
    std::int64_t next = occupied.empty() ? 0 : *occupied.begin();
    for (const std::int64_t cell : occupied) {
        if (cell - next > kLongestEmptyRun) {
            lanes.push_back({kGap, "..."});
            next = cell;
        }
        for (; next <= cell; ++next) lanes.push_back(lane_of(axis, next));
    }
    return lanes;
}

MapAxis map_axis(const Roster& roster, const Feature& feature) {
    const qd::Axis axis = axis_of(feature);
    const std::vector<std::int64_t> cells = cells_on(roster, feature);
    std::set<std::int64_t> shown(cells.begin(), cells.end());
    if (const std::int64_t count = qd::cell_count(axis); count <= kMostCellsInFull) {
        for (std::int64_t cell = 0; cell < count; ++cell) shown.insert(cell);
    }
    if (shown.empty()) shown.insert(0);

    MapAxis map{.name = feature.name, .lanes = lanes_over(axis, shown)};
    std::map<std::int64_t, std::size_t> places;
    for (std::size_t place = 0; place < map.lanes.size(); ++place) places[map.lanes[place].cell] = place;
    for (const std::int64_t cell : cells) map.places.push_back(places.at(cell));
    return map;
}

}  // namespace troupe::report
