#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/cluster/transport.hpp"
#include "core/executor.hpp"

namespace troupe::cluster {

namespace detail {
class Dealer;
}

/// Rank 0, which searches. It meets the others, briefs them, and plays with them; it may stop at any of those steps.
/// What goes wrong on another rank is thrown here.
class Leader {
public:
    Leader(Transport& transport, StopToken stop);
    /// Dismisses the others, and waits until they have stopped.
    ~Leader();

    /// Returns the threads of each rank. Throws InputError if they were not all asked for the same search.
    const std::vector<int>& meet(const Seat& own);

    /// Has each of the others make its evaluator from `text`, and waits for that. They play whatever the executor is
    /// given on that one, so it must be given no other kind. It must not outlive this.
    [[nodiscard]] Executor brief(const std::string& text, const std::vector<std::string>& statistics);

private:
    [[nodiscard]] std::optional<Letter> next_letter();
    [[nodiscard]] Letter await_letter();
    [[nodiscard]] std::string name_of(int rank) const;

    Transport& transport_;
    StopToken stop_;
    std::vector<Seat> seats_;
    std::vector<int> threads_;
    int followers_;  ///< that have not said farewell
    std::unique_ptr<detail::Dealer> dealer_;
};

}  // namespace troupe::cluster
