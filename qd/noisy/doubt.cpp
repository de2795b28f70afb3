#include "qd/noisy/doubt.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

#include "qd/normal.hpp"

namespace troupe::qd {
namespace {

/// Pairs of opposite draws, from which an expectation is taken.
constexpr int kImaginedPairs = 12;
/// A few games show little, and that little would pass for all that there is to learn.
constexpr double kLeastFurtherGames = 16;
/// Games for a second contender of one cell are worth less, since the first one's may settle it.
constexpr double kWorthOfARival = 0.7;

class Prospects {
public:
    explicit Prospects(const Ladder& ladder) : ladder_(ladder) {
        for (const auto& [cell, ids] : ladder.standings()) {
            for (const std::size_t id : std::span(ids).first(std::min<std::size_t>(ids.size(), 2))) {
                const Elite& record = ladder.records()[id];
                if (record.feasible()) foremost_[cell].push_back({&record, confidence_of(record, ladder.partition())});
            }
        }
    }

    [[nodiscard]] double gain_a_game(const Elite& record) const {
        const auto games = static_cast<double>(record.tally.games());
        const double further = std::max(games, kLeastFurtherGames);
        const std::span<const Estimate> now = std::span(record.beliefs).subspan(1);
        std::vector<Estimate> then(now.begin(), now.end());
        for (std::size_t i = 0; i < now.size(); ++i) {
            const double noise = record.estimates[1 + i].variance * games / further;
            if (noise > 0) then[i].variance *= noise / (noise + now[i].variance);
        }

        Random random(0);  // the same for all, so that chance does not tell them apart
        std::vector<double> draws(now.size());
        std::vector<double> means(now.size());
        double sum = 0;
        for (int pair = 0; pair < kImaginedPairs; ++pair) {
            std::ranges::generate(draws, [&] { return normal(random); });
            for (const double sign : {1, -1}) {
                for (std::size_t i = 0; i < now.size(); ++i)
                    means[i] = then[i].mean =
                        now[i].mean + sign * draws[i] * std::sqrt(now[i].variance - then[i].variance);
                sum += contribution(record, ladder_.partition().cell_of(means), then);
            }
        }
        // The fitter it is, the more of the QD score hangs on its cell.
        const double weight = ladder_.advantage(record.beliefs[0].mean - ladder_.records()[0].beliefs[0].mean);
        return weight * (sum / (2 * kImaginedPairs) - contribution(record, record.cell, now)) / further;
    }

private:
    struct Holder {
        const Elite* record = nullptr;
        double confidence = 0;
    };

    /// What the team would lose without it, if those were its measures. Merits are squared, since one sure elite is
    /// worth more than two halves.
    [[nodiscard]] double contribution(const Elite& record, const Cell& cell, std::span<const Estimate> measures) const {
        const double own = ladder_.partition().chance_in(cell, measures);
        const auto holders = foremost_.find(cell);
        if (holders == foremost_.end()) return own * own;
        for (const auto& [other, confidence] : holders->second) {
            if (other == &record) continue;
            // The fitter of the two keeps its chance as its merit.
            const double advantage = ladder_.advantage(record.beliefs[0].mean - other->beliefs[0].mean);
            const double merit = own * std::min(advantage, 1.0);
            const double theirs = confidence / std::max(advantage, 1.0);
            return std::max(0.0, merit * merit - theirs * theirs);
        }
        return own * own;
    }

    const Ladder& ladder_;
    std::map<Cell, std::vector<Holder>> foremost_;  ///< the first two of each cell
};

}  // namespace

std::vector<std::size_t> most_doubtful(const Ladder& ladder) {
    constexpr double kLeastGain = 1e-9;
    const Prospects prospects(ladder);
    std::vector<std::pair<double, std::size_t>> all;
    for (const auto& [cell, ids] : ladder.standings()) {
        std::vector<std::pair<double, std::size_t>> own;
        for (const std::size_t id : ids) {
            if (ladder.records()[id].feasible()) own.emplace_back(prospects.gain_a_game(ladder.records()[id]), id);
        }
        std::ranges::sort(own, std::greater{});
        for (double worth = 1; const auto& [gain, id] : own) {
            if (gain > kLeastGain) all.emplace_back(gain * worth, id);
            worth *= kWorthOfARival;
        }
    }
    std::ranges::sort(all, std::greater{});
    std::vector<std::size_t> ids;
    for (const auto& [gain, id] : all) ids.push_back(id);
    return ids;
}

}  // namespace troupe::qd
