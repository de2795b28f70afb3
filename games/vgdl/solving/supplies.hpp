#pragma once

#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "games/vgdl/solving/cast.hpp"

namespace troupe::vgdl {

/// The most that any sprite can hold of each resource, given the rules that have been seen to run.
class Supplies {
public:
    explicit Supplies(const Cast& cast);

    [[nodiscard]] std::int32_t most(TypeId resource) const { return most_[resource]; }

    /// How much of its `resource` a rule needs in order to do anything.
    [[nodiscard]] static std::int32_t needed_by(const Rule& rule);
    [[nodiscard]] bool allows(const Rule& rule) const {
        return rule.resource == kNoType || needed_by(rule) <= most(rule.resource);
    }

    /// Notes that the rule may run with an A of that type on that tile, which may be kNoTile.
    /// Says whether there can now be more of something.
    bool note(const Rule& rule, TypeId a, Tile tile);

private:
    bool raise(TypeId resource, std::int64_t amount);

    const Cast& cast_;
    std::vector<std::int32_t> most_;
    std::set<std::pair<TypeId, Tile>> taken_;
};

}  // namespace troupe::vgdl
