#include "qd/noisy/constrained.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <optional>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "qd/noisy/map_elites.hpp"

namespace troupe::qd {
namespace {

constexpr std::size_t kGeneration = 32;
constexpr std::size_t kPooled = 100;
constexpr std::size_t kMostDraws = 50 * kGeneration;  ///< for one generation
constexpr std::uint64_t kMostUnplayedInARow = 100 * kGeneration;
/// How many further turns as a parent each empty neighbour gives a cell.
constexpr int kTurnsForFrontier = 4;

std::uint64_t fingerprint(const Genome& genome) {
    std::uint64_t hash = 0;
    for (const double gene : genome) hash = derive(hash, std::bit_cast<std::uint64_t>(gene));
    return hash;
}

class ConstrainedSearch final : public NoisySearch {
public:
    ConstrainedSearch(std::vector<Axis> axes, Criteria criteria, ConstrainedSettings settings)
        : axes_(std::move(axes)),
          criteria_(std::move(criteria)),
          settings_(std::move(settings)),
          random_(derive(settings_.seed, kEmitterStream)) {
        if (settings_.starts.empty() || settings_.most_games == 0)
            throw std::invalid_argument("a constrained search needs a start, and evaluations that may play");
    }

    /// The budget only cuts a generation into batches, so a longer search begins as a shorter one does.
    std::vector<Job> ask() override {
        if (waiting_.empty()) breed();
        const std::uint64_t affordable = (settings_.budget - std::min(spent_, settings_.budget)) / settings_.most_games;
        std::vector<Job> jobs;
        for (const Genome& genome : waiting_) {
            if (jobs.size() == affordable) break;
            jobs.push_back({.genome = genome, .run_seed = settings_.seed, .candidate = told_ + jobs.size()});
        }
        return jobs;
    }

    void tell(std::span<const Job> jobs, std::span<const Tally> tallies) override {
        if (jobs.size() != tallies.size()) throw std::invalid_argument("expected a tally for each job");
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            if (waiting_.empty()) breed();
            if (waiting_.empty() || jobs[i].candidate != told_ || jobs[i].genome != waiting_.front())
                throw std::invalid_argument("that candidate is not the one that the search asks for");
            criteria_.check(told_, tallies[i]);
            admit({told_++, std::move(waiting_.front()), tallies[i]});
            waiting_.pop_front();
        }
    }

    [[nodiscard]] std::vector<const Candidate*> elites() const override {
        std::vector<const Candidate*> all;
        for (const auto& [cell, holders] : cells_) {
            if (holders.feasible) all.push_back(&*holders.feasible);
        }
        return all;
    }

private:
    struct Holders {
        std::optional<Candidate> feasible;
        std::optional<Candidate> infeasible;
    };

    [[nodiscard]] double violation_of(const Candidate& one) const { return one.tally.mean(settings_.violation); }

    void admit(Candidate candidate) {
        const auto games = static_cast<std::uint64_t>(candidate.tally.mean(settings_.games));
        const double violation = violation_of(candidate);
        spent_ += games;
        unplayed_in_a_row_ = games == 0 ? unplayed_in_a_row_ + 1 : 0;
        if (games == 0 && violation > 0) {
            pool_.emplace(violation, std::move(candidate.genome));
            if (pool_.size() > kPooled) pool_.erase(std::prev(pool_.end()));
            return;
        }
        auto& [feasible, infeasible] = cells_[cell_of(axes_, criteria_.measures_of(candidate.tally))];
        if (violation > 0) {
            // While nothing is feasible, an equal newcomer takes over, so that the search drifts across a plateau.
            const bool drifts = !has_feasible_ && candidate.id >= kGeneration;
            if (!infeasible || violation < violation_of(*infeasible) ||
                (drifts && violation == violation_of(*infeasible)))
                infeasible = std::move(candidate);
        } else if (!feasible || criteria_.objective_of(candidate.tally) > criteria_.objective_of(feasible->tally)) {
            feasible = std::move(candidate);
            has_feasible_ = true;
        }
    }

    [[nodiscard]] int empty_neighbours(Cell cell) const {
        int empty = 0;
        for (std::size_t axis = 0; axis < cell.size(); ++axis) {
            const std::int64_t own = cell[axis];
            for (const std::int64_t next : {own - 1, own + 1}) {
                if (next < 0 || next == cell_count(axes_[axis])) continue;
                cell[axis] = next;
                const auto found = cells_.find(cell);
                empty += found == cells_.end() || !found->second.feasible ? 1 : 0;
            }
            cell[axis] = own;
        }
        return empty;
    }

    /// Each genome as often as it should be drawn, but the pool's.
    [[nodiscard]] std::vector<const Genome*> parents() const {
        std::vector<const Genome*> turns;
        for (const auto& [cell, holders] : cells_) {
            if (holders.infeasible) turns.push_back(&holders.infeasible->genome);
            if (holders.feasible)
                turns.insert(turns.end(), 1 + kTurnsForFrontier * empty_neighbours(cell), &holders.feasible->genome);
        }
        if (turns.empty()) {
            for (const Genome& start : settings_.starts) turns.push_back(&start);
        }
        return turns;
    }

    void breed() {
        if (unplayed_in_a_row_ >= kMostUnplayedInARow) return;
        const auto offer = [&](Genome genome) {
            if (known_.insert(fingerprint(genome)).second) waiting_.push_back(std::move(genome));
        };
        if (told_ == 0) std::ranges::for_each(settings_.starts, offer);
        const std::vector<const Genome*> turns = parents();
        const auto any_of = [&](std::size_t count) { return random_.below(static_cast<std::uint32_t>(count)); };
        for (std::size_t draw = 0; draw < kMostDraws && waiting_.size() < kGeneration; ++draw) {
            const std::size_t turn = any_of(turns.size() + (pool_.empty() ? 0 : 1));  // the pool has one turn
            const Genome& parent =
                turn < turns.size() ? *turns[turn] : std::next(pool_.begin(), any_of(pool_.size()))->second;
            offer(settings_.mutate(parent, random_));
        }
        if (waiting_.empty()) unplayed_in_a_row_ = kMostUnplayedInARow;
    }

    std::vector<Axis> axes_;
    Criteria criteria_;
    ConstrainedSettings settings_;
    Random random_;
    std::map<Cell, Holders> cells_;
    std::multimap<double, Genome> pool_;  ///< by violation
    std::unordered_set<std::uint64_t> known_;
    std::deque<Genome> waiting_;  ///< the rest of this generation
    bool has_feasible_ = false;
    std::uint64_t told_ = 0;
    std::uint64_t spent_ = 0;
    std::uint64_t unplayed_in_a_row_ = 0;
};

}  // namespace

std::unique_ptr<NoisySearch> constrained_map_elites(std::vector<Axis> axes, Criteria criteria,
                                                    ConstrainedSettings settings) {
    return std::make_unique<ConstrainedSearch>(std::move(axes), std::move(criteria), std::move(settings));
}

}  // namespace troupe::qd
