#include "report/lanes.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "core/text.hpp"
#include "experiments/search/features.hpp"

namespace troupe::report {
namespace {

constexpr std::int64_t kLongestEmptyRun = 3;
constexpr std::int64_t kMostCellsInFull = 32;

/// Where a cell after the first begins. Buckets round a value first, so theirs lie at the halves.
/// Others are seldom round numbers, and are shortened as far as that takes them past none of the `values`.
std::string boundary(const qd::Axis& axis, std::int64_t cell, std::span<const double> values) {
    constexpr int kMostDigitsAdded = 5;
    constexpr double kArithmeticError = 1e-10;
    const auto show = [](double number) { return fmt::format("{:.15g}", number + 0.0); };  // never -0
    const double exact = qd::span_of(axis, cell).first;
    const auto* const bins = std::get_if<qd::Bins>(&axis);
    if (bins == nullptr) return show(exact);

    const double width = exact - qd::start_of(axis, cell - 1);
    if (width <= 0) return show(exact);  // the cells are finer than numbers of that size
    const auto is_true = [&](double shown) {
        const auto is_passed = [&](double value) { return (value < shown) != (qd::cell_of(axis, value) < cell); };
        return std::ranges::none_of(values, is_passed);
    };
    const double first_digit = std::floor(std::log10(width)) - (bins->logarithmic ? 2 : 3);
    for (int added = 0; added <= kMostDigitsAdded; ++added) {
        const double unit = std::pow(10, first_digit - added);
        for (const double units : {std::round(exact / unit), std::floor(exact / unit), std::ceil(exact / unit)}) {
            // A mean that falls short of a round boundary by an error of arithmetic is on it.
            const bool is_exact = std::abs(units * unit - exact) <= kArithmeticError * width;
            std::string text = show(units * unit);
            if (is_exact || is_true(to_real(text).value_or(exact))) return text;
        }
    }
    return show(exact);
}

Lane lane_of(const qd::Axis& axis, std::int64_t cell, std::span<const double> values) {
    const std::int64_t last = qd::cell_count(axis) - 1;
    if (last == 0) return {cell, "all"};
    if (cell == 0) return {cell, "<" + boundary(axis, 1, values)};
    if (cell == last) return {cell, ">=" + boundary(axis, cell, values)};
    return {cell, boundary(axis, cell, values), boundary(axis, cell + 1, values)};
}

/// By Roster::elites. On the team's own axes the archive has the last word.
std::vector<std::int64_t> cells_on(const Roster& roster, const Feature& feature) {
    const std::vector<Feature>& own = roster.features;
    const auto place = static_cast<std::size_t>(std::ranges::find(own, feature) - own.begin());
    const std::size_t statistic = place_of("statistic", feature.name, roster.statistics);
    std::vector<std::int64_t> cells;
    for (const Elite& elite : roster.elites) {
        cells.push_back(place < own.size() && roster.centroids.empty()
                            ? elite.cell[place]
                            : qd::cell_of(axis_of(feature), elite.stats[statistic].mean));
    }
    return cells;
}

}  // namespace

std::vector<Lane> lanes_over(const qd::Axis& axis, const std::set<std::int64_t>& occupied,
                             std::span<const double> values) {
    std::vector<Lane> lanes;
    std::int64_t next = occupied.empty() ? 0 : *occupied.begin();
    for (const std::int64_t cell : occupied) {
        if (cell - next > kLongestEmptyRun) {
            lanes.push_back({kGap, "..."});
            next = cell;
        }
        for (; next <= cell; ++next) lanes.push_back(lane_of(axis, next, values));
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

    const std::size_t statistic = place_of("statistic", feature.name, roster.statistics);
    std::vector<double> means;
    for (const Elite& elite : roster.elites) means.push_back(elite.stats[statistic].mean);

    MapAxis map{.name = feature.name, .lanes = lanes_over(axis, shown, means)};
    std::map<std::int64_t, std::size_t> places;
    for (std::size_t place = 0; place < map.lanes.size(); ++place) places[map.lanes[place].cell] = place;
    for (const std::int64_t cell : cells) map.places.push_back(places.at(cell));
    return map;
}

}  // namespace troupe::report
