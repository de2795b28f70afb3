#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "experiments/search/roster.hpp"
#include "qd/archives/archive.hpp"
#include "qd/criteria.hpp"
#include "qd/genome_space.hpp"

namespace troupe {

/// Follows a search, and tells at its end what the elites are truly worth, and were at each milestone. So the history
/// is written with hindsight, from games that the search had not yet seen at the time.
class Chronicle {
public:
    explicit Chronicle(qd::Criteria criteria);

    void witness(std::span<const Job> jobs, std::span<const Tally> tallies);
    void note(std::uint64_t games, const std::vector<const qd::Elite*>& elites);
    /// By feature, then by candidate: its games so far, with the mean that is believed of it. Nothing if noise is
    /// unknown.
    [[nodiscard]] std::vector<std::vector<Summary>> believed_features(const qd::Locate& locate);
    /// Gives the roster, which has its elites, their confidence and beliefs, its history and its worst.
    void close(Roster& roster, const qd::Partition& cells, std::optional<double> worst, const qd::Locate& locate);

private:
    /// What an elite's games said at some time.
    struct Claim {
        std::uint64_t id = 0;
        std::uint64_t games = 0;
        double fitness = 0;
        std::vector<double> features;
    };
    struct Moment {
        std::uint64_t games = 0;
        std::vector<std::uint32_t> claims;
    };

    void appraise(const qd::Locate& locate);
    void judge(Elite& elite, const qd::Partition& cells) const;

    qd::Criteria criteria_;
    /// By id, with tallies of only the fitness and the features. Empty while each has had a single game.
    std::vector<qd::Elite> records_;
    std::vector<Claim> claims_;
    std::unordered_map<std::uint64_t, std::uint32_t> latest_claims_;  ///< by id
    std::vector<Moment> moments_;
};

}  // namespace troupe
