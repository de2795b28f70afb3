#include "qd/noisy/proposer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

#include "qd/noisy/gaussian_process.hpp"
#include "qd/normal.hpp"

namespace troupe::qd {
namespace {

using Eigen::Index, Eigen::MatrixXd;
using Entry = Ladder::Entry;

// With these a batch takes a few tenths of a second, however long the search.
constexpr std::size_t kPoolSize = 2000;
constexpr std::size_t kMostReadings = 3000;
constexpr std::size_t kMostAnchors = 200;

/// Children are made as iso+line makes them, in the model's coordinates, with a step of one of these sizes. Only some
/// coordinates take it, since a gene of exactly 0 may be what makes the parent special.
constexpr std::array kIsoSteps{0.03, 0.1, 0.25};
constexpr double kChanceOfAStep = 0.5;
constexpr double kLineStep = 0.2;
constexpr double kStrangers = 0.2;

/// What a newcomer gains in an occupied cell, against 1 in an empty one: if the leader's true place is elsewhere, and
/// if the newcomer is the better of the two.
constexpr double kWorthOfReplacing = 0.1;
constexpr double kWorthOfImproving = 0.04;

double below(double value, const Estimate& estimate) {
    constexpr double kLeastVariance = 1e-18;
    return std::erfc((estimate.mean - value) / std::sqrt(2 * estimate.variance + kLeastVariance)) / 2;
}

/// The chance that the true measures lie in a cell.
double chance_in(const Cell& cell, std::span<const Axis> axes, std::span<const Estimate> measures) {
    double chance = 1;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const auto [from, to] = span_of(axes[i], cell[i]);
        chance *= below(to, measures[i]) - below(from, measures[i]);
    }
    return chance;
}

std::vector<Genome> breed(const Ladder& ladder, const GenomeSpace& space, std::size_t count, Random& random) {
    std::vector<const Genome*> leaders;
    for (const auto& [cell, ids] : ladder.standings()) leaders.push_back(&ladder.entries()[ids[0]].candidate.genome);
    const auto pick = [&](const auto& list) { return list[random.below(static_cast<std::uint32_t>(list.size()))]; };

    std::vector<Genome> pool(count);
    for (Genome& child : pool) {
        if (random.uniform() < kStrangers) {
            child = space.draw(random);
        } else {
            std::vector<double> place = space.locate(*pick(leaders));
            const std::vector<double> other = space.locate(*pick(leaders));
            const double iso = pick(kIsoSteps);
            const double line = kLineStep * normal(random);
            const std::uint32_t sure_to_step = random.below(static_cast<std::uint32_t>(place.size()));
            for (std::size_t axis = 0; axis < place.size(); ++axis) {
                place[axis] += line * (other[axis] - place[axis]);
                if (axis == sure_to_step || random.uniform() < kChanceOfAStep) place[axis] += iso * normal(random);
            }
            child = space.genome_at(place);
        }
        for (std::size_t gene = 0; gene < child.size(); ++gene) {
            child[gene] = std::clamp(typeable(child[gene]), space.lower[gene], space.upper[gene]);
        }
    }
    return pool;
}

template <class Item, class GenomeOf>
MatrixXd located(const GenomeSpace& space, const std::vector<Item>& items, GenomeOf genome_of) {
    MatrixXd inputs;
    for (Index column = 0; column < std::ssize(items); ++column) {
        const std::vector<double> place = space.locate(genome_of(items[column]));
        inputs.resize(std::ssize(place), std::ssize(items));
        inputs.col(column) = Eigen::Map<const Eigen::VectorXd>(place.data(), std::ssize(place));
    }
    return inputs;
}

/// Adds evenly spaced ones of `from`, until `to` has `most` or all are taken.
void top_up(std::vector<const Entry*>& to, const std::vector<const Entry*>& from, std::size_t most) {
    const std::size_t count = std::min(from.size(), most - to.size());
    for (std::size_t i = 0; i < count; ++i) to.push_back(from[i * from.size() / count]);
}

/// The leaders, where precision matters most, and others evenly through the search.
std::vector<const Entry*> sample_of(const Ladder& ladder, std::size_t most) {
    std::vector<bool> leads(ladder.entries().size());
    for (const auto& [cell, ids] : ladder.standings()) leads[ids[0]] = true;
    std::vector<const Entry*> leaders;
    std::vector<const Entry*> others;
    for (const Entry& entry : ladder.entries()) (leads[entry.candidate.id] ? leaders : others).push_back(&entry);
    std::vector<const Entry*> sample;
    top_up(sample, leaders, most / 2);
    top_up(sample, others, most);
    return sample;
}

/// What is expected of a genome that has yet to play.
struct Forecast {
    Estimate objective;
    std::vector<Estimate> measures;
};

std::vector<Forecast> forecast(const Ladder& ladder, const GenomeSpace& space, const std::vector<Genome>& pool) {
    const auto genome_of = [](const Entry* entry) { return entry->candidate.genome; };
    const std::vector<const Entry*> known = sample_of(ladder, kMostReadings);
    const MatrixXd anchors = located(space, sample_of(ladder, kMostAnchors), genome_of);
    const MatrixXd inputs = located(space, pool, std::identity{});
    Readings readings{located(space, known, genome_of), Eigen::VectorXd(known.size()), Eigen::VectorXd(known.size())};

    std::vector<Forecast> forecasts(pool.size(), {.measures = std::vector<Estimate>(ladder.axes().size())});
    const auto model = [&](auto part_of) {
        for (Index i = 0; i < std::ssize(known); ++i) {
            readings.values[i] = part_of(*known[i]).mean;
            readings.noise[i] = part_of(*known[i]).variance;
        }
        const Belief belief = GaussianProcess(readings, anchors, GaussianProcess::fit(readings)).at(inputs);
        for (Index i = 0; i < std::ssize(pool); ++i) part_of(forecasts[i]) = {belief.mean[i], belief.variance[i]};
    };
    model([](auto& whole) -> auto& { return whole.objective; });
    for (std::size_t axis = 0; axis < ladder.axes().size(); ++axis) {
        model([axis](auto& whole) -> auto& { return whole.measures[axis]; });
    }
    return forecasts;
}

double expected_gain(const Ladder& ladder, const Forecast& newcomer, const Cell& cell) {
    const double lands = chance_in(cell, ladder.axes(), newcomer.measures);
    const auto standing = ladder.standings().find(cell);
    if (standing == ladder.standings().end()) return lands;

    const Entry& leader = ladder.entries()[standing->second[0]];
    const double holds = chance_in(cell, ladder.axes(), leader.measures);
    const double wins = 1 - below(leader.objective.mean, newcomer.objective);
    return lands * (kWorthOfReplacing * (1 - holds) + kWorthOfImproving * holds * wins);
}

}  // namespace

