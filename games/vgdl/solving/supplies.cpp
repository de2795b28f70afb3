#include "games/vgdl/solving/supplies.hpp"

#include <algorithm>
#include <limits>

namespace troupe::vgdl {

constexpr std::int32_t kAnyAmount = std::numeric_limits<std::int32_t>::max();

Supplies::Supplies(const Cast& cast) : cast_(cast), most_(cast.size()) {
    // To pay less than nothing is a gain, and no limit holds it back.
    for (const Rule& rule : cast.rules.rules) {
        if (rule.resource != kNoType && (rule.spend < 0 || (rule.subtract && rule.limit < 0)))
            most_[rule.resource] = kAnyAmount;
    }
    for (const SpriteType& type : cast.rules.types) {
        for (const TypeId ammo : listed(cast.rules, type.ammo)) {
            if (type.ammo_cost < 0) most_[ammo] = kAnyAmount;
        }
    }
}

std::int32_t Supplies::needed_by(const Rule& rule) {
    const std::string_view effect = effects()[rule.effect].name;
    if (effect.ends_with("HasMore")) return rule.limit;
    return effect.ends_with("IfHeld") ? rule.value : 0;
}

bool Supplies::note(const Rule& rule, TypeId a, Tile tile) {
    using namespace effect_trait;
    const Entry& effect = effects()[rule.effect];
    if (effect.has(kStocksA) && rule.value > 0) return raise(rule.resource, kAnyAmount);
    const SpriteType& type = cast_.type(a);
    if (!effect.has(kCollects) || !type.is_resource || type.supplies == kNoType || type.value <= 0) return false;
    if (!rule.kill_second || cast_.fates[a].created || type.is_avatar) return raise(type.supplies, kAnyAmount);

    // Each is taken once. If they may move, they are all counted at once.
    if (cast_.fates[a].moves) tile = kNoTile;
    if (!taken_.emplace(a, tile).second) return false;
    const auto is_there = [&](const Placement& sprite) {
        return sprite.type == a && (tile == kNoTile || sprite.row * cast_.width + sprite.column == tile);
    };
    return most(type.supplies) < cast_.type(type.supplies).most_held &&
           raise(type.supplies, std::ranges::count_if(cast_.sprites, is_there) * type.value);
}

bool Supplies::raise(TypeId resource, std::int64_t amount) {
    const std::int64_t raised = std::min<std::int64_t>(most_[resource] + amount, cast_.type(resource).most_held);
    if (raised <= most_[resource]) return false;
    most_[resource] = static_cast<std::int32_t>(raised);
    return true;
}

}  // namespace troupe::vgdl
