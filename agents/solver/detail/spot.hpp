#pragma once

#include <algorithm>
#include <bit>
#include <memory>

#include "agents/solver/detail/workshop.hpp"

namespace troupe::solver::detail {

/// The actions that lead from the start to a state. Paths share their beginnings.
class Path {
public:
    [[nodiscard]] int length() const { return length_; }

    [[nodiscard]] Path then(Actions more) const {
        Path longer;
        longer.length_ = length_ + static_cast<int>(more.size());
        longer.leg_ = std::make_shared<const Leg>(leg_, length_, std::move(more));
        return longer;
    }
    /// It must not be cut before the start of its last leg.
    [[nodiscard]] Path cut_to(int length) const {
        Path shorter = *this;
        shorter.length_ = length;
        return shorter;
    }

    [[nodiscard]] Actions actions() const {
        Actions all(static_cast<std::size_t>(length_));
        int end = length_;
        for (const Leg* leg = leg_.get(); leg != nullptr; end = leg->first, leg = leg->before.get())
            std::copy_n(leg->actions.begin(), end - leg->first, all.begin() + leg->first);
        return all;
    }

private:
    struct Leg {
        std::shared_ptr<const Leg> before;
        int first = 0;
        Actions actions;
    };

    std::shared_ptr<const Leg> leg_;
    int length_ = 0;
};

/// A state that a search may return to.
struct Spot {
    Saved saved;
    Path path;
    Glance glance;

    /// With its share of its path.
    [[nodiscard]] std::size_t bytes() const { return saved.bytes + sizeof(Spot) + 128; }
};

/// One of 0 … count − 1, as likely to be among the first ten as among the next ninety.
[[nodiscard]] inline std::size_t near_the_front(std::size_t count, Random& random) {
    const auto scales = static_cast<std::uint32_t>(std::bit_width(count));
    return random.below(static_cast<std::uint32_t>(std::min(count, std::size_t{1} << random.below(scales + 1))));
}

}  // namespace troupe::solver::detail
