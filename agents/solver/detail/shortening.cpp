#include "agents/solver/detail/shortening.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

namespace troupe::solver::detail {
namespace {

/// Looks around each state of a win for a quicker way to a later one.
void bridge(Bench& bench, const Saved& start, Actions& win, std::uint64_t end) {
    constexpr std::uint64_t kWidestLook = 4000;
    boost::unordered_flat_map<std::uint64_t, std::size_t> moves_to;
    bench->restore(start);
    for (std::size_t moves = 0; moves < win.size(); bench.step(win[moves++])) moves_to[bench->key().low] = moves;

    struct Stop {
        Saved saved;
        Actions actions;
    };
    Actions shorter;
    Saved here = start;
    for (std::size_t done = 0; done < win.size();) {
        const std::uint64_t share = bench.steps() < end ? (end - bench.steps()) / (win.size() - done) : 0;
        const std::uint64_t look_until = bench.steps() + std::min(share, kWidestLook);
        Actions best{win[done]};
        std::size_t best_end = done + 1;
        std::vector<Stop> stops{{here}};
        boost::unordered_flat_set<std::uint64_t> seen;
        for (std::size_t stop = 0; stop < stops.size() && bench.is_within(look_until); ++stop) {
            const Stop from = std::move(stops[stop]);
            bench->restore(from.saved);
            for (const Action action : bench->actions()) {
                bench->restore(from.saved);
                const Turn turn = bench.play(action);
                if (turn == Turn::lost || (turn == Turn::going && !seen.insert(bench->key().low).second)) continue;
                Actions actions = from.actions;
                actions.push_back(action);
                const auto joined = turn == Turn::won ? moves_to.end() : moves_to.find(bench->key().low);
                const std::size_t reached = turn == Turn::won          ? win.size()
                                            : joined == moves_to.end() ? 0
                                                                       : joined->second;
                if (reached + best.size() > best_end + actions.size()) {
                    best = actions;
                    best_end = reached;
                }
                if (turn == Turn::going) stops.push_back({bench->save(), std::move(actions)});
            }
        }
        bench->restore(here);
        for (const Action action : best) bench.step(shorter.emplace_back(action));
        here = bench->save();
        done = best_end;
    }
    win = std::move(shorter);
}

/// How many of the actions it takes to win from that state, or 0 if they don't.
std::size_t moves_to_win(Bench& bench, const Saved& from, std::span<const Action> actions) {
    bench->restore(from);
    for (std::size_t moves = 1; const Action action : actions) {
        if (const Turn turn = bench.play(action); turn != Turn::going) return turn == Turn::won ? moves : 0;
        ++moves;
    }
    return 0;
}

/// Leaves out runs of actions, the longest first, wherever the rest still win.
void prune(Bench& bench, const Saved& start, Actions& win, std::uint64_t end) {
    for (std::size_t run = std::bit_floor(win.size()); run > 0; run /= 2) {
        Saved here = start;
        const std::size_t stride = std::max<std::size_t>(run / 2, 1);
        for (std::size_t done = 0; done + run < win.size() && bench.is_within(end);) {
            if (const std::size_t rest = moves_to_win(bench, here, std::span(win).subspan(done + run)); rest > 0) {
                std::shift_left(win.begin() + static_cast<std::ptrdiff_t>(done), win.end(),
                                static_cast<std::ptrdiff_t>(run));
                win.resize(done + rest);
                continue;
            }
            bench->restore(here);
            for (const Action action : std::span(win).subspan(done, stride)) bench.step(action);
            here = bench->save();
            done += stride;
        }
    }
}

}  // namespace

Actions shortened(Workshop& workshop, Actions win, std::uint64_t steps) {
    Bench bench(workshop);
    for (std::size_t before = win.size() + 1; win.size() < before && bench.is_within(steps);) {
        before = win.size();
        prune(bench, workshop.start, win, (bench.steps() + steps) / 2);
        // Keys that only guess may join two states that differ.
        Actions bridged = win;
        bridge(bench, workshop.start, bridged, (bench.steps() + steps) / 2);
        bridged.resize(moves_to_win(bench, workshop.start, bridged));
        if (!bridged.empty()) win = std::move(bridged);
    }
    return win;
}

}  // namespace troupe::solver::detail
