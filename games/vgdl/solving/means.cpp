#include "games/vgdl/solving/means.hpp"

#include <algorithm>
#include <set>

#include "games/vgdl/solving/influence.hpp"

namespace troupe::vgdl {
namespace {

using namespace effect_trait;  // NOLINT(google-build-using-namespace)

/// Works backwards from what is in the avatar's way to what removes it.
class Openers {
public:
    explicit Openers(const Cast& cast) : cast_(cast), links_(influence_of(cast, {}).links) {
        std::erase_if(links_, [](const Link& link) { return link.b == kNoType; });
        for (const Link& link : links_) note_barrier(link);
        for (const auto& [thing, avatar] : blocks_) barriers_.insert(thing);
        for (const Link& link : links_) note_conditions(link);
    }

    [[nodiscard]] std::set<TypeId> find() const {
        std::set<TypeId> means;
        for (const Link& link : links_) {
            if (is_players(link.a) == is_players(link.b)) continue;
            const TypeId thing = is_players(link.a) ? link.b : link.a;
            if (cast_.counts[thing] > 0 && serves(link, thing)) means.insert(thing);
        }
        return means;
    }

private:
    [[nodiscard]] bool is_avatar(TypeId type) const { return cast_.type(type).is_avatar; }
    [[nodiscard]] bool is_players(TypeId type) const { return is_avatar(type) || cast_.fates[type].shot; }
    static bool any_in(std::span<const TypeId> types, const std::set<TypeId>& wanted) {
        return std::ranges::any_of(types, [&](TypeId type) { return wanted.contains(type); });
    }

    void note_barrier(const Link& link) {
        if (link.effect->has(kStepsBack | kUndoes | kBlocksA) && is_avatar(link.a)) blocks_.emplace(link.b, link.a);
        if (link.effect->has(kUndoes) && is_avatar(link.b)) blocks_.emplace(link.a, link.b);
        if (link.effect->has(kOnlyKillsA) && is_avatar(link.a) && cast_.is_inert(link.b)) barriers_.insert(link.b);
    }

    [[nodiscard]] bool switches_off_barrier(const Link& link) const {
        return std::ranges::any_of(cast_.chain_of(*link.rule),
                                   [&](const Rule* rule) { return any_in(cast_.named_by(*rule), barriers_); });
    }

    void note_conditions(const Link& link) {
        const Rule& rule = *link.rule;
        const bool only_harms = is_avatar(link.a) && removes_first(rule) && link.effect->name.ends_with("HasMore");
        const bool asks =
            rule.resource != kNoType && !only_harms && (removes_first(rule) || link.effect->has(kCreates));
        if (asks && cast_.is_inert(is_avatar(link.a) ? link.b : link.a)) keys_.insert(rule.resource);

        const bool opens =
            (removes_first(rule) && barriers_.contains(link.a)) || (removes_second(rule) && barriers_.contains(link.b));
        if (!opens && !switches_off_barrier(link)) return;
        for (const TypeId counted : cast_.members(rule.counted)) counted_.insert(counted);
        for (const TypeId side : {link.a, link.b}) {
            if (!barriers_.contains(side)) openers_.insert(side);
            for (TypeId shooter = 0; shooter < cast_.size(); ++shooter) {
                if (std::ranges::count(cast_.made_by(shooter), side) == 0) continue;
                for (const TypeId ammo : listed(cast_.rules, cast_.type(shooter).ammo)) keys_.insert(ammo);
            }
        }
    }

    [[nodiscard]] bool serves(const Link& link, TypeId thing) const {
        const bool is_first = thing == link.a;
        const TypeId player = is_first ? link.b : link.a;
        const bool is_removed = is_first ? removes_first(*link.rule) : removes_second(*link.rule);
        const bool is_gate = std::ranges::any_of(blocks_, [&](const auto& pair) { return pair.first == thing; });
        // What any touch removes only costs a move.
        const bool gives_way = link.effect->has(kOnlyKillsA) && blocks_.contains({thing, player});
        const std::vector<TypeId> products = products_of(cast_.rules, *link.rule);

        const bool opens = is_removed && ((is_gate && !gives_way) || counted_.contains(thing));
        const bool gives_key =
            keys_.contains(stock_of(cast_, link)) && (link.effect->has(kCollects) || link.rule->value > 0);
        const bool switches = switches_off_barrier(link) || any_in(products, openers_) || any_in(products, counted_);
        const bool transforms = std::ranges::any_of(products, [&](TypeId type) { return is_avatar(type); });
        const bool carries = is_avatar(link.a) && (link.effect->has(kTeleports) || transforms);
        const bool is_pushed = is_first && link.effect->has(kPushesA) && cast_.is_inert(thing);
        return opens || gives_key || switches || carries || is_pushed;
    }

    const Cast& cast_;
    std::vector<Link> links_;
    std::set<std::pair<TypeId, TypeId>> blocks_;  ///< a thing, and an avatar that it holds back
    std::set<TypeId> barriers_;                   ///< those things, and fixed ones that kill
    std::set<TypeId> keys_;                       ///< resources
    std::set<TypeId> openers_;                    ///< what removes a barrier by being there
    std::set<TypeId> counted_;                    ///< what does so by its number
};

}  // namespace

std::vector<TypeId> means_of(const Cast& cast) {
    std::set<TypeId> means = Openers(cast).find();
    for (const Ending& ending : cast.rules.endings) {
        if (!can_win(ending)) continue;
        for (const TypeId goal : cast.counted_by(ending)) means.erase(goal);
    }
    return {means.begin(), means.end()};
}

}  // namespace troupe::vgdl
