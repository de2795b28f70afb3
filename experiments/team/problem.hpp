#pragma once

#include <span>

#include "experiments/search/problem.hpp"
#include "experiments/team/evaluator.hpp"

namespace troupe::detail {

/// The search for a team. The config names its behaviours, and the levels must outlive this.
class TeamProblem final : public Problem {
public:
    TeamProblem(TeamConfig config, std::span<const Arena> levels);

    [[nodiscard]] Roster blank() const override;
    [[nodiscard]] const Evaluator& evaluator() const override { return evaluator_; }
    [[nodiscard]] std::uint64_t planned_games() const override;
    [[nodiscard]] double worst_fitness() const override;
    [[nodiscard]] std::unique_ptr<qd::NoisySearch> make_search(std::vector<qd::Axis> axes,
                                                               qd::Criteria criteria) const override;
    [[nodiscard]] std::uint64_t round() const override { return levels_.size(); }
    [[nodiscard]] Feature settled(const Feature& feature, std::span<const Summary> seen) const override;
    void describe(Elite& elite, const Tally& tally) const override { elite.heat_maps = evaluator_.heat_maps(tally); }

private:
    TeamConfig config_;
    std::span<const Arena> levels_;
    TeamEvaluator evaluator_;
};

}  // namespace troupe::detail
