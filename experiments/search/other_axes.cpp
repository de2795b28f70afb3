#include "experiments/search/other_axes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "experiments/search/features.hpp"

namespace troupe {
namespace {

[[noreturn]] void refuse(std::string_view axis, std::string_view problem) {
    throw InputError(fmt::format("--axes: {}: {}", in_quotes(axis), problem));
}

Feature read_axis(const std::string& text, const std::vector<std::string>& statistics) {
    constexpr std::string_view kForms = "write NAME, NAME:MIN:MAX or NAME:MIN:MAX:BUCKET, as in wins,kills:0:6:1";
    std::vector<std::string> parts;
    boost::split(parts, text, [](char letter) { return letter == ':'; });
    if (parts.size() == 2 || parts.size() > 4) refuse(text, kForms);
    const std::string name = trimmed(parts[0]);
    const std::optional<std::size_t> place = find_name(name, statistics);
    if (!place) throw InputError("--axes: " + unknown_name("statistic", name, statistics));

    std::vector<double> numbers;
    for (const std::string& part : std::span(parts).subspan(1)) {
        const std::optional<double> number = to_real(part);
        if (!number) refuse(text, kForms);
        if (std::abs(*number) > kLargestBound)
            refuse(text, fmt::format("expected numbers from -{0} to {0}", kLargestBound));
        numbers.push_back(*number);
    }
    Feature feature{.name = statistics[*place]};
    if (numbers.empty()) return feature;
    if (numbers[0] >= numbers[1]) refuse(text, "the minimum must be below the maximum");
    feature.min = numbers[0];
    feature.max = numbers[1];
    if (numbers.size() == 2) return feature;
    if (numbers[2] < 1 || std::ranges::any_of(numbers, [](double number) { return number != std::floor(number); })) {
        refuse(text, "with a bucket size all three numbers are whole, and the size is at least 1");
    }
    feature.bucket = static_cast<std::int64_t>(numbers[2]);
    return feature;
}

Feature fitted(const Feature& feature, const Roster& roster) {
    const auto own = std::ranges::find(roster.features, feature.name, &Feature::name);
    if (!feature.min && own != roster.features.end()) return *own;

    const std::size_t statistic = place_of("statistic", feature.name, roster.statistics);
    std::vector<Summary> seen;
    for (const Elite& elite : roster.elites) {
        Summary& summary = seen.emplace_back(elite.stats[statistic]);
        summary.sd = summary.standard_error(elite.games);  // these means are final, so they need little room
    }
    return completed(feature, {}, seen);  // without a level, the games that were seen give the limits
}

}  // namespace

std::vector<Feature> parse_axes(std::string_view text, const Roster& roster) {
    std::vector<Feature> axes;
    for (const std::string& part : comma_parts(text)) {
        const Feature feature = read_axis(part, roster.statistics);
        if (std::ranges::count(axes, feature.name, &Feature::name) > 0) refuse(feature.name, "it is listed twice");
        axes.push_back(fitted(feature, roster));
    }
    return axes;
}

std::vector<Feature> all_axes(const Roster& roster) {
    std::vector<Feature> axes = roster.features;
    for (const std::string& name : roster.statistics) {
        if (std::ranges::count(axes, name, &Feature::name) == 0) axes.push_back(fitted({.name = name}, roster));
    }
    return axes;
}

std::vector<Elite> on_axes(const Roster& roster, std::vector<Elite> elites, std::span<const Feature> axes) {
    using Rank = std::pair<double, std::uint64_t>;  // the lowest keeps the cell
    const auto rank = [](const Elite& elite) { return Rank{-elite.objective, elite.id}; };
    std::map<qd::Cell, Rank> keepers;
    for (Elite& elite : elites) {
        if (!std::ranges::equal(axes, roster.features) || !roster.centroids.empty()) {
            elite.confidence.reset();  // it is of other cells
            elite.beliefs.clear();
        }
        elite.cell.clear();
        elite.features.clear();
        for (const Feature& axis : axes) {
            const double mean = elite.stats[place_of("statistic", axis.name, roster.statistics)].mean;
            elite.features.push_back(mean);
            elite.cell.push_back(qd::cell_of(axis_of(axis), mean));
        }
        Rank& keeper = keepers.try_emplace(elite.cell, rank(elite)).first->second;
        keeper = std::min(keeper, rank(elite));
    }
    std::erase_if(elites, [&](const Elite& elite) { return keepers.at(elite.cell) != rank(elite); });
    return elites;
}

}  // namespace troupe
