#include "qd/noisy/racing.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "qd/noisy/doubt.hpp"

namespace troupe::qd {
namespace {

// docs/search.md says how these were chosen.
// Shares of the budget: random genomes at the start, and only replays at the end.
constexpr double kOpening = 0.06;
constexpr double kShortestClosing = 0.08;
/// A team that seems to hold gains little from newcomers. Games that did not pick it then wash out its luck.
constexpr double kLongestClosing = 0.45;
// Shares of a batch between those. Newcomers get the rest. Early leaders seldom last, so replays grow with time.
constexpr double kFirstReplays = 0.35;
constexpr double kLastReplays = 0.9;
constexpr double kRaces = 0.05;
/// Doubts get this share of the replays for each share of the elites that are expected not to hold, up to the most. The
/// rest go to the leaders that have played least, since one that seems sure after few games may only have been lucky.
constexpr double kDoubtsForAMisfit = 2;
constexpr double kMostDoubts = 0.75;

/// A random genome plays one game for each so many of the budget.
constexpr std::uint64_t kBudgetForAnOpeningGame = 4000;
/// A newcomer plays this share of the most that a race gives it.
constexpr double kStep = 0.09;
/// A contender in doubt gets this share of the games that it has had, and is then looked at again.
constexpr double kFurtherGames = 0.25;
/// A batch has room for this many newcomers, so that a few still fit after the races and the replays.
constexpr std::uint64_t kLeastSteps = 16;
/// A larger budget makes larger batches, since each costs a fit of the model, and a large machine plays thousands at
/// once.
constexpr std::uint64_t kMostBatches = 60;
/// But only with so many games for each cell. With a third of that, large batches left 5% fewer cells truly filled.
constexpr std::uint64_t kAmpleGamesACell = 750;
/// A small budget makes smaller ones, down to this size, since all that is learnt is learnt between batches.
constexpr std::uint64_t kFewestBatches = 12;
constexpr std::uint64_t kSmallestBatch = 32;

std::uint64_t share(double part, std::uint64_t whole) {
    return static_cast<std::uint64_t>(part * static_cast<double>(whole));
}

/// One batch, as it is filled. It counts in rounds of games.
class Batch {
public:
    Batch(const Ladder& ladder, std::span<const Job> untold, std::uint64_t round, Seed seed, std::uint64_t rounds)
        : ladder_(ladder), round_(round), seed_(seed), room_(rounds), next_id_(ladder.records().size()) {
        for (const Job& job : untold) {
            untold_[job.candidate] = job.games;
            next_id_ = std::max(next_id_, job.candidate + 1);
        }
    }

    [[nodiscard]] std::uint64_t room() const { return room_; }
    [[nodiscard]] std::uint64_t next_id() const { return next_id_; }
    /// Before this batch.
    [[nodiscard]] std::uint64_t rounds_of(std::size_t id) const { return games_of(id) / round_; }

