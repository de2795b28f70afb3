#include "qd/grid_archive.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace troupe::qd {

GridArchive::GridArchive(std::vector<Axis> axes) : axes_(std::move(axes)) {
    if (axes_.empty() || !std::ranges::all_of(axes_, is_valid)) {
        throw std::invalid_argument("a grid needs axes, each with min < max and at least one cell");
    }
}

Admission GridArchive::add(Candidate candidate) {
    const auto finite = [](double value) { return std::isfinite(value); };
    if (!finite(candidate.objective) || !std::ranges::all_of(candidate.measures, finite)) {
        throw std::invalid_argument(
            fmt::format("candidate {} has an objective or a measure that is not finite", candidate.id));
    }
    const auto [place, is_new] = places_.try_emplace(cell_of(candidate.measures), elites_.size());
    if (is_new) {
        elites_.push_back(std::move(candidate));
        return Admission::new_cell;
    }
    Candidate& elite = elites_[place->second];
    if (candidate.objective <= elite.objective) return Admission::rejected;
    elite = std::move(candidate);
    return Admission::improved_cell;
}

Cell GridArchive::cell_of(std::span<const double> measures) const {
    if (measures.size() != axes_.size()) {
        throw std::invalid_argument(fmt::format("expected {} measures, got {}", axes_.size(), measures.size()));
    }
    Cell cell(axes_.size());
    std::ranges::transform(axes_, measures, cell.begin(), qd::cell_of);
    return cell;
}

}  // namespace troupe::qd
