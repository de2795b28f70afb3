#include "qd/archives/novelty_archive.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "qd/archives/dominated_novelty.hpp"

namespace troupe::qd {
namespace {

/// Marks the `count` highest; on a tie, the earliest.
std::vector<bool> most_novel(std::span<const double> novelty, std::size_t count) {
    std::vector<std::size_t> order(novelty.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(count, order.size()));
    std::ranges::nth_element(order, last, {}, [&](std::size_t i) { return std::pair(-novelty[i], i); });
    std::vector<bool> chosen(novelty.size());
    for (const std::size_t i : std::span(order.begin(), last)) chosen[i] = true;
    return chosen;
}

}  // namespace

NoveltyArchive::NoveltyArchive(std::size_t population, std::size_t neighbours)
    : population_(population), neighbours_(neighbours) {
    if (population == 0 || neighbours == 0) {
        throw std::invalid_argument("dominated novelty search needs a population, and at least one neighbour");
    }
}

std::vector<Admission> NoveltyArchive::add(std::span<const Solution> batch) {
    if (batch.empty()) return {};
    const std::size_t dimensions =
        members_.empty() ? std::max<std::size_t>(batch[0].measures.size(), 1) : widths_.size();
    for (const Solution& solution : batch) solution.check(dimensions);

    // The members are numbered from 0, and the batch after them.
    const std::size_t known = members_.size();
    const auto solution_at = [&](std::size_t i) -> const Solution& {
        return i < known ? members_[i] : batch[i - known];
    };
    std::vector<std::size_t> order(known);
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::vector<Admission> admissions(batch.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
        if (batch[i].feasible()) {
            order.push_back(known + i);
        } else {
            admissions[i].value = -batch[i].violation;
        }
    }
    if (order.size() == known) return admissions;
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return solution_at(i).objective; });

    std::vector<const Solution*> rivals(order.size());
    std::ranges::transform(order, rivals.begin(), [&](std::size_t i) { return &solution_at(i); });
    std::vector<double> novelty = dominated_novelty(rescale(rivals), dimensions, neighbours_);
    novelty[0] = std::sqrt(static_cast<double>(dimensions)) + 1;  // above any distance, but a ranker can subtract it
    const std::vector<bool> stays = most_novel(novelty, population_);

    std::vector<Elite> next;
    next.reserve(std::min(population_, order.size()));
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const std::size_t i = order[rank];
        if (i >= known) admissions[i - known] = {stays[rank] ? Status::new_cell : Status::rejected, novelty[rank]};
        if (!stays[rank]) continue;
        Elite& member = next.emplace_back(i < known ? std::move(members_[i]) : Elite{batch[i - known]});
        member.cell = {std::ssize(next) - 1};
        member.threshold = member.objective;
    }
    members_ = std::move(next);
    return admissions;
}

std::vector<double> NoveltyArchive::rescale(std::span<const Solution* const> rivals) {
    const std::size_t dimensions = rivals[0]->measures.size();
    widths_.resize(dimensions);
    std::vector<double> points(rivals.size() * dimensions);
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
        // Halved, so that no difference overflows.
        const auto half = [axis](const Solution* rival) { return rival->measures[axis] / 2; };
        const auto [lowest, highest] = std::ranges::minmax(rivals, {}, half);
        const double span = half(highest) > half(lowest) ? half(highest) - half(lowest) : 0.5;
        for (std::size_t i = 0; i < rivals.size(); ++i)
            points[i * dimensions + axis] = (half(rivals[i]) - half(lowest)) / span;
        widths_[axis] = std::min(2 * span, std::numeric_limits<double>::max());
    }
    return points;
}

Cell NoveltyArchive::cell_of(std::span<const double> measures) const {
    if (members_.empty()) return {0};
    if (measures.size() != widths_.size()) {
        throw std::invalid_argument(fmt::format("expected {} measures, got {}", widths_.size(), measures.size()));
    }
    const auto square_to = [&](const Elite& member) {
        double sum = 0;
        for (std::size_t axis = 0; axis < widths_.size(); ++axis) {
            const double gap = (measures[axis] - member.measures[axis]) / widths_[axis];
            sum += gap * gap;
        }
        return sum;
    };
    return std::ranges::min_element(members_, {}, square_to)->cell;
}

const Genome* NoveltyArchive::sample(Random& random) const {
    return members_.empty() ? nullptr : &members_[random.below(static_cast<std::uint32_t>(members_.size()))].genome;
}

}  // namespace troupe::qd
