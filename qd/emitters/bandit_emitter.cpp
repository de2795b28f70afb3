#include "qd/emitters/bandit_emitter.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <limits>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "qd/portable_math.hpp"

namespace troupe::qd {
namespace {

/// The weight of doubt beside the share accepted. It is pyribs's default.
constexpr double kExploration = 0.05;

}  // namespace

BanditEmitter::BanditEmitter(std::vector<std::unique_ptr<Emitter>> pool, std::size_t active) : active_(active) {
    if (active == 0 || active > pool.size()) {
        throw std::invalid_argument(fmt::format("a bandit cannot run {} of {} emitters", active, pool.size()));
    }
    for (auto& emitter : pool) {
        if (!emitter) throw std::invalid_argument("a bandit's pool has a null emitter");
        arms_.push_back({std::move(emitter)});
    }
}

double BanditEmitter::score(std::size_t place) const {
    const Arm& arm = arms_.at(place);
    if (arm.emitted == 0) return std::numeric_limits<double>::infinity();
    const auto emitted = static_cast<double>(arm.emitted);
    const double doubt = all_accepted_ > 1 ? portable::log(static_cast<double>(all_accepted_)) / emitted : 0;
    return static_cast<double>(arm.accepted) / emitted + kExploration * std::sqrt(doubt);
}

std::vector<std::size_t> BanditEmitter::by_priority() const {
    std::vector<std::pair<bool, double>> claims(arms_.size());
    for (std::size_t place = 0; place < arms_.size(); ++place) claims[place].second = score(place);
    for (const Turn& turn : turns_) claims[turn.place].first = arms_[turn.place].emitter->is_midway();
    std::vector<std::size_t> places(arms_.size());
    std::iota(places.begin(), places.end(), std::size_t{0});
    std::ranges::stable_sort(places, std::greater{}, [&](std::size_t place) { return claims[place]; });
    return places;
}

std::vector<Genome> BanditEmitter::ask(const Archive& archive) {
    const std::vector<std::size_t> places = by_priority();
    turns_.clear();
    std::vector<Genome> genomes;
    for (const std::size_t place : places) {
        if (turns_.size() == active_) break;
        std::vector<Genome> own = arms_[place].emitter->ask(archive);
        if (!own.empty()) turns_.push_back({place, own.size()});
        std::ranges::move(own, std::back_inserter(genomes));
    }
    return genomes;
}

void BanditEmitter::tell(const Archive& archive, std::span<const Solution> batch,
                         std::span<const Admission> admissions) {
    std::size_t asked = 0;
    for (const Turn& turn : turns_) asked += turn.genomes;
    if (batch.size() != asked || admissions.size() != asked) {
        throw std::invalid_argument("an emitter must be told of its whole batch");
    }
    for (std::size_t begin = 0; const auto& [place, count] : turns_) {
        const std::span<const Admission> own = admissions.subspan(begin, count);
        const std::size_t accepted = count - std::ranges::count(own, Status::rejected, &Admission::status);
        Arm& arm = arms_[place];
        arm.emitted += count;
        arm.accepted += accepted;
        all_accepted_ += accepted;
        arm.emitter->tell(archive, batch.subspan(begin, count), own);
        begin += count;
    }
}

void BanditEmitter::keep(const Memento& memento) {
    for (std::size_t place = 0; Arm & arm : arms_) {
        const Memento own = memento.part(fmt::format("arm{}", place++));
        own.keep("emitted", arm.emitted);
        own.keep("accepted", arm.accepted);
        arm.emitter->keep(own.part("emitter"));
    }
    memento.keep("accepted", all_accepted_);

    std::vector<std::uint64_t> turns;  // each one's place, and then its genomes
    for (const auto& [place, genomes] : turns_) turns.insert(turns.end(), {place, genomes});
    memento.keep_all("turns", turns);
    memento.require(turns.size() % 2 == 0 && turns.size() <= 2 * active_, "turns");
    turns_.clear();
    for (std::size_t i = 0; i < turns.size(); i += 2) {
        memento.require(turns[i] < arms_.size() && turns[i + 1] >> 32 == 0, "turns");
        turns_.push_back({turns[i], turns[i + 1]});
    }
}

}  // namespace troupe::qd
