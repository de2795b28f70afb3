#include "qd/noisy/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace troupe::qd {
namespace {

/// Four straight wins have a sample variance of zero. So a candidate's variance leans on its cell's, and a cell's on
/// that of all, as much as on this many games of its own.
constexpr double kBorrowedGames = 4;

struct Scatter {
    double squares = 0;
    double freedom = 0;

    void add(const Tally& tally, std::size_t statistic) {
        const auto own_freedom = static_cast<double>(tally.games() - 1);
        const double sd = tally.summary(statistic).sd;
        squares += sd * sd * own_freedom;
        freedom += own_freedom;
    }
    [[nodiscard]] double leaning_on(double variance) const {
        return (squares + kBorrowedGames * variance) / (freedom + kBorrowedGames);
    }
};

}  // namespace

double Ladder::Entry::lower_bound() const { return objective.mean - kCaution * std::sqrt(objective.variance); }

Ladder::Ladder(std::vector<Axis> axes, Criteria criteria) : axes_(std::move(axes)), criteria_(std::move(criteria)) {
    if (axes_.empty() || axes_.size() != criteria_.measures.size() || !std::ranges::all_of(axes_, is_valid)) {
        throw std::invalid_argument("a ladder needs a valid axis for each measure");
    }
}

void Ladder::add(std::span<const Job> jobs, std::span<const Tally> tallies) {
    if (jobs.size() != tallies.size()) {
        throw std::invalid_argument(fmt::format("expected {} tallies, got {}", jobs.size(), tallies.size()));
    }
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const Job& job = jobs[i];
        const bool is_known = job.candidate < entries_.size();
        const std::uint64_t played = is_known ? entries_[job.candidate].candidate.tally.games() : 0;
        if (job.candidate > entries_.size() || job.first_game != played || job.games == 0 ||
            tallies[i].games() != job.games) {
            throw std::invalid_argument(fmt::format("those are not the next games of candidate {}", job.candidate));
        }
        criteria_.check(job.candidate, tallies[i]);
        if (!is_known) entries_.push_back({.candidate = {.id = job.candidate, .genome = job.genome}});
        if (Entry& entry = entries_[job.candidate]; entry.retired) {
            entry.candidate.tally.add(tallies[i].without_visits());
        } else {
            entry.candidate.tally.add(tallies[i]);
        }
    }
    rank();
}

std::vector<Estimate> Ladder::estimates(std::size_t statistic, const Standings& everyone) const {
    Scatter all;
    for (const Entry& entry : entries_) all.add(entry.candidate.tally, statistic);
    std::vector<Estimate> found(entries_.size());
    for (const auto& [cell, ids] : everyone) {
        Scatter local;
        for (const std::size_t id : ids) local.add(entries_[id].candidate.tally, statistic);
        const double usual = local.leaning_on(all.leaning_on(0));
        for (const std::size_t id : ids) {
            const Tally& tally = entries_[id].candidate.tally;
            Scatter own;
            own.add(tally, statistic);
            found[id] = {tally.mean(statistic), own.leaning_on(usual) / static_cast<double>(tally.games())};
        }
    }
    return found;
}

void Ladder::rank() {
    standings_.clear();
    for (Entry& entry : entries_) {
        standings_[cell_of(axes_, criteria_.measures_of(entry.candidate.tally))].push_back(entry.candidate.id);
        entry.measures.clear();
    }
    for (const std::size_t statistic : criteria_.measures) {
        const std::vector<Estimate> measures = estimates(statistic, standings_);
        for (Entry& entry : entries_) entry.measures.push_back(measures[entry.candidate.id]);
    }
    const std::vector<Estimate> fitness = estimates(criteria_.fitness, standings_);
    for (Entry& entry : entries_) {
        entry.objective = {criteria_.objective_of(entry.candidate.tally), fitness[entry.candidate.id].variance};
    }

    for (auto& [cell, ids] : standings_) {
        std::erase_if(ids, [&](std::size_t id) { return entries_[id].retired; });
        std::ranges::stable_sort(ids, std::greater{}, [&](std::size_t id) { return entries_[id].lower_bound(); });
        for (; ids.size() > kDepth; ids.pop_back()) {
            Entry& entry = entries_[ids.back()];
            entry.retired = true;
            entry.candidate.tally = entry.candidate.tally.without_visits();  // most of its memory
        }
    }
    std::erase_if(standings_, [](const auto& standing) { return standing.second.empty(); });
}

}  // namespace troupe::qd
