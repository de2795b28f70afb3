#include "qd/emitters/model_emitter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <stdexcept>
#include <utility>

#include "qd/emitters/readings.hpp"
#include "qd/normal.hpp"

namespace troupe::qd {
namespace {

using Eigen::Index, Eigen::MatrixXd;

constexpr std::size_t kPoolSize = 2000;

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

std::vector<Genome> children_of(std::span<const Elite> elites, const GenomeSpace& space, std::size_t count,
                                Random& random) {
    const auto pick = [&](const auto& list) -> const auto& {
        return list[random.below(static_cast<std::uint32_t>(list.size()))];
    };

    std::vector<Genome> pool(count);
    for (Genome& child : pool) {
        if (elites.empty() || random.uniform() < kStrangers) {
            child = space.draw(random);
        } else {
            std::vector<double> place = space.locate(pick(elites).genome);
            const std::vector<double> other = space.locate(pick(elites).genome);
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
            const double value = space.is_typeable ? typeable(child[gene]) : child[gene];
            child[gene] = std::clamp(value, space.lower[gene], space.upper[gene]);
        }
    }
    return pool;
}

/// The elites, where precision matters most, and others evenly through the search.
Sample sample_of(const Archive& archive, std::size_t most) {
    std::set<std::uint64_t> leads;
    for (const Elite& elite : archive.elites()) leads.insert(elite.id);
    Sample leaders;
    Sample others;
    for (const Elite& record : archive.records()) (leads.contains(record.id) ? leaders : others).push_back(&record);
    Sample sample;
    top_up(sample, leaders, most / 2);
    top_up(sample, others, most);
    return sample;
}

/// Of the objective, and then of each measure.
using Forecast = std::vector<Estimate>;

std::vector<Forecast> forecast(const Archive& archive, const GenomeSpace& space, const std::vector<Genome>& pool) {
    const Sample known = sample_of(archive, kMostReadings);
    const MatrixXd places = places_of(known, space.locate);
    const MatrixXd anchors = places_of(sample_of(archive, kMostAnchors), space.locate);
    const MatrixXd inputs = places_of(pool, space.locate);

    std::vector<Forecast> forecasts(pool.size());
    for (std::size_t part = 0; part <= archive.partition().widths().size(); ++part) {
        const Readings readings = readings_of(known, places, part);
        const Belief belief = GaussianProcess(readings, anchors, GaussianProcess::fit(readings)).at(inputs);
        for (Index i = 0; i < std::ssize(pool); ++i) forecasts[i].push_back({belief.mean[i], belief.variance[i]});
    }
    return forecasts;
}

double expected_gain(const Partition& cells, const Cell& cell, const Forecast& newcomer, const Elite* holder) {
    const double lands = cells.chance_in(cell, std::span(newcomer).subspan(1));
    if (holder == nullptr) return lands;

    const Forecast held = holder->beliefs.empty() ? estimates_of(*holder) : holder->beliefs;
    const double holds = cells.chance_in(cell, std::span(held).subspan(1));
    const double wins = 1 - newcomer[0].chance_below(held[0].mean);
    return lands * (kWorthOfReplacing * (1 - holds) + kWorthOfImproving * holds * wins);
}

}  // namespace

ModelEmitter::ModelEmitter(GenomeSpace space, std::size_t batch, Seed seed)
    : space_(std::move(space)), batch_(batch), random_(seed) {
    if (space_.lower.empty() || space_.upper.size() != space_.lower.size() || !space_.draw || !space_.locate ||
        !space_.genome_at) {
        throw std::invalid_argument("a model needs genomes with bounds, and ways to draw, locate and place them");
    }
}

std::vector<Genome> ModelEmitter::ask_for(const Archive& archive, std::size_t count, Random& random) {
    if (archive.records().empty()) return children_of({}, space_, count, random);
    const std::vector<Genome> pool = children_of(archive.elites(), space_, std::max(kPoolSize, 4 * count), random);
    const std::vector<Forecast> forecasts = forecast(archive, space_, pool);
    std::map<Cell, const Elite*> holders;
    for (const Elite& elite : archive.elites()) holders[elite.cell] = &elite;

    // Each aims at a cell drawn from its own forecast, so no cell need be listed, however many there are.
    struct Bid {
        double gain = 0;
        std::size_t genome = 0;
    };
    std::map<Cell, std::vector<Bid>> by_cell;
    for (std::size_t genome = 0; genome < pool.size(); ++genome) {
        std::vector<double> drawn;
        for (const auto& [mean, variance] : std::span(forecasts[genome]).subspan(1)) {
            drawn.push_back(mean + std::sqrt(variance) * normal(random));
        }
        const Cell cell = archive.partition().cell_of(drawn);
        by_cell[cell].push_back({expected_gain(archive.partition(), cell, forecasts[genome], holders[cell]), genome});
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
