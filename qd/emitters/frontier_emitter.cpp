#include "qd/emitters/frontier_emitter.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

namespace troupe::qd {
namespace {

constexpr std::size_t kMostDrawsForAChild = 50;
/// How many further turns as a parent each empty neighbour gives an elite.
constexpr std::size_t kTurnsForFrontier = 4;

std::uint64_t fingerprint(const Genome& genome) {
    std::uint64_t hash = 0;
    for (const double gene : genome) hash = derive(hash, std::bit_cast<std::uint64_t>(gene));
    return hash;
}

/// Each genome that has a cell, as often as it should be drawn.
std::vector<const Genome*> turns_of(const Archive& archive) {
    std::set<Cell> filled;
    for (const Elite& elite : archive.elites()) filled.insert(elite.cell);
    const auto is_empty = [&](const Cell& cell) { return !filled.contains(cell); };

    std::map<Cell, std::vector<const Genome*>> by_cell;
    for (const Elite& kept : archive.infeasible()) by_cell[kept.cell].push_back(&kept.genome);
    for (const Elite& elite : archive.elites()) {
        const std::size_t empty = std::ranges::count_if(archive.partition().neighbours(elite.cell), is_empty);
        std::vector<const Genome*>& own = by_cell[elite.cell];
        own.insert(own.end(), 1 + kTurnsForFrontier * empty, &elite.genome);
    }
    std::vector<const Genome*> turns;
    for (const auto& [cell, own] : by_cell) turns.insert(turns.end(), own.begin(), own.end());
    return turns;
}

}  // namespace

FrontierEmitter::FrontierEmitter(GenomeSpace space, std::size_t batch, Seed seed)
    : space_(std::move(space)), batch_(batch), random_(seed) {
    if (space_.landmarks.empty() || !space_.mutate || batch == 0) {
        throw std::invalid_argument("a frontier emitter needs a landmark, a mutation and a batch");
    }
}

std::vector<Genome> FrontierEmitter::ask(const Archive& archive) {
    std::vector<Genome> children;
    const auto offer = [&](Genome genome) {
        if (proposed_.insert(fingerprint(genome)).second) children.push_back(std::move(genome));
    };
    if (proposed_.empty()) std::ranges::for_each(space_.landmarks, offer);

    std::vector<const Genome*> turns = turns_of(archive);
    if (turns.empty()) {
        for (const Genome& landmark : space_.landmarks) turns.push_back(&landmark);
    }
    const std::span<const Solution> pool = archive.unmeasured();
    const auto any_of = [&](std::size_t count) { return random_.below(static_cast<std::uint32_t>(count)); };
    for (std::size_t draw = 0; draw < kMostDrawsForAChild * batch_ && children.size() < batch_; ++draw) {
        const std::size_t turn = any_of(turns.size() + (pool.empty() ? 0 : 1));  // the pool has one turn
        offer(space_.mutate(turn < turns.size() ? *turns[turn] : pool[any_of(pool.size())].genome, random_));
    }
    return children;
}

}  // namespace troupe::qd