    /// Each gives as many of those rounds as there is room for, and says how many.
    std::uint64_t replay(std::size_t id, std::uint64_t rounds) {
        return book({.genome = ladder_.records()[id].genome, .candidate = id, .first_game = games_of(id)}, rounds);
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
    [[nodiscard]] std::uint64_t games_of(std::size_t id) const {
        return ladder_.records()[id].tally.games() + (untold_.contains(id) ? untold_.at(id) : 0);
    }

    std::uint64_t book(Job job, std::uint64_t rounds) {
        rounds = std::min(rounds, room_);
        if (rounds == 0) return 0;
        job.run_seed = seed_;
        job.games = 0;
        jobs_.try_emplace(job.candidate, job).first->second.games += rounds * round_;
        room_ -= rounds;
        return rounds;
    }

    const Ladder& ladder_;
    std::uint64_t round_;
    Seed seed_;
    std::uint64_t room_;
    std::uint64_t next_id_;
    std::map<std::uint64_t, std::uint64_t> untold_;  ///< games, by candidate
    std::map<std::uint64_t, Job> jobs_;
};

/// Gives about `rounds` to the elites and the infeasible leaders, a step at a time to whichever has played least.
void replay_leaders(Batch& batch, const Ladder& ladder, std::uint64_t rounds, std::uint64_t step) {
    std::set<std::pair<std::uint64_t, std::size_t>> queue;
    // Cells that nothing truly reaches have an endless supply of lucky leaders, which are not worth the games.
    for (const Elite& elite : ladder.elites()) queue.emplace(batch.rounds_of(elite.id), elite.id);
    for (const auto& [cell, ids] : ladder.standings()) {
        if (!ladder.records()[ids[0]].feasible()) queue.emplace(batch.rounds_of(ids[0]), ids[0]);
    }
    for (std::uint64_t given = 0; given < rounds && batch.room() > 0;) {
        const auto [played, id] = queue.extract(queue.begin()).value();
        given += batch.replay(id, step);
        queue.emplace(played + step, id);
    }
}

double share_for_doubts(const Ladder& ladder) {
    RunningStatistic misfits;
    for (const Elite& elite : ladder.elites()) misfits.add(1 - confidence_of(elite, ladder.partition()));
    return std::min(kDoubtsForAMisfit * misfits.mean(), kMostDoubts);
}

/// Gives about `rounds` to the contenders whose further games are likeliest to change the team for the better.
void settle_doubts(Batch& batch, const Ladder& ladder, std::uint64_t rounds, std::uint64_t step) {
    std::uint64_t given = 0;
    for (const std::size_t id : most_doubtful(ladder)) {
        if (given < rounds) given += batch.replay(id, std::max(step, share(kFurtherGames, batch.rounds_of(id))));
    }
}

/// Gives about `rounds` to runners-up who may prove the better leader by their fitness, doubling the games of the most
/// promising.
void race_challengers(Batch& batch, const Ladder& ladder, std::uint64_t rounds, std::uint64_t cap) {
    std::vector<std::pair<double, std::size_t>> challengers;
    for (const auto& [cell, ids] : ladder.standings()) {
        const Estimate& leader = ladder.records()[ids[0]].beliefs[0];
        const double held = confidence_of(ladder.records()[ids[0]], ladder.partition());
        for (const std::size_t id : ids) {
            const Estimate& own = ladder.records()[id].beliefs[0];
            if (own.mean <= leader.mean || batch.rounds_of(id) >= cap) continue;
            const double lead = own.mean - leader.mean;
            if (confidence_of(ladder.records()[id], ladder.partition()) * ladder.advantage(lead) <= held) continue;
            challengers.emplace_back(-lead / std::sqrt(own.variance + leader.variance), id);
        }
    }
    std::ranges::sort(challengers);
    std::uint64_t given = 0;
    for (const auto& [rank, id] : challengers) {
        if (given < rounds) given += batch.replay(id, std::min(batch.rounds_of(id), rounds));
    }
}

}  // namespace

Racing::Racing(std::shared_ptr<const Partition> cells, std::vector<std::unique_ptr<Emitter>> emitters,
               GenomeSpace space, const Criteria& criteria, Budget budget, Seed seed)
    : NoisySearch({std::make_unique<Ladder>(std::move(cells), criteria, space.locate), std::move(emitters)}, criteria),
      ladder_(dynamic_cast<Ladder&>(scheduler().archive())),
      space_(std::move(space)),
      budget_(budget),
      seed_(seed) {
    if (!space_.draw) throw std::invalid_argument("racing needs a way to draw genomes");
    if (budget.round == 0 || budget.games < budget.round) {
        throw std::invalid_argument("the budget must allow one round of games");
    }
}

bool Racing::overlaps() const {
    return budget_.games >= kLeastOverlappedBudget && played_ > 0 && scheduler().is_stateless();
}

std::vector<Job> Racing::ask_beyond(std::span<const Job> untold) {
    if (!untold.empty() && !overlaps()) return NoisySearch::ask_beyond(untold);
    if (overlaps()) scheduler().close_batch();  // the genomes that wait are being played
    has_asked_ = true;
    std::uint64_t played = played_;
    for (const Job& job : untold) played += job.games;
    const std::uint64_t budget = budget_.games;
    const auto in_rounds = [&](std::uint64_t games) { return (games + budget_.round - 1) / budget_.round; };
    const std::uint64_t left = (budget - std::min(budget, played)) / budget_.round;
    if (left == 0) return {};

    const double progress = static_cast<double>(played) / static_cast<double>(budget);
    // Sampling grows with the games that there are for each cell.
    const std::uint64_t cells = std::max<std::size_t>(ladder_.standings().size(), 16);
    const std::uint64_t cap = std::clamp<std::uint64_t>(budget / (3 * cells), 16, 512);
    const std::uint64_t step = in_rounds(std::max<std::uint64_t>(4, share(kStep, cap)));

    const std::uint64_t grown = budget >= kAmpleGamesACell * cells ? budget / kMostBatches : 0;
    const std::uint64_t least =
        in_rounds(std::max(std::clamp(budget / kFewestBatches, kSmallestBatch, kLeastBatch), grown));
    const bool opening = played == 0 || played + least * budget_.round / 2 < share(kOpening, budget);
    const std::uint64_t usual = opening ? least : std::max(least, kLeastSteps * step);
    const std::uint64_t size = left < 2 * usual ? left : usual;
    Batch batch(ladder_, untold, budget_.round, seed_, size);
    Random random(derive(derive(seed_, kSearchStream), played));

    if (opening) {
        const std::uint64_t games = std::clamp<std::uint64_t>(budget / kBudgetForAnOpeningGame, 2, 32);
        for (std::size_t id = batch.next_id(); batch.room() > 0; ++id) {
            const bool is_landmark = id < space_.landmarks.size();
            batch.introduce(is_landmark ? space_.landmarks[id] : space_.draw(random), in_rounds(games));
        }
        return batch.jobs();
    }

    const double doubts = share_for_doubts(ladder_);
    const double close = std::lerp(kLongestClosing, kShortestClosing, doubts / kMostDoubts);
    const bool closing = size == left || played + size * budget_.round / 2 > share(1 - close, budget);
    if (!closing) race_challengers(batch, ladder_, share(kRaces, size), in_rounds(cap));
    const std::uint64_t replays = closing ? size : share(std::lerp(kFirstReplays, kLastReplays, progress), size);
    const std::uint64_t room = batch.room();
    settle_doubts(batch, ladder_, share(doubts, replays), step);
    replay_leaders(batch, ladder_, replays - std::min(replays, room - batch.room()), step);
    if (const std::uint64_t newcomers = batch.room() / step; newcomers > 0 && !closing) {
        std::span<const Genome> genomes = scheduler().waiting();
        if (genomes.empty()) genomes = scheduler().ask_for(newcomers, random);
        for (const Genome& genome : genomes.first(std::min<std::size_t>(genomes.size(), newcomers)))
            batch.introduce(genome, step);
    }
    replay_leaders(batch, ladder_, batch.room(), step);
    return batch.jobs();
}

void Racing::take(std::span<const Job> jobs, std::vector<Solution> batch) {
    const std::span<const Elite> known = ladder_.records();
    for (std::uint64_t least_id = 0; const Job& job : jobs) {
        const std::uint64_t played = job.candidate < known.size() ? known[job.candidate].tally.games() : 0;
        if (job.candidate < std::exchange(least_id, job.candidate + 1) || job.first_game != played) {
            throw std::invalid_argument(fmt::format("those are not the next games of candidate {}", job.candidate));
        }
    }
    // In a resumed search, this takes emitters that have a memory along the path that they took before.
    if (!has_asked_ && !scheduler().is_stateless()) (void)ask();
    scheduler().add(std::move(batch));
    has_asked_ = false;
    for (const Job& job : jobs) played_ += job.games;
}

}  // namespace troupe::qd
