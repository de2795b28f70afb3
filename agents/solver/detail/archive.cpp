#include "agents/solver/detail/archive.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace troupe::solver::detail {
namespace {

constexpr std::size_t kTasksABatch = 16;
constexpr std::size_t kTripsATask = 4;
constexpr int kLongestTrip = 100;
constexpr std::size_t kMostBytesATrip = 1 << 20;
/// A cell that has been tried so often takes any newcomer, as its own state may be a dead end.
constexpr std::uint32_t kTriesUntilStale = 16;
constexpr int kTicksAShelf = 10;

}  // namespace

struct Archive::Trip {
    std::vector<Spot> finds;
    std::optional<Actions> win;
};

Archive::Archive(Workshop& workshop, const Puzzle& puzzle, Seed seed, std::size_t most_bytes)
    : workshop_(workshop),
      puzzle_(puzzle),
      random_(seed),
      most_bytes_(most_bytes),
      trodden_(static_cast<std::size_t>(puzzle.info.width) * puzzle.info.height) {
    maps_[kSituations].is_ranked = false;
    const Bench bench(workshop);
    bench->restore(workshop.start);
    nearest_ = {workshop.start, {}, bench->glance()};
    offer(nearest_);
}

std::array<Archive::Address, Archive::kMaps> Archive::addresses_of(const Glance& glance, int tick) const {
    const std::int64_t to_go = glance.to_go;
    const std::int64_t soonest = tick - (std::int64_t{glance.health} << 8);
    const std::int64_t nearest = (to_go << 24) + soonest;
    const auto score = static_cast<std::int64_t>(std::clamp(glance.score, -1e15, 1e15));
    const auto situation = static_cast<std::int64_t>(mark_of(glance.carried, glance.left));
    const int time = tick / kTicksAShelf;
    const std::int64_t safest = puzzle_.is_won_by_lasting ? -(std::int64_t{glance.health} << 32) - score : to_go;
    return {{{to_go, mark_of(to_go, glance.carried, glance.tile), (std::int64_t{glance.pushing} << 16) + soonest},
             {situation, mark_of(situation, glance.tile), soonest},
             {-score, mark_of(score, glance.tile), nearest},
             {-time, mark_of(time, glance.tile), safest},
             {0, mark_of(glance.carried, glance.tile), nearest}}};
}

bool Archive::has_room_for(const Map& map, const Address& address) const {
    if (is_workshop_full_) return false;
    const auto found = map.by_mark.find(address.cell);
    if (found == map.by_mark.end()) return bytes_ < most_bytes_;
    const Cell& cell = map.cells[found->second];
    return address.cost < cell.cost || cell.tries >= kTriesUntilStale;
}

void Archive::offer(const Spot& spot) {
    const Glance& seen = spot.glance;
    const bool is_new_ground = seen.tile != kNoTile && !trodden_[seen.tile];
    if (is_new_ground) trodden_[seen.tile] = true;
    const auto distance = [&](const Spot& of) {
        const int lasting = puzzle_.is_won_by_lasting ? -of.path.length() : 0;
        return std::tuple(lasting, of.glance.to_go, of.glance.pushing, -of.glance.score);
    };
    if (distance(spot) < distance(nearest_) || (is_new_ground && distance(spot) == distance(nearest_))) nearest_ = spot;

    std::shared_ptr<const Spot> kept;
    const std::array addresses = addresses_of(seen, spot.path.length());
    for (std::size_t map = 0; map < kMaps; ++map) {
        if (!has_room_for(maps_[map], addresses[map])) continue;
        if (!kept) {
            kept = std::make_shared<const Spot>(spot);
            bytes_ += spot.bytes();
        }
        file(maps_[map], addresses[map], kept);
    }
}

void Archive::file(Map& map, const Address& address, const std::shared_ptr<const Spot>& spot) {
    constexpr std::size_t kBytesACell = 96;
    const auto [entry, is_new] = map.by_mark.try_emplace(address.cell, static_cast<std::uint32_t>(map.cells.size()));
    if (!is_new) {
        Cell& cell = map.cells[entry->second];
        if (cell.spot.use_count() == 1) bytes_ -= cell.spot->bytes();
        cell = {spot, address.cost, cell.tries / 2};
        return;
    }
    bytes_ += kBytesACell;
    map.cells.push_back({spot, address.cost});
    const auto [shelf, is_new_shelf] =
        map.by_rank.try_emplace(address.shelf, static_cast<std::uint32_t>(map.shelves.size()));
    if (is_new_shelf) {
        map.shelves.push_back({address.shelf});
        const auto rank_of = [&](std::uint32_t place) { return map.shelves[place].rank; };
        if (map.is_ranked)
            map.ranking.insert(std::ranges::lower_bound(map.ranking, address.shelf, {}, rank_of), shelf->second);
    }
    map.shelves[shelf->second].cells.push_back(entry->second);
}

