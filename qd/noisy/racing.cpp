#include "qd/noisy/racing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

namespace troupe::qd {
namespace {

using Entry = Ladder::Entry;

// docs/search.md says how these were chosen.
// Shares of the budget: random genomes at the start, and only replays at the end.
constexpr double kOpening = 0.06;
constexpr double kClosing = 0.07;
// Shares of a batch between those. Newcomers get the rest. Early leaders seldom last, so replays grow with time.
constexpr double kFirstReplays = 0.25;
constexpr double kLastReplays = 0.7;
constexpr double kRaces = 0.1;

/// A random genome plays one game for each so many of the budget.
constexpr std::uint64_t kBudgetForAnOpeningGame = 4000;
/// A newcomer plays this share of the most that a race gives it: many are tried early, and few but well late.
constexpr double kFirstStep = 0.08;
constexpr double kLastStep = 0.22;
/// A batch has room for this many newcomers, so that a few still fit after the races and the replays.
constexpr std::uint64_t kLeastSteps = 16;
/// A larger budget makes larger batches, since each costs a fit of the model.
constexpr std::uint64_t kMostBatches = 200;
/// Candidates take the streams under the run's seed from 0 up, so the search takes the last.
constexpr std::uint64_t kOwnStream = std::numeric_limits<std::uint64_t>::max();

std::uint64_t share(double part, std::uint64_t whole) {
    return static_cast<std::uint64_t>(part * static_cast<double>(whole));
}

/// One batch, as it is filled. It counts in rounds of games.
class Batch {
public:
    Batch(const Ladder& ladder, const Racing::Settings& settings, std::uint64_t rounds)
        : ladder_(ladder), settings_(settings), room_(rounds), next_id_(ladder.entries().size()) {}

    [[nodiscard]] std::uint64_t room() const { return room_; }
    [[nodiscard]] std::uint64_t rounds_of(const Entry& entry) const {
        return entry.candidate.tally.games() / settings_.round;
    }

    /// Each gives as many of those rounds as there is room for, and says how many.
    std::uint64_t replay(std::size_t id, std::uint64_t rounds) {
        const Candidate& known = ladder_.entries()[id].candidate;
        return book({.genome = known.genome, .candidate = id, .first_game = known.tally.games()}, rounds);
    }
    std::uint64_t introduce(Genome genome, std::uint64_t rounds) {
        return book({.genome = std::move(genome), .candidate = next_id_++}, rounds);
    }

    [[nodiscard]] std::vector<Job> jobs() const {
        std::vector<Job> all;
        for (const auto& [id, job] : jobs_) all.push_back(job);
        return all;
    }

private:
    std::uint64_t book(Job job, std::uint64_t rounds) {
        rounds = std::min(rounds, room_);
        if (rounds == 0) return 0;
        job.run_seed = settings_.seed;
        job.games = 0;
        jobs_.try_emplace(job.candidate, job).first->second.games += rounds * settings_.round;
        room_ -= rounds;
        return rounds;
    }

