#include "games/vgdl/solving/keys.hpp"

#include <algorithm>
#include <bit>

namespace troupe::vgdl {
namespace {

constexpr std::uint64_t bits_of(auto value) { return std::bit_cast<std::uint64_t>(value); }

}  // namespace

Keys::Keys(const Cast& cast, const Influence& influence, const Plan& plan)
    : timed_rules_(cast.rules.rules.size()),
      keeps_score_(influence.score),
      keeps_tick_(influence.clock),
      keeps_dice_(influence.dice) {
    const std::vector<Distinctions> distinctions = distinctions_of(cast, influence);
    for (TypeId type = 0; type < cast.size(); ++type) {
        const TypePlan& own = plan.type_plans[type];
        const bool counts = influence.types[type] && cast.fates[type].possible;
        kept_.push_back({distinctions[type], counts, cast.updates(type), cast.class_has(type, sprite_trait::kClocked),
                         static_cast<std::uint16_t>(own.drifts ? 0xFFFF : ~Sprite::kFresh)});
        if (counts && own.storage == Storage::listed) listed_.push_back(type);
        if (counts && kept_.back().is_clocked && cast.fates[type].created)
            periods_.push_back(plan.types[type].cooldown);
        if (influence.resources[type] && own.slot != kNone) slots_.push_back(own.slot);
    }
    for (const Link& link : influence.links) {
        for (std::int32_t rule = link.trigger->rule; rule != kNone && !timed_rules_[rule];
             rule = cast.rules.rules[rule].delayed_rule)
            timed_rules_[rule] = true;
    }
}

StateKey Keys::of_looks(TypeId type, const Sprite& sprite, std::uint64_t timing) const {
    const Kept& kept = kept_[type];
    const bool is_usual = sprite.health == 0 && sprite.shape == 0;
    StateKey key;
    key.add(bits_of(sprite.at),
            timing << 28 | std::uint64_t{1} * (sprite.flags & kept.flags) << 20 | type << 1 | is_usual);
    if (!is_usual) key.add(sprite.health, sprite.shape);
    if (kept.facing) key.add(bits_of(sprite.facing.x + 0.0), bits_of(sprite.facing.y + 0.0));  // so that -0 is 0
    return key;
}

StateKey Keys::of_fixture(const Fixtures::Piece& piece) const {
    if (piece.type == kNoType || !kept_[piece.type].at_all) return {};
    return of_looks(piece.type, piece.sprite, 0)
        .add(kept_[piece.type].order ? piece.sprite.serial : 0, bits_of(piece.sprite.speed));
}

StateKey Keys::of_sprite(const World<Plan>& world, Ref ref) const {
    const Sprite& sprite = world.lists[ref.type][ref.index];
    const SpriteType& type = world.type(ref.type);
    const TypePlan& plan = world.plan(ref.type);
    const Kept& kept = kept_[ref.type];
    const bool is_updated = kept.is_updated && (!type.is_avatar || (ref == world.avatar && !sprite.is(Sprite::kDead)));

    // All that matters of its rest is how long it has yet to wait, and of a spawner's age when it is next due.
    const std::uint64_t rest = plan.moves ? std::min(sprite.rest + (is_updated ? 1 : 0), type.cooldown) : 0;
    const std::uint64_t age = kept.is_clocked && type.time_to_live < 0 ? 0 : sprite.age;
    StateKey key = of_looks(ref.type, sprite, rest << 19 | age << 3 | sprite.heading);
    if (kept.is_clocked) key.add((2 * world.tick - sprite.age) % type.cooldown);
    if (kept.is_clocked ? type.total > 0 : type.cons > 0) key.add(sprite.count);
    if (!is_updated) key.add(bits_of(sprite.last), sprite.last_shape);
    if (plan.speed_varies) key.add(bits_of(sprite.speed));
    if (!plan.has_extras) return key;

    const Outline& outline = world.tables().outline;
    const std::int32_t* const extras = world.extras[ref.type].data() + std::size_t{1} * ref.index * outline.extras;
    for (const std::int32_t slot : slots_) key.add(extras[slot]);
    for (std::int32_t slot = outline.memory; slot != kNone && slot < outline.extras; ++slot) key.add(extras[slot]);
    return key;
}

StateKey Keys::of_movers(const World<Plan>& world) const {
    StateKey sum;
    StateKey rest;
    for (const TypeId type : listed_) {
        if (world.plan(type).shape != 0) rest.add(world.census[type].has_existed);
        for (Ref ref{type, 0}; ref.index < world.census[type].count; ++ref.index) {
            StateKey key = of_sprite(world, ref);
            if (kept_[type].order && ref.index > 0) key.add(ref.index);
            sum += key;
        }
    }
    rest.add(world.avatar.type, world.avatar.index);
    for (const std::int32_t period : periods_) rest.add(world.tick % period);
    if (keeps_tick_) rest.add(world.tick);
    if (keeps_dice_) rest.add(world.dice.state(), world.spare_dice.state());
    if (keeps_score_) {
        rest.add(world.score);
        for (const std::int32_t verdict : world.verdicts) rest.add(verdict);
    }
    if (const Helm& helm = world.helm; world.tables().outline.has_helm) {
        constexpr std::int32_t kLongAgo = 10;
        rest.add(bits_of(helm.angle), helm.reversing, helm.side, std::min(world.tick - helm.last_cast, kLongAgo),
                 std::min(world.tick, kLongAgo));
    }
    if (world.timers.size() > 0) {
        world.timers.each([&](std::int64_t tick, const Trigger& trigger) {
            if (timed_rules_[trigger.rule]) rest.add(tick - world.tick, trigger.first, trigger.rule);
        });
    }
    return sum += rest;
}

}  // namespace troupe::vgdl
