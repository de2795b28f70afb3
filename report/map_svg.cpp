#include "report/map_svg.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "core/json/reader.hpp"
#include "experiments/search/archive_file.hpp"
#include "report/lanes.hpp"
#include "report/svg.hpp"

namespace troupe::report {
namespace {

using Anchor = Svg::Anchor;

constexpr double kRowHeight = 28;
constexpr double kPadding = 8;
constexpr double kLine = 1.25 * kFontSize;

struct Cell {
    const Elite* fittest = nullptr;
    std::size_t others = 0;
    bool is_marked = false;  ///< as doubtful

    [[nodiscard]] std::string label() const {
        return fmt::format("{}{}{}", fittest->id, is_marked ? "?" : "", others == 0 ? "" : fmt::format("+{}", others));
    }
};

/// By column and row.
using Cells = std::map<std::pair<std::size_t, std::size_t>, Cell>;

Cells cells_of(const Roster& roster, const MapAxis& across, const MapAxis& up) {
    const auto rank = [](const Elite& elite) { return std::pair(-elite.objective, elite.id); };
    Cells cells;
    for (std::size_t i = 0; i < roster.elites.size(); ++i) {
        const Elite& elite = roster.elites[i];
        const auto [place, is_new] = cells.try_emplace({across.places[i], up.places[i]}, Cell{&elite});
        if (is_new) continue;
        ++place->second.others;
        if (rank(elite) < rank(*place->second.fittest)) place->second.fittest = &elite;
    }
    return cells;
}

struct MapLayout {
    double left = 0;
    double bottom = 0;
    double column_width = kRowHeight;

    [[nodiscard]] double x(std::size_t column) const { return left + column_width * static_cast<double>(column); }
    /// Of the lower edge.
    [[nodiscard]] double y(std::size_t row) const { return bottom - kRowHeight * static_cast<double>(row); }
};

/// A terminal may lack these signs, but a picture does not.
std::string typeset(const std::string& label) {
    if (label.starts_with(">=")) return "≥" + label.substr(2);
    return label == "..." ? "…" : label;
}

std::string second_line(const Lane& lane) { return lane.to.empty() ? "" : "to " + lane.to; }

MapLayout layout_of(const MapAxis& across, const MapAxis& up, const Cells& cells) {
    MapLayout layout{.bottom = kTitleHeight + kRowHeight * static_cast<double>(up.lanes.size())};
    for (const Lane& lane : up.lanes) layout.left = std::max(layout.left, text_width(lane.label()));
    layout.left += kMargin + kLine + kPadding;
    double& width = layout.column_width;
    for (const Lane& lane : across.lanes)
        width = std::max({width, text_width(lane.from), text_width(second_line(lane))});
    for (const auto& [place, cell] : cells) width = std::max(width, text_width(cell.label()));
    width += kPadding;
    return layout;
}

void draw_grid(Svg& svg, const MapLayout& layout, const MapAxis& across, const MapAxis& up) {
    const double right = layout.x(across.lanes.size());
    svg.box(layout.left, kTitleHeight, right - layout.left, layout.bottom - kTitleHeight, kEmpty);
    for (std::size_t row = 0; row < up.lanes.size(); ++row) {
        svg.box(layout.left, layout.y(row) - 1, right - layout.left, 1, "#ffffff");
        svg.text(layout.left - kPadding, layout.y(row) - kRowHeight / 2, typeset(up.lanes[row].label()), Anchor::end);
    }
    for (std::size_t column = 0; column < across.lanes.size(); ++column) {
        const Lane& lane = across.lanes[column];
        const double middle = layout.x(column) + layout.column_width / 2;
        svg.box(layout.x(column + 1) - 1, kTitleHeight, 1, layout.bottom - kTitleHeight, "#ffffff");
        svg.text(middle, layout.bottom + kLine, typeset(lane.from), Anchor::middle);
        if (!lane.to.empty()) svg.text(middle, layout.bottom + 2 * kLine, second_line(lane), Anchor::middle);
    }
    const bool one_line = std::ranges::all_of(across.lanes, [](const Lane& lane) { return lane.to.empty(); });
    svg.text((layout.left + right) / 2, layout.bottom + (one_line ? 2 : 3) * kLine + kPadding, across.name,
             Anchor::middle);
    svg.upright_text(kMargin + kFontSize / 2, (kTitleHeight + layout.bottom) / 2, up.name);
}

/// Where a value lies between two others; at the end, if they are the same.
double share_between(double value, double from, double to) { return from == to ? 1 : (value - from) / (to - from); }

/// One direction of a benchmark's archive.
struct Measure {
    std::string name;
    double min = 0;
    double max = 0;
    double bins = 0;  ///< 0 if the cells are not a grid

