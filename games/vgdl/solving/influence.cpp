#include "games/vgdl/solving/influence.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace troupe::vgdl {
namespace {

using namespace effect_trait;  // NOLINT(google-build-using-namespace)

bool is_gamble(double prob) { return prob > 0 && prob < 1; }

/// Works backwards from the endings, until nothing new turns out to count.
class Cone {
public:
    Cone(const Cast& cast, std::span<const TypeId> untouched)
        : cast_(cast), found_{std::vector<bool>(cast.size()), std::vector<bool>(cast.size())} {
        for (const Ending& ending : cast.rules.endings) {
            add(cast.counted_by(ending));
            found_.score |= ending.count_score;
            found_.clock |= is_timeout(ending) && can_win(ending);
        }
        add(untouched);
        found_.dice = !cast.has_all_links;
        for (TypeId type = 0; type < cast.size(); ++type) {
            if (cast.type(type).is_avatar || (cast.fates[type].shot && !untouched.empty()) || found_.dice) add(type);
        }
    }

    Influence trace() {
        while (std::exchange(has_grown_, false)) {
            for (TypeId type = 0; type < cast_.size(); ++type) from_class(type);
            found_.links.clear();
            for (const Link& link : cast_.links) {
                if (has_influence(link)) from_link(link);
            }
        }
        return found_;
    }

private:
    void mark(std::vector<bool>& flags, TypeId type) {
        if (type == kNoType || flags[type]) return;
        flags[type] = has_grown_ = true;
    }
    void add(TypeId type) { mark(found_.types, type); }
    void add(std::span<const TypeId> types) {
        for (const TypeId type : types) add(type);
    }
    [[nodiscard]] bool any(std::span<const TypeId> types) const {
        return std::ranges::any_of(types, [&](TypeId type) { return found_.types[type]; });
    }

    void from_class(TypeId id) {
        if (!cast_.fates[id].possible) return;
        const SpriteType& type = cast_.type(id);
        const std::span<const TypeId> ammo = listed(cast_.rules, type.ammo);
        if (any(cast_.made_by(id)) || std::ranges::any_of(ammo, [&](TypeId kind) { return found_.resources[kind]; })) {
            add(id);
            if (type.is_avatar) add(cast_.made_by(id));  // one weapon's shots decide when the next is fired
            for (const TypeId kind : ammo) mark(found_.resources, kind);
        }
        if (!found_.types[id]) return;
        found_.dice |= cast_.class_has(id, sprite_trait::kRolls) || is_gamble(type.prob);
        if (type.total > 0) add(cast_.made_by(id));  // a refused product is not counted
        for (const TypeId singleton : listed(cast_.rules, type.singletons)) add(cast_.members(singleton));
        if (!cast_.class_has(id, sprite_trait::kSeeks)) return;
        for (const TypeId quarry : listed(cast_.rules, type.stypes)) add(cast_.members(quarry));
    }

    [[nodiscard]] bool has_influence(const Link& link) const {
        constexpr Traits kChangesA =
            kStepsBack | kPushesA | kMovesA | kJumpsA | kTurnsA | kPhysical | kChangesHealth | kClones;
        const bool changes_a =
            link.effect->has(kChangesA) || removes_first(*link.rule) || cast_.class_has(link.a, sprite_trait::kLands);
        const TypeId stock = stock_of(cast_, link);
        bool counts = (changes_a && found_.types[link.a]) || (stock != kNoType && found_.resources[stock]) ||
                      (link.b != kNoType && removes_second(*link.rule) && found_.types[link.b]);
        for (const Rule* rule : cast_.chain_of(*link.rule)) {
            counts = counts || effects()[rule->effect].has(kUndoes | kShields) || any(cast_.named_by(*rule)) ||
                     any(products_of(cast_.rules, *rule)) ||
                     (found_.score && (rule->score != 0 || rule->score_if_killed != 0));
        }
        return counts;
    }

    void from_link(const Link& link) {
        found_.links.push_back(link);
        add(link.a);
        add(link.b);
        mark(found_.resources, stock_of(cast_, link));
        for (const Rule* rule : cast_.chain_of(*link.rule)) {
            const Entry& effect = effects()[rule->effect];
            mark(found_.resources, rule->resource);
            add(cast_.named_by(*rule));
            add(cast_.members(rule->counted));
            if (effect.has(kConverts)) add(products_of(cast_.rules, *rule));  // if it is refused, the old one stays
            found_.dice |= effect.has(kGambles) || is_gamble(rule->prob);
        }
        if (!link.effect->has(kTeleports) || link.b == kNoType) return;
        for (const TypeId exit : listed(cast_.rules, cast_.type(link.b).stypes)) {
            add(exit);
            found_.dice |= cast_.counts[exit] > 1 || cast_.fates[exit].created;
        }
    }