std::shared_ptr<const Spot> Archive::choose() {
    constexpr int kRivals = 4;
    const auto least_tried = [&](std::size_t count, auto&& item) -> auto& {
        auto* best = &item(count - 1 - near_the_front(count, random_));  // the newest have a head start
        for (int rival = 1; rival < kRivals; ++rival) {
            auto* const other = &item(random_.below(static_cast<std::uint32_t>(count)));
            if (other->tries < best->tries) best = other;
        }
        ++best->tries;
        return *best;
    };
    const bool lasts = puzzle_.is_won_by_lasting && random_.below(2) == 0;
    Map& map = maps_[lasts ? std::uint32_t{kTime} : random_.below(kMaps)];
    const Shelf& shelf = map.is_ranked ? map.shelves[map.ranking[near_the_front(map.ranking.size(), random_)]]
                                       : least_tried(map.shelves.size(),
                                                     [&](std::size_t place) -> Shelf& { return map.shelves[place]; });
    return least_tried(shelf.cells.size(), [&](std::size_t place) -> Cell& { return map.cells[shelf.cells[place]]; })
        .spot;
}

Archive::Trip Archive::wander(Bench& bench, const Spot& from, Seed seed, int most_steps) const {
    Random random(seed);
    bench->restore(from.saved);
    bench.charge(64);
    Trip trip;
    Actions taken;
    std::vector<int> ticks;  // of the finds
    std::vector<std::uint64_t> claimed;
    std::size_t bytes = 0;
    const std::uint32_t stickiness = 1U << random.below(4);
    Glance last = from.glance;
    for (Action action = kWait; std::ssize(taken) < most_steps && bench.is_within();) {
        if (taken.empty() || random.below(stickiness) == 0) {
            const std::span<const Action> actions = bench->actions();
            action = actions[random.below(static_cast<std::uint32_t>(actions.size()))];
        }
        taken.push_back(action);
        const Turn turn = bench.play(action);
        if (turn == Turn::won) trip.win = from.path.then(taken).actions();
        if (turn != Turn::going) break;

        const Glance seen = bench->glance();
        const int tick = from.path.length() + static_cast<int>(taken.size());
        const Glance before = std::exchange(last, seen);
        if (seen.tile == before.tile && seen.carried == before.carried && seen.left == before.left &&
            seen.score == before.score && tick % kTicksAShelf != 0)
            continue;
        bool is_wanted = false;
        const std::array addresses = addresses_of(seen, tick);
        for (std::size_t map = 0; map < kMaps && !is_wanted; ++map) {
            const std::uint64_t claim = addresses[map].cell + map;
            is_wanted = has_room_for(maps_[map], addresses[map]) && std::ranges::find(claimed, claim) == claimed.end();
            if (is_wanted) claimed.push_back(claim);
        }
        if (!is_wanted || bytes > kMostBytesATrip) continue;
        bench.charge(48);
        trip.finds.push_back({bench->save(), {}, seen});
        ticks.push_back(tick);
        bytes += trip.finds.back().bytes();
    }
    if (trip.finds.empty()) return trip;
    taken.resize(static_cast<std::size_t>(ticks.back() - from.path.length()));
    const Path whole = from.path.then(taken);
    for (std::size_t find = 0; find < ticks.size(); ++find) trip.finds[find].path = whole.cut_to(ticks[find]);
    return trip;
}

void Archive::advance(std::uint64_t steps) {
    const std::uint64_t end = workshop_.meter.steps() + steps;
    while (!win_ && workshop_.meter.steps() < end && workshop_.meter.spent() < workshop_.meter.whole()) {
        const std::uint64_t left = end - workshop_.meter.steps();
        const auto most_steps = static_cast<int>(std::clamp<std::uint64_t>(left / kTripsATask, 1, kLongestTrip));
        const std::size_t tasks = std::clamp<std::size_t>(left / (kTripsATask * kLongestTrip), 1, kTasksABatch);
        std::vector<std::shared_ptr<const Spot>> starts(tasks * kTripsATask);
        for (auto& start : starts) start = choose();
        const Seed seed = random_.seed();
        is_workshop_full_ = workshop_.is_full();
        const auto done = workshop_.map(tasks, [&](Bench& bench, std::size_t task) {
            std::array<Trip, kTripsATask> trips;
            for (std::size_t trip = task * kTripsATask; Trip & each : trips) {
                each = wander(bench, *starts[trip], derive(seed, trip), most_steps);
                ++trip;
            }
            return trips;
        });
        starts.clear();  // so that a spot's last cell can tell that it is the last
        for (const auto& trips : done) {
            for (const Trip& trip : trips) {
                for (const Spot& find : trip.finds) offer(find);
                if (trip.win && (!win_ || trip.win->size() < win_->size())) win_ = trip.win;
            }
        }
    }
}

}  // namespace troupe::solver::detail
