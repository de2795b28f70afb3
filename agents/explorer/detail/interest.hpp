#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "agents/explorer/detail/senses.hpp"

namespace troupe::explorer::detail {

inline constexpr std::size_t kSlots = 36;

/// The slot nearest to a bearing from the heading. Both angles are in degrees.
[[nodiscard]] std::size_t slot_of(double bearing, double fan);

struct Slot {
    terrain::Point direction;
    double interest = 0;
    const terrain::Object* object = nullptr;  ///< the one that draws the explorer most, if any draws it
};

using InterestMap = std::array<Slot, kSlots>;

/// An explorer's weighted metrics.
class Interests {
public:
    /// `metrics` must outlive this, and have a weight each.
    Interests(const Settings& settings, std::span<const Metric> metrics, std::span<const double> weights);

    [[nodiscard]] InterestMap map(const Senses& senses) const;

private:
    struct Weighted {
        const Metric* metric;
        double weight;
    };

    void score_directions(const Senses& senses, InterestMap& map) const;
    void score_objects(const Senses& senses, InterestMap& map) const;

    std::array<terrain::Point, kSlots> turns_;  ///< from the heading to each slot
    std::vector<Weighted> of_directions_;
    std::vector<Weighted> of_objects_;
};

}  // namespace troupe::explorer::detail
