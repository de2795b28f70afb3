#include "agents/solver/detail/deeds.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace troupe::solver::detail {
namespace {

constexpr std::size_t kWalksABatch = 8;
constexpr std::uint64_t kUsualWalk = 3000;
/// On a level of more tiles, deeds lie too far apart for the usual walk, so one may cross it all.
constexpr std::uint64_t kLargeLevel = 2000;
constexpr std::size_t kMostDeedsAWalk = 24;
constexpr std::size_t kLongestWait = 24;
constexpr int kMostGainsAWalk = 2;
constexpr int kMostPatience = 64;
/// Novelty counts from 0, for a fact that was never true before. From this on, it is of what has been done already.
constexpr int kStale = 32;

std::uint64_t ground_mark(const Glance& from, Tile tile) { return mark_of(from.carried, from.to_go, tile, 0); }

int octaves(int count) { return std::bit_width(static_cast<unsigned>(count)); }

}  // namespace

Deeds::Deeds(Workshop& workshop, const GameInfo& info, Seed seed, std::size_t most_bytes,
             std::function<void(const Spot&)> share)
    : workshop_(workshop), random_(seed), most_bytes_(most_bytes), share_(std::move(share)) {
    const Bench bench(workshop);
    bench->restore(workshop.start);
    const auto tiles = static_cast<std::uint64_t>(std::ranges::count(info.navigable, true));
    longest_walk_ = tiles > kLargeLevel ? tiles * bench->actions().size() : kUsualWalk;
    std::vector<Figure> loose;
    add({{workshop.start, {}, bench->glance()}, bench->layout(loose)}, 0);
}

Deeds::Walk Deeds::walk_from(Bench& bench, const Node& from, std::uint64_t most_steps) const {
    struct Stop {
        Saved saved;
        std::size_t before = 0;
        Action action = kWait;
        int shots = 0;
    };
    std::vector<Stop> stops{{from.spot.saved, 0, kWait, from.spot.glance.shots}};
    const auto path_to = [&](std::size_t stop, Action last, std::size_t waits) {
        Actions actions(waits, kWait);
        for (actions.push_back(last); stop != 0; stop = stops[stop].before) actions.push_back(stops[stop].action);
        std::ranges::reverse(actions);
        return from.spot.path.then(std::move(actions));
    };

    Walk walk;
    boost::unordered_flat_set<std::uint64_t> keys;
    boost::unordered_flat_map<std::uint64_t, int> visits{{from.spot.glance.pose, 1}};
    std::vector<Figure> loose;
    const auto layout_now = [&] {
        loose.clear();
        return bench->layout(loose);
    };
    const std::size_t most_deeds = kMostDeedsAWalk * static_cast<std::size_t>(from.patience);
    const std::uint64_t end =
        bench.steps() + std::min(most_steps, longest_walk_ * static_cast<std::uint64_t>(from.patience));
    const Glance& first = from.spot.glance;
    int gains = 0;
    Spot outpost;  // the furthest ground that is new, in case the way is too long for one walk
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
        if (!bench.is_within(end) || walk.deeds.size() >= most_deeds || gains >= kMostGainsAWalk * from.patience) {
            walk.was_cut_short = true;
            break;
        }
        const Saved saved = std::move(stops[stop].saved);
        bench->restore(saved);
        for (const Action action : bench->actions()) {
            if (action != kWait) bench->restore(saved);
            Turn turn = bench.play(action);
            bench.charge(20);
            const std::uint64_t key = turn == Turn::going ? bench->key().low : 0;
            if (turn == Turn::going && ((from.patience == 1 && seen_.contains(key)) || keys.contains(key))) continue;

            // A shot is watched until it hits.
            std::size_t waits = 0;
            Glance seen = bench->glance();
            std::uint64_t layout = layout_now();
            for (;
                 turn == Turn::going && seen.shots > stops[stop].shots && layout == from.layout && waits < kLongestWait;
                 ++waits) {
                turn = bench.play(kWait);
                seen = bench->glance();
                layout = layout_now();
            }
            if (turn == Turn::won) return {.win = path_to(stop, action, waits).actions()};
            const bool is_deed = layout != from.layout;
            if (turn != Turn::going || (waits > 0 && !is_deed)) continue;
            if (++visits[is_deed ? layout : seen.pose] > from.patience + (is_deed ? 1 : 0)) {
                walk.was_cut_short = true;
                continue;
            }
            keys.insert(key);
            if (!is_deed) {
                stops.push_back({bench->save(), stop, action, seen.shots});
                walk.tiles.push_back(seen.tile);
                if (!facts_.contains(ground_mark(first, seen.tile)))
                    outpost = {stops.back().saved, path_to(stop, action, 0), seen};
                continue;
            }
            if (seen.to_go < first.to_go && gains++ == 0) walk.gain = walk.deeds.size();
            Deed& deed = walk.deeds.emplace_back(Node{{bench->save(), path_to(stop, action, waits), seen}, layout});
            const std::uint64_t situation = mark_of(seen.carried, seen.left);
            for (const Figure& figure : loose)
                deed.facts.push_back(mark_of(situation, figure.type, figure.x, figure.y));
            deed.facts.push_back(mark_of(seen.carried, seen.to_go, seen.tile));
        }
    }
    if (outpost.saved.state && walk.was_cut_short && gains == 0) walk.deeds.push_back({{outpost, from.layout}});
    walk.keys.assign(keys.begin(), keys.end());
    return walk;
}

