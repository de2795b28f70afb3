#include "games/vgdl/solving/reach.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "games/vgdl/solving/grounds.hpp"
#include "games/vgdl/solving/supplies.hpp"

namespace troupe::vgdl {
namespace {

using namespace effect_trait;  // NOLINT(google-build-using-namespace)

/// Sprites looked at by rules, which takes about a second.
constexpr std::int64_t kMostLooks = 20'000'000;
constexpr std::size_t kMostNodes = 400'000;

constexpr int kResting = -1;
/// A move in this tick that was no single step.
constexpr Action kLeapt = kGoRight + 1;

/// One sprite at one point of a tick.
struct Guise {
    TypeId type = kNoType;
    Place at = kAnywhere;
    Place last = kAnywhere;
    Action heading = kNil;    ///< how it has moved in this tick
    bool faces_back = false;  ///< it may face against that move, and then pulls what it would push
    bool is_dead = false;
    bool is_doomed = false;  ///< until the tick ends, it is still the second sprite of rules

    friend auto operator<=>(const Guise&, const Guise&) = default;
};

/// What is known of a type.
struct Habits {
    bool is_wild = false;      ///< it does not keep to whole steps, so it may be anywhere
    bool is_faceless = false;  ///< it never faces any way
    bool exists = false;
    bool is_anywhere = false;
    std::vector<std::uint8_t> seen;  ///< by place: bit 0 if it can be there, and a bit for each way that it may push
    std::vector<bool> stays;         ///< by place: one is there from the start, and nothing removes it
    std::vector<bool> concerns;      ///< by station
};

/// A rule at its place in the tick.
struct Station {
    enum class Kind { timer, edge, pair } kind;
    Trigger trigger;
    const Trigger* source = nullptr;
    const Rule* rule = nullptr;
    const Entry* effect = nullptr;
    std::vector<TypeId> named;
    std::vector<TypeId> products;
    bool is_shieldable = false;
};

class Follower {
public:
    Follower(const Cast& cast, std::span<const TypeId> untouched)
        : cast_(cast),
          untouched_(untouched),
          grounds_(cast),
          supplies_(cast),
          watchers_(grounds_.size()),
          fired_(cast.rules.rules.size()) {
        found_.is_made.resize(cast.size());
        lay_out_stations();
        for (TypeId type = 0; type < cast.size(); ++type) habits_.push_back(habits_of(type));
    }

    std::optional<Reach> follow() {
        if (!cast_.has_all_links) return std::nullopt;
        for (const auto& [type, column, row] : cast_.sprites) {
            const Place at = grounds_.place(column, row);
            found_.starts.push_back(node_of({type, at, at}, kResting));
            show(tamed({type, at, at}));
            Habits& habits = habits_[type];
            if (!habits.is_wild && !cast_.fates[type].moves && !cast_.type(type).is_avatar) habits.stays[at] = true;
        }
        while (!queue_.empty()) {
            if (looks_ > kMostLooks || guises_.size() > kMostNodes) return std::nullopt;
            current_ = queue_.front();
            queue_.pop_front();
            is_queued_[current_] = false;
            play_tick();
            if (!queue_.empty() || !std::exchange(is_all_stale_, false)) continue;
            for (int node = 0; node < std::ssize(guises_); ++node) enqueue(node);
        }
        for (const auto& [type, at, rule] : wanting_) {
            if (supplies_.allows(*rule)) continue;
            found_.shortages.push_back({{type, grounds_.column(at), grounds_.row(at)},
                                        rule->resource,
                                        Supplies::needed_by(*rule),
                                        supplies_.most(rule->resource)});
        }
        return std::move(found_);
    }

private:
    // Setting out.

    void lay_out_stations() {
        const Rules& rules = cast_.rules;
        const auto add = [&](Station::Kind kind, const Trigger& trigger, const Trigger* source) {
            const Rule& rule = rules.rules[trigger.rule];
            const auto shields = [&](const Rule& other) { return other.shielded_effect == rule.effect; };
            stations_.push_back({kind, trigger, source, &rule, &effects()[rule.effect], cast_.named_by(rule),
                                 products_of(rules, rule), std::ranges::any_of(rules.rules, shields)});
        };
        for (const Rule& rule : rules.rules) {
            if (rule.delayed_rule != kNone) add(Station::Kind::timer, {.rule = rule.delayed_rule}, nullptr);
        }
        for (const Trigger& trigger : rules.timed) add(Station::Kind::timer, trigger, &trigger);
        for (const Trigger& trigger : rules.at_edge) add(Station::Kind::edge, trigger, &trigger);
        for (const Trigger& trigger : rules.pairs) add(Station::Kind::pair, trigger, &trigger);
    }

