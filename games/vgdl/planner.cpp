#include "games/vgdl/planner.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/fates.hpp"

namespace troupe::vgdl {
namespace {

std::vector<Fate> worst_fates(std::size_t types) {
    std::array<bool, sizeof(Fate)> facts{};  // a Fate is nothing else
    facts.fill(true);
    return {types, std::bit_cast<Fate>(facts)};
}

bool are_small(std::initializer_list<std::int32_t> numbers) {
    return std::ranges::all_of(numbers, [](std::int32_t number) { return std::abs(number) <= kMostLaneNumber; });
}

class Planner {
public:
    Planner(const Rules& rules, ShortCuts short_cuts)
        : rules_(rules),
          short_cuts_(short_cuts == ShortCuts::all),
          fates_(short_cuts_ ? fates(rules, rules.placeable) : worst_fates(rules.types.size())),
          plan_{.types = rules.types,
                .type_plans = std::vector<TypePlan>(rules.types.size()),
                .rules = rules.rules,
                .rule_slots = std::vector<std::int32_t>(rules.rules.size(), kNone),
                .endings = rules.endings,
                .lists = rules.lists} {}

    Plan make() {
        for (TypeId type = 0; type < std::ssize(fates_); ++type) describe(type);
        choose_storage();
        add_timers();
        add_edges();
        for (const Trigger& trigger : rules_.pairs) add_pass(trigger);
        lay_out_extras();
        outline();
        return std::move(plan_);
    }

private:
    [[nodiscard]] const Entry& effect_of(const Rule& rule) const { return effects()[rule.effect]; }
    [[nodiscard]] bool is_listed(TypeId type) const { return plan_.type_plans[type].storage == Storage::listed; }

    [[nodiscard]] std::vector<TypeId> members(TypeId type) const {
        return those(listed(rules_, rules_.types[type].family), [&](TypeId kin) { return fates_[kin].possible; });
    }

    static std::vector<TypeId> those(std::span<const TypeId> types, auto test) {
        std::vector<TypeId> found;
        std::ranges::copy_if(types, std::back_inserter(found), test);
        return found;
    }

    [[nodiscard]] std::vector<TypeId> all_that(auto test) const {
        std::vector<TypeId> found;
        for (TypeId type = 0; type < std::ssize(fates_); ++type) {
            if (test(type)) found.push_back(type);
        }
        return found;
    }

    /// Equal lists are stored once, since many rules name the same families.
    Slice store(const std::vector<TypeId>& entries) {
        const Slice fresh{static_cast<std::int32_t>(plan_.lists.size()), static_cast<std::int32_t>(entries.size())};
        const auto [stored, is_new] = stored_.emplace(entries, fresh);
        if (is_new) plan_.lists.insert(plan_.lists.end(), entries.begin(), entries.end());
        return stored->second;
    }

    void describe(TypeId id) {
        SpriteType& type = plan_.types[id];
        type.cooldown = std::min(type.cooldown, kForever);
        const Fate& fate = fates_[id];
        const bool updates = std::ranges::count(rules_.sprite_order, id) > 0;
        const bool lively = class_has(rules_.types[id], sprite_trait::kActs) || fate.drifts || type.time_to_live >= 0;
        const bool lands = class_has(rules_.types[id], sprite_trait::kLands);
        plan_.type_plans[id] = {
            .members = store(members(id)),
            .shape = type.width_factor != 1 || type.height_factor != 1 ? id + 1 : 0,
            .updates = updates,
            .moves = fate.moves,
            .drifts = fate.drifts && !type.is_static && !type.only_active,
            .resting = short_cuts_ && !type.is_avatar && !(updates && lively) && !lands,
            .off_grid = fate.off_grid,
            .slants = fate.slants,
            .odd_size = fate.odd_size,
            .speed_varies = fate.speed_varies,
            .gains_orientation = fate.gains_orientation,
            .removable = fate.removable,
            .shot = fate.shot,
            .lands = lands,
            .has_extras = fate.holds || fate.pulled || class_has(rules_.types[id], sprite_trait::kRemembers),
            .solitary = short_cuts_ && (type.is_avatar || type.singletons.count > 0),
            .reports = type.is_avatar || fate.shot || lands,
            .located = !short_cuts_ || type.is_avatar || fate.shot,
        };
    }

