#include "experiments/search/chronicle.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "experiments/search/qd_score.hpp"
#include "qd/noisy/appraiser.hpp"

namespace troupe {

Chronicle::Chronicle(qd::Criteria criteria) : criteria_(std::move(criteria)) {}

void Chronicle::witness(std::span<const Job> jobs, std::span<const Tally> tallies) {
    if (records_.empty() && (jobs.front().candidate > 0 || jobs.front().games == 1)) return;  // its noise is unknown
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        std::vector<RunningStatistic> judged = {tallies[i].statistics().at(criteria_.fitness)};
        for (const std::size_t measure : criteria_.measures) judged.push_back(tallies[i].statistics().at(measure));
        if (jobs[i].candidate == records_.size())
            records_.push_back({{.id = jobs[i].candidate, .genome = jobs[i].genome}});
        records_.at(jobs[i].candidate).tally.add(Tally(std::move(judged), {}));
    }
}

void Chronicle::note(std::uint64_t games, const std::vector<const qd::Elite*>& elites) {
    Moment& moment = moments_.emplace_back(Moment{games});
    for (const qd::Elite* elite : elites) {
        const auto [latest, is_new] = latest_claims_.try_emplace(elite->id);
        if (is_new || claims_[latest->second].games != elite->tally.games()) {
            latest->second = static_cast<std::uint32_t>(claims_.size());
            claims_.push_back({elite->id, elite->tally.games(), elite->tally.mean(criteria_.fitness),
                               criteria_.measures_of(elite->tally)});
        }
        moment.claims.push_back(latest->second);
    }
}

void Chronicle::appraise(const qd::Locate& locate) {
    qd::Criteria places;  // its objective is the fitness as it is, whichever way is better
    while (places.measures.size() < criteria_.measures.size()) places.measures.push_back(1 + places.measures.size());
    for (qd::Elite& record : records_) record.objective = places.objective_of(record.tally);
    qd::Appraiser(places, locate).appraise(records_);
}

std::vector<std::vector<Summary>> Chronicle::believed_features(const qd::Locate& locate) {
    if (records_.empty()) return {};
    appraise(locate);
    std::vector<std::vector<Summary>> features(criteria_.measures.size());
    for (const qd::Elite& record : records_) {
        for (std::size_t i = 0; i < features.size(); ++i)
            features[i].emplace_back(record.tally.summary(1 + i)).mean = record.beliefs[1 + i].mean;
    }
    return features;
}

void Chronicle::judge(Elite& elite, const qd::Partition& cells) const {
    if (records_.empty()) return;
    elite.beliefs = records_.at(elite.id).beliefs;
    elite.confidence = qd::typeable(cells.chance_in(elite.cell, std::span(elite.beliefs).subspan(1)));
}

void Chronicle::close(Roster& roster, const qd::Partition& cells, std::optional<double> worst,
                      const qd::Locate& locate) {
    appraise(locate);
    std::vector<double> fitnesses;
    for (Elite& elite : roster.elites) {
        judge(elite, cells);
        fitnesses.push_back(elite.fitness);
    }
    std::vector<Elite> claimants;
    for (const Claim& claim : claims_) {
        judge(claimants.emplace_back(
                  Elite{.id = claim.id, .cell = cells.cell_of(claim.features), .fitness = claim.fitness}),
              cells);
        fitnesses.push_back(claim.fitness);
    }
    if (!worst && !fitnesses.empty())
        worst =
            worst_beyond(roster.minimise ? std::ranges::max(fitnesses) : std::ranges::min(fitnesses), roster.minimise);
    roster.worst = worst;

    for (const auto& [games, claims] : moments_) {
        std::vector<Elite> then;
        std::set<qd::Cell> filled;
        for (const std::uint32_t claim : claims) {
            // The cells may have been finer at the time.
            if (filled.insert(claimants[claim].cell).second || roster.shares_cells) then.push_back(claimants[claim]);
        }
        // The end is scored from the roster itself, so that the archive has one figure for it.
        const std::span<const Elite> elites = games == roster.games_played ? roster.elites : then;
        roster.history.push_back({games, then.size(), static_cast<double>(filled.size()) / cells.cell_count(),
                                  expected_qd_score(elites, cells, worst.value_or(0), roster.minimise),
                                  expected_to_hold(elites)});
    }
}

}  // namespace troupe