    [[nodiscard]] Habits habits_of(TypeId id) const {
        const Fate& fate = cast_.fates[id];
        const SpriteType& type = cast_.type(id);
        if (!fate.possible) return {};
        Habits habits{.is_wild = fate.off_grid || fate.speed_varies ||
                                 (fate.moves && (fate.slants || (type.speed != 0 && type.speed != 1))),
                      .is_faceless = type.orientation == kZero && !type.oriented && !fate.gains_orientation &&
                                     (!fate.created || (type.is_avatar && !cast_.has_spare_avatars)),
                      .seen = std::vector<std::uint8_t>(grounds_.size()),
                      .stays = std::vector<bool>(grounds_.size())};
        for (const Station& station : stations_) {
            const bool is_first = has(cast_.members(station.trigger.first), id);
            habits.concerns.push_back(is_first || has(cast_.members(station.trigger.second), id) ||
                                      has(station.named, id) || (station.effect->has(kUndoes) && fate.moves));
            const bool turns = is_first && station.effect->has(kTurnsA);
            if (turns || (station.rule->force_orientation && fate.created)) habits.is_faceless = false;
        }
        return habits;
    }

    static bool has(std::span<const TypeId> types, TypeId type) {
        return std::ranges::find(types, type) != types.end();
    }

    // What has been found so far. Whatever is added to it has the sprites that it concerns followed again.

    void enqueue(int node) {
        if (is_queued_[node]) return;
        is_queued_[node] = true;
        queue_.push_back(node);
    }

    void stir(Place at) {
        for (const int node : std::exchange(watchers_[at], {})) enqueue(node);
    }

    void learn(bool& fact) { is_all_stale_ |= !std::exchange(fact, true); }

    [[nodiscard]] Guise tamed(Guise guise) const {
        if (habits_[guise.type].is_wild) guise.at = guise.last = kAnywhere;
        if (guise.at == kAnywhere) guise.heading = kLeapt;
        if (habits_[guise.type].is_faceless || guise.heading == kNil || guise.heading == kLeapt)
            guise.faces_back = false;
        return guise;
    }

    int node_of(Guise guise, int station) {
        guise = tamed(guise);
        const auto [entry, is_new] = nodes_.try_emplace({guise, station}, static_cast<int>(guises_.size()));
        if (!is_new) return entry->second;
        guises_.emplace_back(guise, station);
        found_.nodes.push_back(
            {guise.type, grounds_.tile(guise.at), guise.at == kAnywhere, guise.is_dead, station == kResting});
        is_queued_.push_back(false);
        enqueue(entry->second);
        return entry->second;
    }

    void lead_to(const Guise& guise, int station) {
        const int next = node_of(guise, station);
        if (!has(found_.nodes[current_].next, next)) found_.nodes[current_].next.push_back(next);
    }

    void show(const Guise& guise) {
        Habits& habits = habits_[guise.type];
        learn(habits.exists);
        if (guise.at == kAnywhere) return learn(habits.is_anywhere);
        unsigned bits = 1U | 1U << guise.heading;
        if (guise.faces_back) bits |= 1U << ((guise.heading + 1) % 4 + 1);
        if ((habits.seen[guise.at] & bits) != bits) stir(guise.at);
        habits.seen[guise.at] |= bits;
        if (watchers_[guise.at].empty() || watchers_[guise.at].back() != current_)
            watchers_[guise.at].push_back(current_);
    }

    /// As Habits::seen.
    [[nodiscard]] unsigned sight_of(TypeId type, Place at) const {
        const Habits& habits = habits_[type];
        if (at == kAnywhere ? habits.exists : habits.is_anywhere) return cast_.fates[type].moves ? ~0U : 1U;
        return at == kAnywhere ? 0 : habits.seen[at];
    }