    void choose_storage() {
        std::set<TypeId> may_cross_edge;  // the EOS rules go through lists
        for (const Trigger& trigger : rules_.at_edge) {
            for (const TypeId type : members(trigger.first)) {
                if (fates_[type].created) may_cross_edge.insert(type);
            }
        }
        int bits = 0;
        for (const TypeId type : all_that([&](TypeId id) { return fates_[id].possible; })) {
            const Fate& fate = fates_[type];
            TypePlan& plan = plan_.type_plans[type];
            const bool still = plan.resting && !fate.moves && !fate.off_grid && !fate.sought && !plan.has_extras &&
                               !may_cross_edge.contains(type);
            if (still && !fate.touched && !fate.created && rules_.types[type].singletons.count == 0) continue;
            plan.storage = still && bits < std::numeric_limits<Mask>::digits ? Storage::fixture : Storage::listed;
            if (plan.storage == Storage::listed) continue;
            plan.bit = Mask{1} << bits++;
            if (fate.created) plan_.outline.made_fixtures |= plan.bit;
            if (fate.removable) plan_.outline.removable_fixtures |= plan.bit;
        }
    }

    void add_timers() {
        for (const Trigger& trigger : rules_.timed) {
            if (members(trigger.first).empty() && rules_.rules[trigger.rule].timer >= 1) continue;
            plan_.timed.push_back(trigger);
            timer_rules_.insert(trigger.rule);
        }
        for (const Rule& rule : rules_.rules) {
            if (rule.delayed_rule != kNone) timer_rules_.insert(rule.delayed_rule);
        }
    }

    void add_edges() {
        for (const Trigger& trigger : rules_.at_edge) {
            for (const TypeId type : members(trigger.first)) {
                if (is_listed(type)) plan_.at_edge.push_back({.first = type, .rule = trigger.rule});
            }
        }
    }

    void add_pass(const Trigger& trigger) {
        const Rule& rule = rules_.rules[trigger.rule];
        const std::vector<TypeId> seconds = members(trigger.second);
        const auto any_second = [&](auto test) { return std::ranges::any_of(seconds, test); };
        Pass pass{.trigger = trigger, .undoes = effect_of(rule).has(effect_trait::kUndoes)};
        pass.retreat = short_cuts_ && effect_of(rule).has(effect_trait::kStepsBack) && !rule.pixel_perfect &&
                       (rule.score == 0 || !rule.apply_score) &&
                       !any_second([&](TypeId b) { return rules_.types[b].is_avatar || fates_[b].shot; });
        const std::vector<TypeId> firsts = those(members(trigger.first), [&](TypeId a) {
            return !pass.retreat || plan_.type_plans[a].reports || fates_[a].moves;
        });
        if (firsts.empty() || seconds.empty()) return;
        // Going back may also restore a size, so having moved is not all that matters.
        pass.retreat &= std::ranges::none_of(firsts, [&](TypeId a) { return fates_[a].odd_size; });

        const auto reports = [&](TypeId type) { return plan_.type_plans[type].reports; };
        pass.erases = short_cuts_ && effect_of(rule).has(effect_trait::kOnlyKillsA) &&
                      std::ranges::none_of(firsts, reports) && !any_second(reports);

        pass.firsts = store(firsts);
        pass.seconds = store(seconds);
        pass.listed = store(those(seconds, [&](TypeId b) { return is_listed(b); }));
        for (const TypeId b : seconds) pass.fixtures |= plan_.type_plans[b].bit;
        pass.exact_mask = !any_second([&](TypeId b) { return fates_[b].created; });
        pass.shieldable = std::ranges::any_of(rules_.rules, [&](const Rule& other) {
            return other.shielded_effect == rule.effect && other.stype == trigger.second;
        });
        const auto off_grid = [&](TypeId type) { return fates_[type].off_grid; };
        pass.on_grid = std::ranges::none_of(firsts, off_grid) && !any_second(off_grid);
        let_find(firsts, seconds);
        let_find(seconds, firsts);
        plan_.passes.push_back(pass);
    }

    /// Lets the seekers look up those of the other types that are fixtures.
    void let_find(std::span<const TypeId> seekers, std::span<const TypeId> others) {
        const std::vector<TypeId> fixtures = those(others, [&](TypeId type) { return !is_listed(type); });
        if (fixtures.empty()) return;
        for (const TypeId type : seekers) {
            TypePlan& seeker = plan_.type_plans[type];
            seeker.located = true;
            for (const TypeId other : fixtures) {
                if (!is_listed(type)) seeker.met_fixtures |= plan_.type_plans[other].bit;
            }
        }
        if (std::ranges::none_of(seekers, [&](TypeId type) { return fates_[type].off_grid; })) return;
        for (const TypeId type : fixtures) plan_.type_plans[type].straddled = true;
    }

