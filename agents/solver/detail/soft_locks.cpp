#include "agents/solver/detail/soft_locks.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>

namespace troupe::solver::detail {
namespace {

/// To be cornered, with death a few moves off, is no soft lock.
constexpr int kMovesToLive = 100;
constexpr std::uint64_t kLongestStruggle = 20'000;

/// Tries states for whether the avatar can live on in them.
class Survival {
public:
    explicit Survival(Workshop& workshop) : workshop_(workshop), bench_(workshop) {}

    [[nodiscard]] std::uint64_t steps() const { return bench_.steps(); }
    [[nodiscard]] bool has_given_up() const { return has_given_up_; }

    std::optional<SoftLock> after(Actions actions) {
        bench_->restore(workshop_.start);
        for (const Action action : actions) {
            if (bench_.step(action) != Turn::going || bench_->is_late()) return std::nullopt;
        }
        const Tile tile = bench_->glance().tile;
        end_ = steps() + kLongestStruggle;
        if (!lives_for(kMovesToLive)) return std::nullopt;
        return SoftLock{std::move(actions), tile};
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
            has_given_up_ |= steps() > end_;
            if (steps() > end_) return false;
            bench_->restore(here);
            const Turn turn = bench_.step(action);
            has_given_up_ |= turn == Turn::unsure;
            if (turn == Turn::going && lives_for(moves - 1)) return true;
        }
        if (steps() <= end_) dies_within_[key] = moves;
        return false;
    }

    Workshop& workshop_;
    Bench bench_;
    boost::unordered_flat_map<std::uint64_t, int> dies_within_;
    std::uint64_t end_ = 0;
    bool has_given_up_ = false;
};

}  // namespace

SoftLockSearch find_soft_lock(Workshop& workshop, const Chart& real, const Chart* eased, std::uint64_t steps) {
    Survival survival(workshop);
    SoftLockSearch search;
    for (Chart::Node node = 0; node < real.size() && !real.is_late(node) && !search.quickest; ++node) {
        if (!real.is_lost(node)) continue;
        search.is_thorough = survival.steps() < steps;
        if (!search.is_thorough) break;
        search.quickest = survival.after(real.path_to(node));
    }
    // The eased game's chart may reach deeper, and the enemies may happen to let its ways through.
    for (Chart::Node node = 0; eased != nullptr && node < eased->size() && !search.quickest && survival.steps() < steps;
         ++node) {
        if (eased->is_lost(node) && !real.is_whole()) search.quickest = survival.after(eased->path_to(node));
    }
    search.is_thorough &= !survival.has_given_up();
    return search;
}

std::optional<SoftLock> soft_lock_at_start(Workshop& workshop) { return Survival(workshop).after({}); }

}  // namespace troupe::solver::detail