    const Cast& cast_;
    Influence found_;
    bool has_grown_ = true;
};

/// Whether the avatar's death ends the game at once, and no other ending counts avatars.
bool death_is_final(const Cast& cast) {
    std::set<TypeId> avatars;
    for (TypeId type = 0; type < cast.size(); ++type) {
        if (cast.fates[type].possible && cast.type(type).is_avatar) avatars.insert(type);
    }
    bool is_final = false;
    for (const Ending& ending : cast.rules.endings) {
        const std::vector<TypeId> counted = cast.counted_by(ending);
        if (std::ranges::none_of(counted, [&](TypeId type) { return avatars.contains(type); })) continue;
        const bool is_death = terminations()[ending.test].name == "SpriteCounter" && !can_win(ending) &&
                              ending.limit == 0 && std::set(counted.begin(), counted.end()) == avatars;
        if (!is_death) return false;
        is_final = true;
    }
    return is_final && !cast.has_spare_avatars;
}

/// One can die and win in the same tick. A dead avatar takes part in the tick's other rules just as a live one does,
/// except in its own conversion. So where that follows a harm, nothing that an ending counts may change from then on.
bool dying_never_helps(const Cast& cast, const auto& is_harm) {
    std::vector<bool> is_counted(cast.size());
    for (const Ending& ending : cast.rules.endings) {
        if (ending.count_score) return false;
        for (const TypeId type : cast.counted_by(ending)) is_counted[type] = !cast.type(type).is_avatar;
    }
    const auto any_counted = [&](std::span<const TypeId> types) {
        return std::ranges::any_of(types, [&](TypeId type) { return is_counted[type]; });
    };
    bool may_be_dead = false;
    bool may_differ = false;
    for (const Link& link : cast.links) {
        const bool converts_avatar = link.effect->has(kConverts) && cast.type(link.a).is_avatar;
        if (link.effect->has(kConverts) &&
            std::ranges::any_of(cast.named_by(*link.rule), [&](TypeId type) { return cast.type(type).is_avatar; }))
            return false;
        if (link.b == kNoType) continue;
        if (converts_avatar && link.effect->name != "transformTo") return false;  // the others revive it
        may_be_dead = may_be_dead || is_harm(*link.trigger);
        may_differ |= may_be_dead && converts_avatar;
        const bool changes_count = ((removes_first(*link.rule) || link.effect->has(kClones)) && is_counted[link.a]) ||
                                   (removes_second(*link.rule) && is_counted[link.b]) ||
                                   any_counted(cast.named_by(*link.rule)) ||
                                   any_counted(products_of(cast.rules, *link.rule));
        if (may_differ && changes_count) return false;
    }
    return true;
}

}  // namespace

TypeId stock_of(const Cast& cast, const Link& link) {
    if (link.effect->has(effect_trait::kCollects)) return cast.type(link.a).supplies;
    return link.effect->has(effect_trait::kStocksA) || link.rule->subtract ? link.rule->resource : kNoType;
}

Influence influence_of(const Cast& cast, std::span<const TypeId> untouched) { return Cone(cast, untouched).trace(); }

std::optional<Rules> with_harmless_enemies(const Cast& cast) {
    if (!cast.has_all_links || !death_is_final(cast)) return std::nullopt;
    const bool heals = std::ranges::any_of(cast.rules.rules, [](const Rule& rule) {
        return effects()[rule.effect].has(kChangesHealth) && (!removes_first(rule) || rule.value < 0);
    });
    const auto only_harms = [&](const Trigger& trigger) {
        const Rule& rule = cast.rules.rules[trigger.rule];
        const Entry& effect = effects()[rule.effect];
        const bool only_kills = effect.has(kRemovesA) && (effect.traits & ~(kRemovesA | kOnlyKillsA | kNeedsB)) == 0;
        const bool only_hurts = effect.has(kChangesHealth) && rule.stype == kNoType && !heals;
        const auto is_lively = [&](TypeId type) {
            return cast.class_has(type, sprite_trait::kActs) || cast.fates[type].drifts;
        };
        const auto is_victim = [&](TypeId type) {
            return cast.type(type).is_avatar && !cast.class_has(type, sprite_trait::kLands);
        };
        return (only_kills || only_hurts) && !cast.members(trigger.first).empty() &&
               std::ranges::all_of(cast.members(trigger.first), is_victim) &&
               std::ranges::any_of(cast.members(trigger.second), is_lively);
    };
    if (!dying_never_helps(cast, only_harms)) return std::nullopt;
    Rules eased = cast.rules;
    if (std::erase_if(eased.pairs, only_harms) == 0) return std::nullopt;
    return eased;
}

}  // namespace troupe::vgdl