    /// A sprite's extras are its resources, the ticks of its pulls, then its memory.
    void lay_out_extras() {
        Outline& outline = plan_.outline;
        std::set<TypeId> resources;
        for (const Rule& rule : rules_.rules) {
            if (rule.resource != kNoType) resources.insert(rule.resource);
        }
        for (const Pass& pass : plan_.passes) {
            if (!effect_of(rules_.rules[pass.trigger.rule]).has(effect_trait::kCollects)) continue;
            for (const TypeId a : members(pass.trigger.first)) {
                const SpriteType& type = rules_.types[a];
                if (type.is_resource && type.supplies != kNoType) resources.insert(type.supplies);
                std::int32_t& slot = plan_.rule_slots[pass.trigger.rule];
                if (!type.is_resource && slot == kNone) slot = outline.verdicts++;
            }
        }
        for (const TypeId resource : resources) plan_.type_plans[resource].slot = outline.extras++;
        outline.resources = store({resources.begin(), resources.end()});
        for (const Pass& pass : plan_.passes) {
            std::int32_t& slot = plan_.rule_slots[pass.trigger.rule];
            const bool once = effect_of(rules_.rules[pass.trigger.rule]).has(effect_trait::kOnceATick);
            if (once && slot == kNone) slot = outline.extras++;
        }
        outline.mindful = store(all_that(
            [&](TypeId type) { return is_listed(type) && class_has(rules_.types[type], sprite_trait::kRemembers); }));
        if (outline.mindful.count > 0)
            outline.memory = std::exchange(outline.extras, outline.extras + memory_slot::kCount);
    }

    void outline() {
        Outline& outline = plan_.outline;
        const std::vector<TypeId> avatars =
            all_that([&](TypeId type) { return is_listed(type) && rules_.types[type].is_avatar; });
        std::vector<TypeId> updated = those(rules_.sprite_order, [&](TypeId type) {
            const bool has_work = !plan_.type_plans[type].resting || fates_[type].moves || fates_[type].odd_size;
            return is_listed(type) && has_work && rules_.types[type].sprite_class != kNone &&
                   !rules_.types[type].is_avatar;
        });
        std::ranges::reverse(updated);
        outline.avatars = store(avatars);
        outline.updated = store(updated);
        outline.listed = store(all_that([&](TypeId type) { return is_listed(type); }));
        outline.edged =
            store(all_that([&](TypeId type) { return std::ranges::count(plan_.at_edge, type, &Trigger::first) > 0; }));
        outline.timer_rules = store({timer_rules_.begin(), timer_rules_.end()});
        outline.has_fixtures =
            !all_that([&](TypeId type) { return plan_.type_plans[type].storage == Storage::fixture; }).empty();
        outline.has_helm = std::ranges::any_of(
            avatars, [&](TypeId type) { return class_has(rules_.types[type], sprite_trait::kSlants); });
        outline.indexes_crowds = short_cuts_;
        outline.has_shields = std::ranges::any_of(
            rules_.rules, [&](const Rule& rule) { return effect_of(rule).has(effect_trait::kShields); });
        outline.suits_lanes =
            all_that([&](TypeId type) { return fates_[type].possible && !suits_lanes(type); }).empty() &&
            std::ranges::all_of(rules_.rules,
                                [](const Rule& rule) {
                                    return are_small({rule.score, rule.score_if_killed, rule.value, rule.spend,
                                                      rule.subtract ? rule.limit : 0});
                                }) &&
            std::ranges::all_of(rules_.endings, [](const Ending& ending) {
                return are_small({ending.bonus}) && ending.stypes.count <= 3;
            });
    }

    [[nodiscard]] bool suits_lanes(TypeId id) const {
        using namespace sprite_trait;  // NOLINT(google-build-using-namespace)
        const SpriteType& type = rules_.types[id];
        const Fate& fate = fates_[id];
        const auto is_whole = [](Vec way) { return to_vec(truncate(way)) == way && length(way) < 2; };
        return !fate.odd_size && !fate.speed_varies && !fate.gains_orientation && !(type.continuous && fate.moves) &&
               !class_has(type, kFindsPaths | kSlants | kLands) &&
               are_small({type.health, type.value, type.ammo_cost}) && is_whole(type.orientation) &&
               is_whole(type.spawn_orientation) && plan_.type_plans[id].bit < Mask{1} << kMostLaneFixtures;
    }

    const Rules& rules_;
    bool short_cuts_;
    std::vector<Fate> fates_;
    Plan plan_;
    std::map<std::vector<TypeId>, Slice> stored_;
    std::set<std::int32_t> timer_rules_;
};

}  // namespace

Plan make_plan(const Rules& rules, ShortCuts short_cuts) { return Planner(rules, short_cuts).make(); }

}  // namespace troupe::vgdl
