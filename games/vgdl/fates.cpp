#include "games/vgdl/fates.hpp"

#include <algorithm>
#include <cmath>

#include "games/vgdl/catalogue.hpp"

namespace troupe::vgdl {
namespace {

using namespace effect_trait;  // NOLINT(google-build-using-namespace)

bool is_whole(double number) { return number == std::floor(number); }

bool is_slanted(Vec facing) {
    return std::ranges::none_of(kHeadings, [&](Point heading) { return to_vec(heading) == facing; });
}

/// What may be true of any of several types.
void merge(Fate& all, const Fate& one) {
    for (const auto fact : {&Fate::possible, &Fate::moves, &Fate::off_grid, &Fate::odd_size, &Fate::slants,
                            &Fate::leaps, &Fate::odd_speed, &Fate::holds}) {
        all.*fact |= one.*fact;
    }
}

/// Draws conclusions from the traits in the catalogue until there are no new ones. Facts are only ever added.
class Inference {
public:
    Inference(const Rules& rules, std::span<const TypeId> starting) : rules_(rules), fates_(rules.types.size()) {
        for (const TypeId type : starting) fates_[type].possible = true;
    }

    std::vector<Fate> conclude() {
        for (std::vector<Fate> before; before != fates_;) {
            before = fates_;
            for (TypeId type = 0; type < std::ssize(fates_); ++type) {
                if (fates_[type].possible && rules_.types[type].sprite_class != kNone) from_class(type);
            }
            for (const auto* triggers : {&rules_.timed, &rules_.at_edge, &rules_.pairs}) {
                for (const Trigger& trigger : *triggers) from_trigger(trigger);
            }
        }
        return fates_;
    }

private:
    /// The possible types of a family.
    [[nodiscard]] std::vector<TypeId> members(TypeId type) const {
        std::vector<TypeId> found;
        if (type == kNoType) return found;
        for (const TypeId member : listed(rules_, rules_.types[type].family)) {
            if (fates_[member].possible) found.push_back(member);
        }
        return found;
    }

    [[nodiscard]] Fate any_of(std::span<const TypeId> types) const {
        Fate all;
        for (const TypeId type : types) merge(all, fates_[type]);
        return all;
    }

    Fate& make(TypeId type, const Fate& maker) {
        Fate& made = fates_[type];
        made.possible = made.created = true;
        made.off_grid |= maker.off_grid;
        return made;
    }

    void from_class(TypeId id) {
        const SpriteType& type = rules_.types[id];
        const Entry& entry = sprite_classes()[type.sprite_class];
        Fate& fate = fates_[id];
        const bool free_form = type.continuous || entry.has(sprite_trait::kSlants);
        const bool has_speed = type.speed != 0 || fate.speed_varies;

        fate.removable |= type.time_to_live >= 0 || entry.has(sprite_trait::kExpires);
        fate.odd_size |= type.width_factor != 1 || type.height_factor != 1;
        fate.speed_varies |= free_form && (fate.moves || entry.has(sprite_trait::kSteers));
        fate.odd_speed |= !is_whole(type.speed) || (free_form && has_speed);
        fate.slants |= is_slanted(type.orientation) || (free_form && fate.moves);
        fate.drifts |= !type.is_static && !type.only_active && has_speed &&
                       (type.continuous || type.oriented || fate.gains_orientation);
        const bool self_moving = fate.drifts || entry.has(sprite_trait::kSteers);
        fate.moves |= self_moving;
        fate.leaps |= (fate.drifts && fate.slants) || (free_form && self_moving);
        fate.off_grid |=
            fate.odd_size || (self_moving && (fate.odd_speed || free_form)) || (fate.drifts && fate.slants);

        for (const TypeId other : listed(rules_, type.stypes)) {
            if (entry.has(sprite_trait::kSeeks)) {
                for (const TypeId member : members(other)) fates_[member].sought = true;
            }
            if (!entry.has(sprite_trait::kCreates)) continue;
            Fate& made = make(other, fate);
            made.slants |= fate.slants || is_slanted(type.spawn_orientation);
            made.off_grid |= type.is_avatar && fate.slants;  // it appears where the avatar faces
            made.shot |= entry.has(sprite_trait::kShoots);
        }
    }

    void from_trigger(const Trigger& trigger) {
        const std::vector<TypeId> firsts = members(trigger.first);
        const std::vector<TypeId> seconds = members(trigger.second);
        if (firsts.empty() || (trigger.second != kNoType && seconds.empty())) return;
        const Rule* rule = &rules_.rules[trigger.rule];
        from_rule(*rule, firsts, seconds);
        for (std::size_t depth = 0; rule->delayed_rule != kNone && depth < 2; ++depth) {
            rule = &rules_.rules[rule->delayed_rule];
            from_rule(*rule, {}, {});
        }
    }

