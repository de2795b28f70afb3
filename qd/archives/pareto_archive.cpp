#include "qd/archives/pareto_archive.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace troupe::qd {

ParetoArchive::ParetoArchive(std::shared_ptr<const Partition> partition, std::size_t most)
    : partition_(std::move(partition)), most_(most) {
    if (!partition_) throw std::invalid_argument("an archive needs a partition");
    if (most == 0) throw std::invalid_argument("a front needs room for at least one solution");
}

void ParetoArchive::check(std::span<const Solution> batch) const {
    const Solution* first = members_.empty() ? nullptr : members_.data();
    for (const Solution& solution : batch) {
        solution.check(partition_->widths().size());
        if (!solution.feasible()) continue;
        if (first == nullptr) first = &solution;
        if (solution.further_objectives.size() != first->further_objectives.size()) {
            throw std::invalid_argument(fmt::format("candidate {}: expected {} further objectives, got {}", solution.id,
                                                    first->further_objectives.size(),
                                                    solution.further_objectives.size()));
        }
    }
}

std::vector<Admission> ParetoArchive::add(std::span<const Solution> batch) {
    check(batch);
    std::vector<Admission> admissions;
    std::map<std::size_t, Front> changed;  // by place
    for (const Solution& solution : batch) {
        if (!solution.feasible()) {
            admissions.push_back({Status::rejected, -solution.violation});
            continue;
        }
        const std::size_t place =
            places_.try_emplace(partition_->cell_of(solution.measures), places_.size()).first->second;
        Front alone = front_at(place);
        admissions.push_back(alone.empty() ? Admission{Status::new_cell, solution.objective}
                                           : Admission{Status::improved_cell, lead_over(alone, solution)});
        if (!offer(alone, solution, most_)) {
            admissions.back().status = Status::rejected;
        } else if (const auto [front, is_first] = changed.try_emplace(place, alone); !is_first) {
            offer(front->second, solution, most_);
        }
    }
    if (!changed.empty()) store(changed);
    return admissions;
}

Front ParetoArchive::front_at(std::size_t place) const {
    Front front;
    if (place + 1 >= starts_.size()) return front;
    for (std::size_t i = starts_[place]; i < starts_[place + 1]; ++i) front.push_back(&members_[i]);
    return front;
}

void ParetoArchive::store(const std::map<std::size_t, Front>& changed) {
    std::vector<Elite> members;
    members.reserve(members_.size() + changed.size());
    std::vector<std::size_t> starts{0};
    for (std::size_t place = 0; place < places_.size(); ++place) {
        if (const auto front = changed.find(place); front != changed.end()) {
            const Cell cell = partition_->cell_of(front->second.front()->measures);
            for (const Solution* member : front->second) members.push_back({*member, cell, member->objective});
        } else {
            for (std::size_t i = starts_[place]; i < starts_[place + 1]; ++i) members.push_back(std::move(members_[i]));
        }
        starts.push_back(members.size());
    }
    members_ = std::move(members);
    starts_ = std::move(starts);
}

const Genome* ParetoArchive::sample(Random& random) const {
    if (members_.empty()) return nullptr;
    const std::size_t place = random.below(static_cast<std::uint32_t>(places_.size()));
    const auto size = static_cast<std::uint32_t>(starts_[place + 1] - starts_[place]);
    return &members_[starts_[place] + random.below(size)].genome;
}

double moqd_score(const Archive& archive, double first_floor, double second_floor) {
    double area = 0;
    double covered = second_floor;  // in the cell, by members that are better in the first objective
    for (const Elite* last = nullptr; const Elite& elite : archive.elites()) {
        if (elite.further_objectives.size() != 1) throw std::invalid_argument("a MOQD score needs two objectives");
        if (last != nullptr && last->cell != elite.cell) covered = second_floor;
        const double second = std::max(elite.further_objectives[0], covered);
        area += std::max(elite.objective - first_floor, 0.0) * (second - covered);
        covered = second;
        last = &elite;
    }
    return area;
}

}  // namespace troupe::qd