    void fire(std::int32_t rule) {
        for (; rule != kNone && !fired_[rule]; rule = cast_.rules.rules[rule].delayed_rule)
            fired_[rule] = is_all_stale_ = true;
    }

    // One tick of the current node.

    void play_tick() {
        const auto [guise, first_station] = guises_[current_];
        next_.clear();
        first_station == kResting ? update(guise) : go_on(guise);
        for (station_ = std::max(first_station, 0); station_ < std::ssize(stations_); ++station_) {
            ++looks_;
            if (!habits_[guise.type].concerns[station_]) continue;
            now_ = std::exchange(next_, {});
            for (const Guise& each : now_) meet(each, stations_[station_]);
            looks_ += 8 * std::ssize(now_);
        }
        for (const Guise& each : next_) {
            if (each.is_doomed) continue;
            // Without an update, a sprite's last move counts in every later tick.
            const bool is_avatar = cast_.type(each.type).is_avatar;
            const bool may_update = cast_.updates(each.type) && !each.is_dead;
            if (may_update) lead_to({each.type, each.at, each.at}, kResting);
            if (!may_update || (is_avatar && cast_.has_spare_avatars)) lead_to(each, kResting);
        }
    }

    void go_on(Guise guise) {
        guise = tamed(guise);
        if (std::ranges::find(next_, guise) != next_.end()) return;
        next_.push_back(guise);
        show(guise);
    }

    void update(const Guise& guise) {
        go_on(guise);
        if (guise.is_dead || !cast_.updates(guise.type)) return;
        const SpriteType& type = cast_.type(guise.type);
        const bool steers = cast_.class_has(guise.type, sprite_trait::kSteers);
        const bool turns_first = steers ? type.oriented && type.rotate_in_place : true;
        for (Action heading = kGoUp; heading <= kGoRight && (steers || cast_.fates[guise.type].drifts); ++heading) {
            if (type.is_avatar && !has(sprite_classes()[type.sprite_class].actions, heading)) continue;
            grounds_.step(guise.at, heading, [&](Place to) {
                go_on({guise.type, to, guise.at, heading, !turns_first});
            });
        }
        if (type.time_to_live >= 0 || cast_.class_has(guise.type, sprite_trait::kExpires)) {
            for (const Guise& each : std::vector(next_)) remove(each, nullptr, kNoType);
        }
        for (const TypeId product : cast_.made_by(guise.type)) {
            const auto make = [&](Place at) { make_new(product, at, kResting); };
            const bool makes_in_place = cast_.class_has(guise.type, sprite_trait::kClocked);
            for (const Guise& each : next_) makes_in_place ? make(each.at) : grounds_.around(each.at, make);
        }
    }

    void make_new(TypeId type, Place at, int station) {
        found_.is_made[type] = true;
        node_of({type, at, at}, station);
    }

    /// Visits the stations at which what the present one makes may join the tick.
    void each_entry(auto&& visit) const {
        const Station::Kind kind = stations_[station_].kind;
        visit(kind == Station::Kind::timer ? 0 : station_ + 1);
        if (kind == Station::Kind::edge) visit(station_);
    }

    void note_removal(const Guise& guise, const Trigger* by, TypeId other) {
        found_.removals.emplace(guise.type, by, other);
        if (guise.at == kAnywhere || !habits_[guise.type].stays[guise.at]) return;
        habits_[guise.type].stays[guise.at] = false;
        stir(guise.at);
    }

    void remove(Guise guise, const Trigger* by, TypeId other) {
        note_removal(guise, by, other);
        found_.nodes[current_].may_vanish = true;
        (cast_.type(guise.type).is_avatar ? guise.is_dead : guise.is_doomed) = true;
        go_on(guise);
    }

    void convert(const Guise& guise, const Station& station, TypeId other) {
        note_removal(guise, station.source, other);
        Guise old = guise;
        old.is_doomed = true;
        go_on(old);
        for (const TypeId product : station.products) {
            found_.is_made[product] = true;
            each_entry([&](int entry) { lead_to({product, guise.at, guise.last, guise.heading, true}, entry); });
            if (cast_.type(guise.type).is_avatar && !cast_.type(product).is_avatar)
                remove(guise, station.source, other);
        }
    }