std::vector<Deeds::Walk> Deeds::dive_from(Bench& bench, const Node& from, std::uint64_t most_steps) const {
    std::vector<Walk> walks;
    walks.push_back(walk_from(bench, from, most_steps));
    while (walks.back().gain && bench.is_within(std::min(most_steps, kUsualWalk))) {
        Walk next = walk_from(bench, walks.back().deeds[*walks.back().gain].node, most_steps - bench.steps());
        walks.push_back(std::move(next));
    }
    return walks;
}

std::uint32_t Deeds::take(std::uint32_t from, Walk& walk) {
    if (walk.win && (!win_ || walk.win->size() < win_->size())) win_ = walk.win;
    if (std::exchange(nodes_[from].is_waiting, false)) --waiting_;
    const std::size_t entries = seen_.size() + facts_.size();
    bool is_new_ground = false;
    for (const Tile tile : walk.tiles) is_new_ground |= facts_[ground_mark(nodes_[from].spot.glance, tile)]++ == 0;

    const auto gain = static_cast<std::uint32_t>(nodes_.size() + walk.gain.value_or(0));
    for (Deed& deed : walk.deeds) {
        const int repeats = facts_[mark_of(deed.node.layout, deed.node.spot.glance.tile)]++;
        int rarest = std::numeric_limits<int>::max();
        for (const std::uint64_t fact : deed.facts) rarest = std::min(rarest, facts_[fact]++);
        share_(deed.node.spot);
        add(std::move(deed.node), repeats > 0 ? kStale + octaves(repeats) : is_new_ground ? 0 : octaves(rarest));
    }
    seen_.insert(walk.keys.begin(), walk.keys.end());
    bytes_ += 32 * (seen_.size() + facts_.size() - entries);

    Node again = nodes_[from];
    bytes_ -= again.spot.saved.bytes;
    nodes_[from].spot = {};
    again.patience *= 2;
    if (const int patience = again.patience; walk.was_cut_short && patience <= kMostPatience)
        add(std::move(again), kStale - 2 + octaves(patience));
    return gain;
}

void Deeds::add(Node node, int novelty) {
    const auto index = static_cast<std::uint32_t>(nodes_.size());
    const Glance& seen = node.spot.glance;
    const int tick = node.spot.path.length();
    const int staleness = std::max(0, novelty - kStale + 1);
    const auto loss = static_cast<std::int32_t>(std::clamp(-seen.score, -1e9, 1e9));
    queues_[0].push({{novelty, seen.to_go, seen.pushing, tick}, index});
    queues_[1].push({{staleness, seen.to_go, seen.pushing + 2 * novelty, tick}, index});
    queues_[2].push({{staleness, seen.to_go, loss, seen.pushing + 4 * novelty, tick}, index});

    const auto [kind, is_new] =
        kind_by_mark_.try_emplace(mark_of(seen.carried, seen.left), static_cast<std::uint32_t>(kinds_.size()));
    if (is_new) kinds_.emplace_back();
    if (kinds_[kind->second].empty()) live_kinds_.push_back(kind->second);
    kinds_[kind->second].push({{novelty, static_cast<std::int32_t>(random_.below(1 << 30))}, index});

    bytes_ += node.spot.bytes() + sizeof(Entry) * 2 * (queues_.size() + 1);
    node.is_waiting = true;
    nodes_.push_back(std::move(node));
    ++waiting_;
}

std::uint32_t Deeds::choose() {
    const std::uint64_t source = turn_++ % (queues_.size() + 1);
    for (;;) {
        const std::size_t place =
            source < queues_.size() ? 0 : random_.below(static_cast<std::uint32_t>(live_kinds_.size()));
        Queue& queue = source < queues_.size() ? queues_[source] : kinds_[live_kinds_[place]];
        const std::uint32_t index = queue.top().second;
        queue.pop();
        if (source == queues_.size() && queue.empty()) {
            live_kinds_[place] = live_kinds_.back();
            live_kinds_.pop_back();
        }
        if (!std::exchange(nodes_[index].is_waiting, false)) continue;
        --waiting_;
        return index;
    }
}

void Deeds::advance(std::uint64_t steps) {
    const std::uint64_t end = workshop_.meter.steps() + steps;
    while (!win_ && can_advance() && workshop_.meter.steps() < end &&
           workshop_.meter.spent() < workshop_.meter.whole()) {
        const std::size_t batch = std::clamp<std::size_t>(steps / kUsualWalk, 1, kWalksABatch);
        std::vector<std::uint32_t> chosen;
        while (waiting_ > 0 && chosen.size() < batch) chosen.push_back(choose());
        const std::uint64_t most_steps =
            std::max<std::uint64_t>(1, workshop_.meter.steps_until(workshop_.meter.whole()) / chosen.size());
        auto dives = workshop_.map(chosen.size(), [&](Bench& bench, std::size_t place) {
            return dive_from(bench, nodes_[chosen[place]], most_steps);
        });
        for (std::size_t place = 0; place < dives.size(); ++place) {
            for (std::uint32_t from = chosen[place]; Walk & walk : dives[place]) from = take(from, walk);
        }
    }
}

}  // namespace troupe::solver::detail
