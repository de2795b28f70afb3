#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/vgdl/fates.hpp"

namespace troupe::vgdl {

/// What can become of each type, given those that a game starts with. It sees further than fates() alone, since it
/// leaves out the rules whose conditions cannot be met.
class Outlook {
public:
    Outlook(const Rules& of, std::span<const TypeId> starting);

    [[nodiscard]] const Fate& fate(TypeId type) const { return fates_[type]; }
    [[nodiscard]] std::span<const TypeId> family(TypeId type) const { return listed(rules, rules.types[type].family); }
    [[nodiscard]] bool covers(TypeId group, TypeId type) const;
    [[nodiscard]] bool can_have(TypeId type) const;
    [[nodiscard]] bool has_avatars(TypeId type) const;

    /// Why a pair rule does nothing even when its sprites meet, if that is so.
    [[nodiscard]] std::optional<std::string> futility(const Trigger& trigger) const;

    /// A type and a line, as messages show them.
    [[nodiscard]] std::string name(TypeId type) const;
    [[nodiscard]] std::string at(int line) const;

    const Rules& rules;

private:
    [[nodiscard]] bool can_gain(TypeId resource) const;

    std::vector<Fate> fates_;
};

}  // namespace troupe::vgdl