double typeable(double gene) { return std::round(gene * 1000) / 1000 + 0.0; }  // the sum turns -0 into 0

std::vector<Genome> propose(const Ladder& ladder, const GenomeSpace& space, std::size_t count, Random& random) {
    const std::vector<Genome> pool = breed(ladder, space, std::max(kPoolSize, 4 * count), random);
    const std::vector<Forecast> forecasts = forecast(ladder, space, pool);

    // Each aims at a cell drawn from its own forecast, so no cell need be listed, however many there are.
    struct Bid {
        double gain = 0;
        std::size_t genome = 0;
    };
    std::map<Cell, std::vector<Bid>> by_cell;
    for (std::size_t genome = 0; genome < pool.size(); ++genome) {
        std::vector<double> drawn;
        for (const auto& [mean, variance] : forecasts[genome].measures) {
            drawn.push_back(mean + std::sqrt(variance) * normal(random));
        }
        const Cell cell = cell_of(ladder.axes(), drawn);
        by_cell[cell].push_back({expected_gain(ladder, forecasts[genome], cell), genome});
    }

    // A further try at one cell is worth less, since an earlier one may succeed.
    constexpr double kWorthOfAnotherTry = 0.3;
    std::vector<Bid> bids;
    for (auto& [cell, own] : by_cell) {
        std::ranges::stable_sort(own, std::greater{}, &Bid::gain);
        double worth = 1;
        for (const auto& [gain, genome] : own) {
            bids.push_back({gain * worth, genome});
            worth *= kWorthOfAnotherTry;
        }
    }
    std::ranges::stable_sort(bids, std::greater{}, &Bid::gain);
    std::vector<Genome> chosen;
    for (const Bid& bid : std::span(bids).first(count)) chosen.push_back(pool[bid.genome]);
    return chosen;
}

}  // namespace troupe::qd
