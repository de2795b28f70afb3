#include "games/vgdl/solving/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace troupe::vgdl {
namespace {

using namespace effect_trait;  // NOLINT(google-build-using-namespace)

constexpr Traits kShifts = kStepsBack | kUndoes | kPushesA | kMovesA | kJumpsA | kPhysical;

/// Rules go through their sprites oldest first. This finds the types for which any other order would end the same.
class Symmetry {
public:
    Symmetry(const Cast& cast, const Influence& influence) : cast_(cast), influence_(influence), kept_(cast.size()) {
        for (TypeId type = 0; type < cast.size(); ++type) {
            const Fate& fate = cast.fates[type];
            const bool acts = cast.class_has(type, sprite_trait::kActs);
            kept_[type] = {acts || fate.sought || fate.off_grid,
                           acts || cast.type(type).oriented || cast.type(type).continuous || fate.gains_orientation};
            has_state_.push_back(!cast.is_inert(type) || fate.holds || fate.speed_varies || fate.shot ||
                                 !cast.updates(type) || (fate.moves && cast.type(type).cooldown > 1));
        }
    }

    std::vector<Distinctions> find() {
        for (const Link& link : influence_.links) note_state(link);
        for (const Rule& rule : cast_.rules.rules) note_state(rule);
        for (const Link& link : influence_.links) {
            if (!firsts_commute(link)) kept_[link.a].order = true;
            if (link.b != kNoType && !seconds_commute(link)) kept_[link.b].order = true;
        }
        // New sprites take their order from those that made them.
        for (bool has_grown = true; std::exchange(has_grown, false);) {
            const auto inherit = [&](const Rule& rule, TypeId parent) {
                const auto is_ordered = [&](TypeId type) { return influence_.types[type] && kept_[type].order; };
                if (parent == kNoType || kept_[parent].order) return;
                kept_[parent].order = std::ranges::any_of(products_of(cast_.rules, rule), is_ordered);
                has_grown |= kept_[parent].order;
            };
            for (const Link& link : influence_.links) {
                inherit(*link.rule, link.a);
                if (link.effect->has(kAtB)) inherit(*link.rule, link.b);
            }
            for (const Rule& rule : cast_.rules.rules) {
                for (const TypeId named : cast_.named_by(rule)) inherit(rule, named);
            }
        }
        return kept_;
    }

private:
    void note_state(const Link& link) {
        const Rule& rule = *link.rule;
        const bool is_wrap = link.effect->has(kJumpsA) && !link.effect->has(kNeedsB);
        kept_[link.a].facing |= link.effect->has(kPhysical | kSenses) || is_wrap || rule.force_orientation;
        if (link.b != kNoType) kept_[link.b].facing |= link.effect->has(kTurnsA | kSenses) || rule.take_orientation;
        has_state_[link.a] = has_state_[link.a] || link.effect->has(kChangesHealth);
    }

    void note_state(const Rule& rule) {
        const Entry& effect = effects()[rule.effect];
        if (rule.force_orientation || effect.has(kNeedsB)) {
            for (const TypeId named : cast_.named_by(rule)) kept_[named] = {};
        }
        // A conversion hands on the health.
        const auto changes_health = [](const Rule& any) { return effects()[any.effect].has(kChangesHealth); };
        if (effect.has(kConverts) && std::ranges::any_of(cast_.rules.rules, changes_health)) {
            for (const TypeId heir : products_of(cast_.rules, rule)) has_state_[heir] = true;
        }
    }

    /// Whether two of a type that stand on one tile, and have not moved, are the same in every way.
    [[nodiscard]] bool is_plain(TypeId type) const { return !has_state_[type] && !kept_[type].facing; }

    [[nodiscard]] bool firsts_commute(const Link& link) const {
        const auto seconds = cast_.members(link.trigger->second);
        const auto is_players = [&](TypeId type) { return cast_.type(type).is_avatar || cast_.fates[type].shot; };
        // After one undoAll the others change nothing. But it may hide a later contact that would have been an event.
        if (link.effect->has(kUndoes) && link.effect->has(kNeedsNothing))
            return !influence_.score && (seconds.size() == 1 || std::ranges::none_of(seconds, is_players));
        if (link.effect->has(kOnlyKillsA)) return true;

        const auto is_limited = [&](TypeId type) { return cast_.type(type).singletons.count > 0; };
        const bool is_local =
            !link.effect->has(kRemovesStype | kSetsSpeed | kPhysical | kClones | kShields | kDelays) &&
            link.rule->counted == kNoType && std::ranges::none_of(products_of(cast_.rules, *link.rule), is_limited);
        if (!is_local || std::ranges::count(seconds, link.a) > 0) return false;
        if (link.b == kNoType) return !link.effect->has(kCreates);  // a list that grows is cut short
        // Those on B's tile compete for what it holds, or for its life.
        const bool competes = link.effect->has(kStocksB) || (removes_second(*link.rule) && influence_.score);
        return !competes || (is_plain(link.a) && !cast_.fates[link.a].moves && !cast_.fates[link.b].off_grid);
    }

    [[nodiscard]] bool seconds_commute(const Link& link) const {
        const bool heeds_b = link.effect->has(kNeedsB) || link.rule->kill_second || link.rule->pixel_perfect;
        if (!heeds_b) return !link.effect->has(kUndoes) || !influence_.score;
        if (!is_plain(link.b) || cast_.fates[link.a].off_grid) return false;
        return !cast_.fates[link.b].moves || never_piled_up(link);
    }

    /// Whether an undoAll has just sent back any two B's that have come to one tile.
    [[nodiscard]] bool never_piled_up(const Link& link) const {
        bool is_tidy = false;
        const Trigger* tidier = nullptr;
        for (const Link& earlier : cast_.links) {
            if (earlier.trigger == link.trigger) break;
            const auto is_shield = [&](const Rule& rule) { return rule.shielded_effect == earlier.rule->effect; };
            const bool undoes_all = earlier.effect->has(kUndoes) && earlier.effect->has(kNeedsNothing) &&
                                    std::ranges::count(listed(cast_.rules, earlier.rule->spared), link.b) == 0;
            if (undoes_all && earlier.a == link.b && earlier.b == link.b &&
                std::ranges::none_of(cast_.rules.rules, is_shield)) {
                is_tidy = true;
                tidier = earlier.trigger;
            } else if (earlier.trigger != tidier && !undoes_all) {
                const bool shifts =
                    earlier.effect->has(kUndoes) || (earlier.a == link.b && earlier.effect->has(kShifts));
                if (shifts || std::ranges::count(products_of(cast_.rules, *earlier.rule), link.b) > 0) is_tidy = false;
            }
        }
        return is_tidy;
    }

    const Cast& cast_;
    const Influence& influence_;
    std::vector<Distinctions> kept_;
    std::vector<bool> has_state_;  ///< by type: besides its place and orientation
};

}  // namespace

std::vector<Distinctions> distinctions_of(const Cast& cast, const Influence& influence) {
    return Symmetry(cast, influence).find();
}

}  // namespace troupe::vgdl