    void shift(Guise guise, Place to, Action heading) {
        guise.at = to;
        guise.heading = heading;
        go_on(guise);
        if (stations_[station_].kind == Station::Kind::timer) lead_to(guise, 0);  // timers run in any order
    }

    void go_back(const Guise& guise) { shift(guise, guise.last, kNil); }

    [[nodiscard]] bool is_undone(const Guise& guise, const Station& station) const {
        return station.effect->has(kUndoes) && station.effect->has(kNeedsNothing) && cast_.updates(guise.type) &&
               has(cast_.rules.sprite_order, guise.type) && !has(listed(cast_.rules, station.rule->spared), guise.type);
    }

    void meet(const Guise& guise, const Station& station) {
        bool may_escape = true;  // unchanged
        if (station.kind == Station::Kind::pair) {
            for (const bool is_first : {true, false}) {
                if (is_first && guise.is_doomed) continue;
                if (!has(cast_.members(is_first ? station.trigger.first : station.trigger.second), guise.type))
                    continue;
                for (const TypeId other : cast_.members(is_first ? station.trigger.second : station.trigger.first))
                    may_escape &= !meet_one(guise, station, other, is_first);
            }
        } else if (!guise.is_doomed && has(cast_.members(station.trigger.first), guise.type) &&
                   !station.effect->has(kNeedsB)) {
            const bool is_outside = grounds_.tile(guise.at) == kNoTile;
            if ((station.kind == Station::Kind::timer || is_outside) && supplies_.allows(*station.rule)) {
                const bool is_certain = act_on_first(guise, station, kNoType, 0);
                may_escape = !is_certain || station.kind == Station::Kind::timer || guise.at == kAnywhere ||
                             guise.is_dead || station.effect->has(kCreates);
            }
        }
        if (fired_[station.trigger.rule]) {
            if (station.effect->has(kUndoes)) go_back(guise);
            if (has(station.named, guise.type) && station.effect->has(kConverts))
                convert(guise, station, kNoType);
            else if (has(station.named, guise.type) && station.effect->has(kRemovesStype))
                remove(guise, station.source, kNoType);
        }
        if (may_escape) go_on(guise);
    }

    /// Says whether the sprite is sure not to stay as it is.
    bool meet_one(const Guise& guise, const Station& station, TypeId other, bool is_first) {
        const unsigned sight = sight_of(other, guise.at);
        if (sight == 0) return false;
        const bool is_sure =
            guise.at != kAnywhere && other != guise.type && habits_[other].stays[guise.at] && !station.is_shieldable;
        if (cast_.type(guise.type).is_avatar && has(untouched_, other)) return is_sure;
        if (cast_.type(other).is_avatar && has(untouched_, guise.type)) return false;
        if (!supplies_.allows(*station.rule)) {
            const bool is_barrier = is_first && !cast_.type(guise.type).is_avatar && grounds_.tile(guise.at) != kNoTile;
            if (is_barrier) wanting_.emplace(guise.type, guise.at, station.rule);
            return false;
        }

        const bool takes_other = is_first ? removes_second(*station.rule) : removes_first(*station.rule);
        if (takes_other && !has(found_.nodes[current_].removes, other)) found_.nodes[current_].removes.push_back(other);
        if (!cast_.fates[other].moves && (removes_first(*station.rule) || removes_second(*station.rule)))
            found_.nodes[current_].may_arrive = true;
        if (is_first) return act_on_first(guise, station, other, sight) && is_sure;

        if (removes_second(*station.rule)) remove(guise, station.source, other);
        if (station.effect->has(kAtB)) {
            for (const Place near : {guise.at, guise.last})
                grounds_.around(near, [&](Place at) { spawn(station.products, at); });
        }
        if (is_undone(guise, station)) go_back(guise);
        return is_sure && is_undone(guise, station);
    }

    void spawn(std::span<const TypeId> products, Place at) {
        for (const TypeId product : products) each_entry([&](int entry) { make_new(product, at, entry); });
    }

