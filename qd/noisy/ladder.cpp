#include "qd/noisy/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "qd/portable_math.hpp"

namespace troupe::qd {
namespace {

/// The logarithm of what the whole span of objectives is worth in merit. So a tenth of it makes up for a chance that is
/// a seventh lower.
constexpr double kWorthOfTheSpan = 1.5;

/// From the least fit to the fittest, and at least the spread of one game, so that noise is not blown up to fill it.
double span_of_objectives(std::span<const Elite> records) {
    const auto believed = [](const Elite& record) { return record.beliefs[0].mean; };
    const auto [least, most] = std::ranges::minmax_element(records, {}, believed);
    double noise = 0;
    for (const Elite& record : records)
        noise += record.estimates[0].variance * static_cast<double>(record.tally.games());
    return std::max(believed(*most) - believed(*least), std::sqrt(noise / static_cast<double>(records.size())));
}

std::shared_ptr<const Partition> suitable(std::shared_ptr<const Partition> partition, const Criteria& criteria) {
    if (partition && partition->widths().size() == criteria.measures.size()) return partition;
    throw std::invalid_argument("a ladder needs a partition with a dimension for each measure");
}

}  // namespace

Ladder::Ladder(std::shared_ptr<const Partition> partition, Criteria criteria, Locate locate)
    : partition_(suitable(std::move(partition), criteria)),
      criteria_(std::move(criteria)),
      appraiser_(criteria_, std::move(locate)) {}

std::vector<Admission> Ladder::add(std::span<const Solution> batch) {
    std::vector<Admission> admissions;
    for (std::size_t next_id = records_.size(); const Solution& solution : batch) {
        solution.check(criteria_.measures.size());
        if (solution.id > next_id || solution.tally.games() == 0) {
            throw std::invalid_argument(fmt::format("those are not the next games of candidate {}", solution.id));
        }
        next_id += solution.id == next_id ? 1 : 0;
        admissions.push_back(admission_of(solution));
    }
    for (const Solution& solution : batch) {
        if (solution.id == records_.size()) records_.push_back({{.genome = solution.genome}});
        retired_.resize(records_.size());
        Elite& record = records_[solution.id];
        record.tally.add(retired_[solution.id] ? solution.tally.without_visits() : solution.tally);
        record = {criteria_.judge(solution.id, std::move(record.genome), std::move(record.tally))};
        record.cell = partition_->cell_of(record.measures);
        record.threshold = record.objective;
    }
    rank();
    return admissions;
}

void Ladder::recut(std::shared_ptr<const Partition> partition) {
    partition_ = suitable(std::move(partition), criteria_);
    for (Elite& record : records_) record.cell = partition_->cell_of(record.measures);
    rank();
}

const Genome* Ladder::sample(Random& random) const {
    if (standings_.empty()) return nullptr;
    const auto standing = std::next(standings_.begin(), random.below(static_cast<std::uint32_t>(standings_.size())));
    return &records_[standing->second[0]].genome;
}

Admission Ladder::admission_of(const Solution& solution) const {
    if (!solution.feasible()) return {Status::rejected, -solution.violation};
    const Cell cell = partition_->cell_of(solution.measures);
    const auto elite = std::ranges::lower_bound(elites_, cell, {}, &Elite::cell);
    if (elite == elites_.end() || elite->cell != cell) return {Status::new_cell, solution.objective};
    const double lead = solution.objective - elite->threshold;
    return {lead > 0 ? Status::improved_cell : Status::rejected, lead};
}

double Ladder::advantage(double lead) const {
    constexpr double kMostSpans = 100;
    return span_ > 0 ? portable::exp(kWorthOfTheSpan * std::clamp(lead / span_, -kMostSpans, kMostSpans)) : 1;
}

double Ladder::lower_bound_of(const Elite& record) {
    return record.beliefs[0].mean - kCaution * std::sqrt(record.beliefs[0].variance);
}

bool Ladder::is_redundant(const Elite& leader) const {
    constexpr double kEvenChance = 0.5;
    std::vector<double> believed;
    for (const Estimate& belief : std::span(leader.beliefs).subspan(1)) believed.push_back(belief.mean);
    const auto there = standings_.find(partition_->cell_of(believed));
    if (there == standings_.end() || there->first == leader.cell) return false;
    const Elite& other = records_[there->second[0]];
    return other.feasible() &&
           confidence_of(leader, *partition_) < std::min(kEvenChance, confidence_of(other, *partition_));
}

void Ladder::rank() {
    if (records_.empty()) return;
    appraiser_.appraise(records_);
    span_ = span_of_objectives(records_);
    standings_.clear();
    std::vector<std::tuple<double, double, double>> rungs(records_.size());  // lower is better
    for (const Elite& record : records_) {
        if (retired_[record.id]) continue;
        std::vector<std::size_t>& rivals = standings_[record.cell];
        rivals.push_back(record.id);
        const double bound = lower_bound_of(record);
        const double merit =
            confidence_of(record, *partition_) * advantage(bound - lower_bound_of(records_[rivals[0]]));
        rungs[record.id] = {std::max(record.violation, 0.0), -merit, -bound};
    }

    elites_.clear();
    for (auto& [cell, ids] : standings_) {
        std::ranges::stable_sort(ids, {}, [&](std::size_t id) { return rungs[id]; });
        for (; ids.size() > kDepth; ids.pop_back()) {
            retired_[ids.back()] = true;
            records_[ids.back()].tally = records_[ids.back()].tally.without_visits();  // most of its memory
        }
    }
    for (const auto& [cell, ids] : standings_) {
        if (const Elite& leader = records_[ids[0]]; leader.feasible() && !is_redundant(leader))
            elites_.push_back(leader);
    }
}

}  // namespace troupe::qd
