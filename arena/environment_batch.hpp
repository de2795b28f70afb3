#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "arena/environment.hpp"
#include "core/executor.hpp"

namespace troupe {

/// Environments that step together, on threads. Each goes as it would alone.
class EnvironmentBatch {
public:
    /// Where the results go. Each has an entry for each environment, and `planes` a whole observation.
    struct Readout {
        std::span<std::uint8_t> planes;
        std::span<double> rewards;
        std::span<bool> terminated;
        std::span<bool> truncated;
        std::span<double> scores;
        std::span<bool> won;
    };

    /// They take the levels in turn, which are of one game. Throws InputError unless those are of one size.
    EnvironmentBatch(std::vector<std::shared_ptr<const Playground>> levels, std::size_t count, int threads);

    /// Each starts anew with its seed, or, without one, goes on to its next game.
    void reset(std::span<const std::optional<Seed>> seeds, const Readout& out);
    /// One whose game was over starts its next in place of a step. None steps if a control is refused.
    void step(std::span<const std::int64_t> controls, const Readout& out);

    [[nodiscard]] std::size_t size() const { return count_; }
    [[nodiscard]] const Playground& ground() const { return *levels_.front(); }
    /// Empty before the first reset.
    [[nodiscard]] const std::vector<Environment>& members() const { return members_; }
    /// Takes copies of the members of this batch or of its like. Throws std::invalid_argument for others.
    void restore(std::vector<Environment> members);

private:
    void require_each(std::size_t given, const char* what) const;
    void for_each(const Readout& out, const auto& advance);

    std::vector<std::shared_ptr<const Playground>> levels_;
    std::size_t count_;
    std::vector<Environment> members_;
    int threads_;
    Executor executor_;
    double seconds_a_step_ = 0;  ///< of them all on one thread, of late
};

}  // namespace troupe
