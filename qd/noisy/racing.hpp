#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "qd/genome_space.hpp"
#include "qd/noisy/ladder.hpp"
#include "qd/noisy/search.hpp"

namespace troupe::qd {

/// Spends a budget of games where they tell most: a few on each genome that an emitter proposes, and more on those
/// whose cell is in doubt, or that might take one. A lucky draw is played again, and moves to where it belongs.
class Racing final : public NoisySearch {
public:
    /// A batch has at least this many games, if the budget has a dozen times as many, so that many cores stay busy.
    static constexpr std::uint64_t kLeastBatch = 256;
    /// With a budget of this many games, batches overlap.
    static constexpr std::uint64_t kLeastOverlappedBudget = 100'000;

    /// It keeps its candidates on a Ladder, and opens with the space's landmarks and random genomes.
    /// Throws std::invalid_argument if the space cannot draw, or the budget has no room for a round.
    Racing(std::shared_ptr<const Partition> cells, std::vector<std::unique_ptr<Emitter>> emitters, GenomeSpace space,
           const Criteria& criteria, Budget budget, Seed seed);

    [[nodiscard]] std::vector<Job> ask() override { return ask_beyond({}); }
    [[nodiscard]] bool overlaps() const override;
    [[nodiscard]] std::vector<Job> ask_beyond(std::span<const Job> untold) override;
    /// Goes on with other cells, from the games so far. To resume it, recut after the same batch.
    void recut(std::shared_ptr<const Partition> cells) { ladder_.recut(std::move(cells)); }

private:
    void take(std::span<const Job> jobs, std::vector<Solution> batch) override;

    Ladder& ladder_;  ///< the scheduler's archive
    GenomeSpace space_;
    Budget budget_;
    Seed seed_;
    std::uint64_t played_ = 0;
    bool has_asked_ = false;  ///< for the batch that is to be told next
};

}  // namespace troupe::qd