    explicit Measure(const JsonField& field)
        : name(field.at("name").text()), min(field.at("min").real()), max(field.at("max").real()) {
        if (min >= max) field.refuse("'min' must be below 'max'");
        if (const auto count = field.find("bins")) bins = static_cast<double>(count->whole(1, kLargestBound));
    }

    /// Where an elite's square starts and ends, as shares of the range: its cell, or a dot.
    [[nodiscard]] std::pair<double, double> extent(const JsonField& elite) const {
        constexpr double kHalfDot = 0.004;
        const double share = std::clamp(share_between(elite.at("features").at(name).real(), min, max), 0.0, 1.0);
        if (bins == 0) return {share - kHalfDot, share + kHalfDot};
        const double cell = std::min(std::floor(share * bins), bins - 1);
        return {cell / bins, (cell + 1) / bins};
    }
};

}  // namespace

std::string map_svg(const Roster& roster, std::string_view subject, std::span<const Feature> axes) {
    const MapAxis across = map_axis(roster, axes[0]);
    const MapAxis up = axes.size() > 1
                           ? map_axis(roster, axes[1])
                           : MapAxis{.lanes = {Lane{}}, .places = std::vector<std::size_t>(roster.elites.size())};
    Cells cells = cells_of(roster, across, up);
    bool has_doubt = false;
    for (auto& [place, cell] : cells) {
        cell.is_marked = cell.fittest->is_doubtful() && std::ranges::equal(axes, roster.features);
        has_doubt |= cell.is_marked;
    }
    const MapLayout layout = layout_of(across, up, cells);

    Svg svg(fmt::format("A {} of {} for {}", roster.collective, roster.elites.size(), subject));
    draw_grid(svg, layout, across, up);
    if (cells.empty()) return svg.document();

    const auto [worst, best] = std::ranges::minmax_element(roster.elites, {}, &Elite::objective);
    for (const auto& [place, cell] : cells) {
        const double share = share_between(cell.fittest->objective, worst->objective, best->objective);
        const double x = layout.x(place.first);
        const double y = layout.y(place.second + 1);
        svg.box(x, y, layout.column_width - 1, kRowHeight - 1, scale_colour(share));
        svg.text(x + layout.column_width / 2, y + kRowHeight / 2, cell.label(), Anchor::middle, ink_on(share));
    }
    const double x = layout.x(across.lanes.size()) + kMargin;
    const double y =
        svg.colour_legend(x, kTitleHeight, fitness_phrase(roster), worst->fitness, best->fitness) + kPadding;
    svg.text(x, y, "A number is an elite's id.");
    if (has_doubt) svg.text(x, y + kLine, "?: it may belong in another cell.");
    if (cells.size() < roster.elites.size())
        svg.text(x, y + (has_doubt ? 2 : 1) * kLine, "+N: more that share the cell.");
    return svg.document();
}

std::string measures_svg(const JsonField& archive) {
    constexpr double kSide = 500;
    constexpr double kLeft = 80;
    constexpr double kBottom = kTitleHeight + kSide;
    check_archive_format(archive);
    const JsonField config = archive.at("config");
    const std::vector<JsonField> features = config.at("features").items(2, 2);
    const Measure across(features[0]);
    const Measure up(features[1]);
    const std::vector<JsonField> elites = archive.at("elites").items(0, kMostArchiveBytes);

    Svg svg(fmt::format("{} elites of {} on the {}", elites.size(), config.at("search").at("algorithm").text(),
                        config.at("kind").text()));
    svg.box(kLeft, kTitleHeight, kSide, kSide, kEmpty);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        svg.text(kLeft + share * kSide, kBottom + kLine, short_number(std::lerp(across.min, across.max, share)),
                 Anchor::middle);
        svg.text(kLeft - kPadding, kBottom - share * kSide, short_number(std::lerp(up.min, up.max, share)),
                 Anchor::end);
    }
    svg.text(kLeft + kSide / 2, kBottom + 2 * kLine + kPadding, across.name, Anchor::middle);
    svg.upright_text(kMargin + kFontSize / 2, kBottom - kSide / 2, up.name);
    if (elites.empty()) return svg.document();

    std::vector<double> objectives;
    for (const JsonField& elite : elites) objectives.push_back(elite.at("objective").real());
    const auto [worst, best] = std::ranges::minmax(objectives);
    for (std::size_t i = 0; i < elites.size(); ++i) {
        const auto [left, right] = across.extent(elites[i]);
        const auto [low, high] = up.extent(elites[i]);
        svg.box(kLeft + left * kSide, kBottom - high * kSide, (right - left) * kSide, (high - low) * kSide,
                scale_colour(share_between(objectives[i], worst, best)));
    }
    svg.colour_legend(kLeft + kSide + kMargin, kTitleHeight, "objective", worst, best);
    return svg.document();
}

}  // namespace troupe::report