    void from_rule(const Rule& rule, std::span<const TypeId> firsts, std::span<const TypeId> seconds) {
        const Entry& effect = effects()[rule.effect];
        for (const TypeId a : firsts) fates_[a].touched = true;
        if ((firsts.empty() && !effect.has(kNeedsNothing)) || (seconds.empty() && effect.has(kNeedsB))) return;

        Fate source = any_of(seconds);  // of the position, direction or speed that A may be given
        for (const TypeId b : seconds) {
            fates_[b].touched = true;
            fates_[b].removable |= removes_second(rule);
            fates_[b].holds |= effect.has(kStocksB) && (effect.has(kCollects) || rule.subtract);
            if (!effect.has(kTeleports)) continue;
            for (const TypeId exit : listed(rules_, rules_.types[b].stypes)) {
                fates_[exit].sought = true;
                merge(source, fates_[exit]);
            }
        }
        for (const TypeId a : firsts) on_first(rule, effect, a, source);

        std::vector<TypeId> named;  // the sprites that it finds by `stype`
        if (rule.stype != kNoType && effect.has(kRemovesStype | kSetsSpeed)) {
            named = effect.has(kAnyOfFamily | kSetsSpeed) ? members(rule.stype) : std::vector{rule.stype};
        }
        for (const TypeId type : named) {
            Fate& fate = fates_[type];
            fate.touched = true;
            fate.removable |= effect.has(kRemovesStype);
            fate.sought |= effect.has(kChangesHealth);
            fate.speed_varies |= effect.has(kSetsSpeed);
            fate.odd_speed |= effect.has(kSetsSpeed) && !is_whole(rule.amount);
        }
        if (effect.has(kCreates)) on_products(rule, effect, firsts, named, source);
    }

    void on_first(const Rule& rule, const Entry& effect, TypeId type, const Fate& source) {
        Fate& a = fates_[type];
        a.removable |= removes_first(rule);
        a.holds |= effect.has(kStocksA);
        a.pulled |= effect.has(kOnceATick);
        a.created |= effect.has(kClones);

        const bool physical =
            effect.has(kPhysical) || (rules_.types[type].continuous && effect.has(kPushesA | kMovesA));
        const bool pushed = effect.has(kPushesA);
        const bool jumps = effect.has(kJumpsA) || rule.align || (pushed && rule.pixel_perfect);
        const bool flush = effect.has(kStepsBack) && rule.pixel_perfect && a.moves;
        a.moves |= physical || pushed || jumps || effect.has(kMovesA);
        a.leaps |= physical || jumps || (pushed && source.leaps);
        a.slants |= physical || (effect.has(kTurnsA) && (source.slants || (pushed && source.leaps)));
        a.speed_varies |= physical;
        a.odd_speed |= physical;
        a.odd_size |= jumps && source.odd_size;
        a.off_grid |= physical || ((jumps || flush) && source.off_grid) || (jumps && !is_whole(rule.amount)) ||
                      (pushed && (source.leaps || source.odd_speed)) || (effect.has(kPushesA | kMovesA) && a.odd_speed);
    }

    void on_products(const Rule& rule, const Entry& effect, std::span<const TypeId> firsts,
                     std::span<const TypeId> named, const Fate& second) {
        Fate parent = effect.has(kAtB) ? second : any_of(named);
        if (!effect.has(kAtB | kNeedsNothing)) merge(parent, any_of(firsts));
        if (!parent.possible) return;

        for (const TypeId type : products_of(rules_, rule)) {
            Fate& made = make(type, parent);
            if (!effect.has(kConverts)) continue;
            // It inherits the last rectangle, and so a move.
            made.moves |= parent.moves || parent.odd_size;
            made.leaps |= parent.leaps;
            made.odd_size |= parent.odd_size;
            made.holds |= parent.holds;
            made.slants |= parent.slants || (rule.take_orientation && second.slants);
            made.gains_orientation |= rule.take_orientation;
        }
    }

    const Rules& rules_;
    std::vector<Fate> fates_;
};

}  // namespace

bool removes_first(const Rule& rule) {
    const Entry& effect = effects()[rule.effect];
    return effect.has(kCollects) ? rule.kill_second : effect.has(kRemovesA);
}

bool removes_second(const Rule& rule) {
    const Entry& effect = effects()[rule.effect];
    return effect.has(kRemovesB) || (rule.kill_second && !effect.has(kCollects));
}

std::vector<TypeId> products_of(const Rules& rules, const Rule& rule) {
    const Entry& effect = effects()[rule.effect];
    if (!effect.has(kCreates)) return {};
    std::vector<TypeId> products{rule.other_stype};
    if (effect.has(kAnyOfFamily)) {
        for (const TypeId kin : listed(rules, rules.types[rule.stype].family)) {
            if (kin != rule.stype && rules.types[kin].sprite_class != kNone) products.push_back(kin);
        }
    } else if (!effect.has(kNeedsNothing)) {  // for one that needs no A, `stype` is what it converts
        products.push_back(rule.stype);
    }
    std::erase(products, kNoType);
    return products;
}

std::vector<Fate> fates(const Rules& rules, std::span<const TypeId> starting) {
    return Inference(rules, starting).conclude();
}

}  // namespace troupe::vgdl
