#include "agents/solver/detail/soft_locks.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>

namespace troupe::solver::detail {
namespace {

/// To be cornered, with death a few moves off, is no soft lock.
constexpr int kMovesToLive = 100;
/// Between the two, a soft lock is neither claimed nor ruled out.
constexpr int kFewMoves = 20;
constexpr std::uint64_t kLongestStruggle = 20'000;

/// Tries states for whether the avatar can live on in them.
class Survival {
public:
    explicit Survival(Workshop& workshop) : workshop_(workshop), bench_(workshop) {}

    [[nodiscard]] bool is_within(std::uint64_t steps) const { return bench_.is_within(steps); }
    [[nodiscard]] bool is_in_doubt() const { return is_in_doubt_; }

    std::optional<SoftLock> after(Actions actions) {
        bench_->restore(workshop_.start);
        for (const Action action : actions) {
            if (bench_.step(action) != Turn::going || bench_->is_late()) return std::nullopt;
        }
        const Tile tile = bench_->avatar_tile();
        end_ = bench_.steps() + kLongestStruggle;
        const Saved here = bench_->save();
        if (lives_for(kMovesToLive)) return SoftLock{std::move(actions), tile};
        bench_->restore(here);
        is_in_doubt_ = is_in_doubt_ || lives_for(kFewMoves);
        return std::nullopt;
    }

private:
    bool lives_for(int moves) {
        const std::span<const Action> offered = bench_->actions();
        if (offered.size() == 1 || moves == 0) return offered.size() > 1;
        const std::uint64_t key = bench_->key().low;
        if (const auto known = dies_within_.find(key); known != dies_within_.end() && known->second <= moves)
            return false;
        const Saved here = bench_->save();
        for (const Action action : Actions(offered.begin(), offered.end())) {
            is_in_doubt_ |= !is_within(end_);
            if (!is_within(end_)) return false;
            bench_->restore(here);
            const Turn turn = bench_.step(action);
            is_in_doubt_ |= turn == Turn::unsure;
            if (turn == Turn::going && lives_for(moves - 1)) return true;
        }
        if (is_within(end_)) dies_within_[key] = moves;
        return false;
    }

    Workshop& workshop_;
    Bench bench_;
    boost::unordered_flat_map<std::uint64_t, int> dies_within_;
    std::uint64_t end_ = 0;
    bool is_in_doubt_ = false;
};

}  // namespace

SoftLockSearch find_soft_lock(Workshop& workshop, const Chart& real, const Chart* eased, std::uint64_t steps) {
    Survival survival(workshop);
    SoftLockSearch search;
    for (Chart::Node node = 0; node < real.size() && !real.is_late(node) && !search.quickest; ++node) {
        if (!real.is_lost(node)) continue;
        search.is_thorough = survival.is_within(steps);
        if (!search.is_thorough) break;
        search.quickest = survival.after(real.path_to(node));
    }
    // The eased game's chart may reach deeper, and the enemies may happen to let its ways through.
    for (Chart::Node node = 0;
         eased != nullptr && node < eased->size() && !search.quickest && survival.is_within(steps); ++node) {
        if (eased->is_lost(node) && !real.is_whole()) search.quickest = survival.after(eased->path_to(node));
    }
    search.is_thorough &= !survival.is_in_doubt();
    return search;
}

std::optional<SoftLock> soft_lock_at_start(Workshop& workshop) { return Survival(workshop).after({}); }

}  // namespace troupe::solver::detail