    const Ladder& ladder_;
    const Racing::Settings& settings_;
    std::uint64_t room_;
    std::uint64_t next_id_;
    std::map<std::uint64_t, Job> jobs_;
};

/// Gives about `rounds` to the leaders, a step at a time to whichever has played least.
void replay_leaders(Batch& batch, const Ladder& ladder, std::uint64_t rounds, std::uint64_t step) {
    std::set<std::pair<std::uint64_t, std::size_t>> queue;
    for (const auto& [cell, ids] : ladder.standings()) queue.emplace(batch.rounds_of(ladder.entries()[ids[0]]), ids[0]);
    for (std::uint64_t given = 0; given < rounds && batch.room() > 0;) {
        const auto [played, id] = queue.extract(queue.begin()).value();
        given += batch.replay(id, step);
        queue.emplace(played + step, id);
    }
}

/// Gives about `rounds` to runners-up whose mean beats their leader's, doubling the games of the most promising.
void race_challengers(Batch& batch, const Ladder& ladder, std::uint64_t rounds, std::uint64_t cap) {
    std::vector<std::pair<double, std::size_t>> challengers;
    for (const auto& [cell, ids] : ladder.standings()) {
        const Estimate& leader = ladder.entries()[ids[0]].objective;
        for (const std::size_t id : ids) {
            const Entry& own = ladder.entries()[id];
            if (own.objective.mean <= leader.mean || batch.rounds_of(own) >= cap) continue;
            const double lead = own.objective.mean - leader.mean;
            challengers.emplace_back(-lead / std::sqrt(own.objective.variance + leader.variance), id);
        }
    }
    std::ranges::sort(challengers);
    std::uint64_t given = 0;
    for (const auto& [rank, id] : challengers) {
        if (given < rounds) given += batch.replay(id, std::min(batch.rounds_of(ladder.entries()[id]), rounds));
    }
}

}  // namespace

Racing::Racing(std::vector<Axis> axes, Criteria criteria, GenomeSpace space, Settings settings)
    : ladder_(std::move(axes), std::move(criteria)), space_(std::move(space)), settings_(settings) {
    if (settings.round == 0 || settings.budget < settings.round) {
        throw std::invalid_argument("the budget must allow one round of games");
    }
}

std::vector<Job> Racing::ask() {
    const std::uint64_t budget = settings_.budget;
    const auto in_rounds = [&](std::uint64_t games) { return (games + settings_.round - 1) / settings_.round; };
    const std::uint64_t left = (budget - std::min(budget, played_)) / settings_.round;
    if (left == 0) return {};

    const double progress = static_cast<double>(played_) / static_cast<double>(budget);
    // Sampling grows with the games that there are for each cell.
    const std::uint64_t cells = std::max<std::size_t>(ladder_.standings().size(), 16);
    const std::uint64_t cap = std::clamp<std::uint64_t>(budget / (3 * cells), 16, 512);
    const std::uint64_t step =
        in_rounds(std::max<std::uint64_t>(4, share(std::lerp(kFirstStep, kLastStep, progress), cap)));

    const std::uint64_t least = in_rounds(std::max(kLeastBatch, budget / kMostBatches));
    const bool opening = played_ == 0 || played_ + least * settings_.round / 2 < share(kOpening, budget);
    const std::uint64_t usual = opening ? least : std::max(least, kLeastSteps * step);
    const std::uint64_t size = left < 2 * usual ? left : usual;
    Batch batch(ladder_, settings_, size);
    Random random(derive(derive(settings_.seed, kOwnStream), played_));

    if (opening) {
        const std::uint64_t games = std::clamp<std::uint64_t>(budget / kBudgetForAnOpeningGame, 2, 32);
        for (std::size_t id = ladder_.entries().size(); batch.room() > 0; ++id) {
            const bool is_landmark = id < space_.landmarks.size();
            batch.introduce(is_landmark ? space_.landmarks[id] : space_.draw(random), in_rounds(games));
        }
        return batch.jobs();
    }

    const bool closing = size == left || played_ + size * settings_.round / 2 > share(1 - kClosing, budget);
    if (!closing) race_challengers(batch, ladder_, share(kRaces, size), in_rounds(cap));
    replay_leaders(batch, ladder_, closing ? size : share(std::lerp(kFirstReplays, kLastReplays, progress), size),
                   step);
    if (const std::uint64_t newcomers = batch.room() / step; newcomers > 0) {
        for (Genome& genome : propose(ladder_, space_, newcomers, random)) batch.introduce(std::move(genome), step);
    }
    replay_leaders(batch, ladder_, batch.room(), step);
    return batch.jobs();
}

void Racing::tell(std::span<const Job> jobs, std::span<const Tally> tallies) {
    ladder_.add(jobs, tallies);
    for (const Job& job : jobs) played_ += job.games;
}

std::vector<const Candidate*> Racing::elites() const {
    std::vector<const Candidate*> leaders;
    for (const auto& [cell, ids] : ladder_.standings()) leaders.push_back(&ladder_.entries()[ids[0]].candidate);
    return leaders;
}

}  // namespace troupe::qd