    /// Says whether the effect always changes the sprite.
    bool act_on_first(const Guise& guise, const Station& station, TypeId other, unsigned sight) {
        const Rule& rule = *station.rule;
        const Entry& effect = *station.effect;
        fire(station.trigger.rule);
        is_all_stale_ |= supplies_.note(rule, guise.type, grounds_.tile(guise.at));

        if (effect.has(kClones)) spawn(std::array{guise.type}, guise.at);
        if (effect.has(kCreates) && !effect.has(kConverts | kAtB)) spawn(station.products, guise.at);
        if (effect.has(kConverts)) {
            if (!effect.has(kRemovesA)) return false;
            convert(guise, station, other);
            return effect.name == "transformTo" && !guise.is_dead && cast_.type(rule.stype).singletons.count == 0;
        }
        if (effect.has(kTeleports)) return teleport(guise, station, other);
        if (removes_first(rule)) {
            remove(guise, station.source, other);
            const bool always_lacks = effect.name == "killIfHasLess" && supplies_.most(rule.resource) <= rule.limit;
            return effect.has(kOnlyKillsA | kRemovesB) || always_lacks;
        }
        if (effect.has(kStepsBack) || is_undone(guise, station)) {
            go_back(guise);
            if (rule.pixel_perfect && guise.heading == kLeapt) shift(guise, kAnywhere, kLeapt);
            return true;
        }
        move(guise, rule, sight);
        return false;
    }

    void move(Guise guise, const Rule& rule, unsigned sight) {
        const Entry& effect = effects()[rule.effect];
        const auto leap = [&](Place to) { shift(guise, to, kLeapt); };
        if (effect.has(kMovesA) || (effect.has(kPushesA) && (sight >> kLeapt & 1) != 0)) leap(kAnywhere);
        if (effect.has(kJumpsA) && !effect.has(kNeedsB))
            rule.amount == 0 ? grounds_.wrap(guise.at, leap) : leap(kAnywhere);
        guise.faces_back = true;
        if (effect.has(kTurnsA)) go_on(guise);

        // A sprite steps once in a tick at most. A push turns it the way that it goes, and a pull does not.
        if (!effect.has(kPushesA) || (guise.heading != kNil && guise.heading != kLeapt)) return;
        guise.faces_back = !effect.has(kTurnsA);
        for (Action heading = kGoUp; heading <= kGoRight; ++heading) {
            if ((sight >> heading & 1) == 0) continue;
            grounds_.step(guise.at, heading,
                          [&](Place to) { shift(guise, to, guise.heading == kNil ? heading : kLeapt); });
        }
    }

    bool teleport(const Guise& guise, const Station& station, TypeId portal) {
        const auto exits = listed(cast_.rules, cast_.type(portal).stypes);
        const TypeId exit = exits.empty() ? kNoType : exits[0];
        if (exit == kNoType || cast_.counts[exit] == 0 || cast_.fates[exit].removable)
            remove(guise, station.source, portal);
        if (exit == kNoType) return true;
        if (cast_.fates[exit].moves || cast_.fates[exit].created) shift(guise, kAnywhere, kLeapt);
        for (const auto& [type, column, row] : cast_.sprites) {
            if (type == exit) shift(guise, grounds_.place(column, row), kLeapt);
        }
        looks_ += std::ssize(cast_.sprites) / 16;
        return true;
    }

    const Cast& cast_;
    std::span<const TypeId> untouched_;
    Grounds grounds_;
    Supplies supplies_;
    std::vector<Station> stations_;
    std::vector<Habits> habits_;  ///< by type

    Reach found_;
    std::map<std::pair<Guise, int>, int> nodes_;
    std::vector<std::pair<Guise, int>> guises_;  ///< by node, each with the station that it starts from
    std::vector<std::vector<int>> watchers_;     ///< by place: the nodes that have looked at it
    std::vector<bool> fired_;                    ///< by rule
    std::set<std::tuple<TypeId, Place, const Rule*>> wanting_;
    std::deque<int> queue_;
    std::vector<bool> is_queued_;
    bool is_all_stale_ = false;
    std::int64_t looks_ = 0;

    int current_ = 0;
    int station_ = 0;
    std::vector<Guise> now_;
    std::vector<Guise> next_;
};

}  // namespace

std::optional<Reach> reach_of(const Cast& cast, std::span<const TypeId> untouched) {
    return Follower(cast, untouched).follow();
}

}  // namespace troupe::vgdl
