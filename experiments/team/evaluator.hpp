#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/evaluator.hpp"
#include "experiments/arena.hpp"
#include "experiments/team/config.hpp"

namespace troupe {

[[nodiscard]] Vocabulary vocabulary_of(const Arena& arena);

/// Where a name stands among an arena's behaviours or statistics, as `kind` says. Throws InputError if nowhere.
[[nodiscard]] std::size_t place_of(std::string_view kind, std::string_view name, const std::vector<std::string>& known);

/// Has an agent play, with a genome as the weights of its enabled behaviours.
class TeamEvaluator final : public Evaluator {
public:
    /// `enabled` names the behaviour of each gene. The arena must outlive this.
    TeamEvaluator(const Arena& arena, AgentConfig agent, const std::vector<std::string>& enabled);

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return arena_.statistics; }

    /// Throws InputError if the game's rules turn out to be at fault.
    [[nodiscard]] Result evaluate(const Job& job, std::uint64_t game) const override;

private:
    const Arena& arena_;
    AgentConfig agent_;
    std::vector<std::size_t> members_;  ///< by gene: its place in Arena::behaviours
};

}  // namespace troupe
