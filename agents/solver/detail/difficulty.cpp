#include "agents/solver/detail/difficulty.hpp"

#include <cmath>

namespace troupe::solver::detail {
namespace {

constexpr int kMovesAstray = 6;
/// A long win is sampled, so that it costs no more than one of this many moves.
constexpr std::size_t kMostMovesTried = 200;
constexpr int kStraysAnAction = 4;

/// The share of slips that lose: another action, and then a few at random.
double risk_at(Bench& bench, const Chart& chart, const Saved& state, Action right, Random random) {
    bench->restore(state);
    const std::span<const Action> offered = bench->actions();
    const Actions actions(offered.begin(), offered.end());
    int slips = 0;
    int losses = 0;
    for (const Action wrong : actions) {
        for (int stray = 0; stray < kStraysAnAction && wrong != right; ++stray, ++slips) {
            bench->restore(state);
            Turn turn = bench.step(wrong);
            for (int move = 1; move < kMovesAstray && turn == Turn::going; ++move)
                turn = bench.step(actions[random.below(static_cast<std::uint32_t>(actions.size()))]);
            const bool is_stuck = turn == Turn::going && (bench->is_hopeless() || bench->actions().size() == 1 ||
                                                          chart.is_lost(chart.find(bench->key())));
            losses += turn == Turn::lost || is_stuck ? 1 : 0;
        }
    }
    return slips == 0 ? 0 : static_cast<double>(losses) / slips;
}

}  // namespace

double difficulty_of(Workshop& workshop, const Chart& chart, const Actions& win) {
    const std::size_t stride = (win.size() + kMostMovesTried - 1) / kMostMovesTried;
    Bench bench(workshop);
    bench->restore(workshop.start);
    double risk = 0;
    int tried = 0;
    for (std::size_t move = 0; move < win.size(); bench.step(win[move++])) {
        if (move % stride != 0 || (move > 0 && !bench.is_within())) continue;
        const Saved state = bench->save();
        risk += risk_at(bench, chart, state, win[move], Random(move));
        ++tried;
        bench->restore(state);
    }
    return std::round(1000 * static_cast<double>(win.size()) * (1 + 2 * risk / tried + chart.peril())) / 1000;
}

}  // namespace troupe::solver::detail
