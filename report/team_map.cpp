#include "report/team_map.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/names.hpp"
#include "experiments/search/features.hpp"
#include "report/lanes.hpp"
#include "report/table.hpp"

namespace troupe::report {
namespace {

/// One direction of the map.
struct Side {
    std::optional<std::size_t> feature;  ///< none for the single lane of a map with one feature
    std::string name;
    std::vector<Lane> lanes;

    [[nodiscard]] std::int64_t cell_of(const Elite& elite) const { return feature ? elite.cell[*feature] : 0; }
};

Side side_of(std::span<const Feature> features, std::size_t feature, std::span<const Elite> elites) {
    if (feature >= features.size()) return {.lanes = {Lane{}}};
    Side side{.feature = feature, .name = printable(features[feature].name)};
    std::set<std::int64_t> occupied;
    std::vector<double> values;
    for (const Elite& elite : elites) {
        occupied.insert(elite.cell[feature]);
        if (feature < elite.features.size()) values.push_back(elite.features[feature]);
    }
    side.lanes = lanes_over(axis_of(features[feature]), occupied, values);
    return side;
}

/// What stands at each occupied (column, row).
using Marks = std::map<std::pair<std::int64_t, std::int64_t>, std::string>;

Marks marks_of(const Side& across, const Side& up, std::span<const Elite> elites) {
    std::map<Marks::key_type, std::vector<const Elite*>> places;
    for (const Elite& elite : elites) places[{across.cell_of(elite), up.cell_of(elite)}].push_back(&elite);
    Marks marks;
    for (const auto& [place, sharers] : places) {
        const Elite& fittest = **std::ranges::max_element(sharers, {}, &Elite::objective);
        marks[place] = fmt::format("{}{}{}", fittest.id, fittest.is_doubtful() ? "?" : "",
                                   sharers.size() == 1 ? "" : fmt::format("+{}", sharers.size() - 1));
    }
    return marks;
}

/// Some neighbouring columns of the map, each `width` wide, with all its rows.
std::string draw_band(std::span<const Lane> columns, const Side& up, const Marks& marks, std::size_t width) {
    std::vector<Row> rows;
    for (auto lane = up.lanes.rbegin(); lane != up.lanes.rend(); ++lane) {
        Row& row = rows.emplace_back(Row{lane->label(), "|"});
        for (const Lane& column : columns) {
            const auto mark = marks.find({column.cell, lane->cell});
            const bool in_gap = column.cell == kGap || lane->cell == kGap;
            const std::string empty = in_gap ? "" : ".";
            row.push_back(mark == marks.end() ? empty : mark->second);
        }
    }

    Row rule{"  ", "+"};
    Row from{"", ""};
    Row to{"to", ""};
    for (const Lane& column : columns) {
        rule.emplace_back(width, '-');
        from.push_back(column.from);
        to.push_back(column.to);
    }
    rows.insert(rows.end(), {rule, from});
    if (std::ranges::count(columns, "", &Lane::to) < std::ssize(columns)) rows.push_back(to);
    return table(rows, false, 1);
}

std::vector<std::string> draw_bands(const Side& across, const Side& up, std::span<const Elite> elites,
                                    std::size_t columns) {
    const Marks marks = marks_of(across, up, elites);
    std::size_t width = 0;
    for (const auto& [place, mark] : marks) width = std::max(width, mark.size());
    for (const Lane& lane : across.lanes) width = std::max({width, lane.from.size(), lane.to.size()});
    std::size_t margin = 4;  // "to |"
    for (const Lane& lane : up.lanes) margin = std::max(margin, lane.label().size() + 2);
    const std::size_t fitting = std::max<std::size_t>(1, (std::max(columns, margin) - margin) / (width + 1));

    std::vector<std::string> bands;
    for (std::span<const Lane> rest = across.lanes; !rest.empty();) {
        const std::size_t count = std::min(fitting, rest.size());
        std::string& band = bands.emplace_back(up.feature ? up.name + '\n' : "");
        band += draw_band(rest.first(count), up, marks, width);
        if (across.feature) band += std::string(margin + 1, ' ') + across.name + '\n';
        rest = rest.subspan(count);
    }
    return bands;
}

std::string legend(std::span<const Feature> features, std::span<const Elite> elites) {
    std::set<qd::Cell> cells;
    for (const Elite& elite : elites) cells.insert(elite.cell);
    if (cells.size() < elites.size()) return "Each number is the id of the fittest elite there; +N counts more.\n";
    if (features.size() <= 2) return "Each number is the id of an elite.\n";
    std::string others;
    for (const Feature& feature : features.subspan(2)) others += (others.empty() ? "" : ", ") + printable(feature.name);
    return fmt::format("Each number is the id of the fittest elite there; +N counts more that differ in {}.\n", others);
}

}  // namespace

std::string team_map(std::span<const Feature> features, std::span<const Elite> elites, std::size_t columns) {
    if (elites.empty()) return "";
    const Side first = side_of(features, 0, elites);
    const Side second = side_of(features, 1, elites);
    const std::vector<std::string> upright = draw_bands(first, second, elites, columns);
    const std::vector<std::string> turned = draw_bands(second, first, elites, columns);

    std::string text;
    for (const std::string& band : turned.size() < upright.size() ? turned : upright) text += band + '\n';
    const bool has_doubt = std::ranges::any_of(elites, &Elite::is_doubtful);
    return text + legend(features, elites) + (has_doubt ? "A ? marks one that may well belong in another cell.\n" : "");
}

}  // namespace troupe::report
