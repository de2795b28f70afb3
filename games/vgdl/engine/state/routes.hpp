#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "games/vgdl/rules.hpp"

namespace troupe::vgdl {

/// The first step from any cell to any other, as GVGAI's path finder takes it.
/// The steps from a cell are found when first asked for, and kept for all threads.
class Routes {
public:
    Routes(int width, int block, std::vector<bool> blocked, bool sideways_only)
        : width_(width),
          per_pixel_(1.0 / block),
          sideways_only_(sideways_only),
          blocked_(std::move(blocked)),
          known_(blocked_.size()) {}
    Routes(const Routes&) = delete;
    Routes& operator=(const Routes&) = delete;
    ~Routes() {
        for (const auto& steps : known_) delete steps.load();
    }

    /// kNil if there is no route.
    [[nodiscard]] Action route(Point from, Point to) const {
        const int start = free_cell(truncate(to_vec(from) * per_pixel_));
        const int goal = free_cell(truncate(to_vec(to) * per_pixel_));
        if (start == kNone || goal == kNone) return kNil;
        const Steps* steps = known_[start].load(std::memory_order_acquire);
        return steps != nullptr ? (*steps)[goal] : learn(start, goal);
    }

private:
    using Steps = std::vector<std::uint8_t>;  ///< an action for each cell
    struct Visit {
        int cost = 0;
        int cell = 0;
    };
    /// All routes of a level grow as the square of its area. Past this, they are found afresh each time.
    static constexpr std::size_t kMostBytes = 64 << 20;

    [[nodiscard]] int free_cell(Point cell) const {
        const std::int64_t index = std::int64_t{cell.y} * width_ + cell.x;
        const bool inside = cell.x >= 0 && cell.x < width_ && cell.y >= 0 && index < std::ssize(blocked_);
        return inside && !blocked_[index] ? static_cast<int>(index) : kNone;
    }

    [[gnu::noinline]] Action learn(int start, int goal) const {
        Steps steps = search(start);
        const Action step = steps[goal];
        if (bytes_.fetch_add(steps.size()) < kMostBytes) {
            const Steps* kept = new Steps(std::move(steps));
            if (const Steps* none = nullptr; !known_[start].compare_exchange_strong(none, kept)) delete kept;
        }
        return step;
    }

    [[nodiscard]] Steps search(int start) const {
        Steps first(blocked_.size(), kNil);
        for (std::vector<Visit> heap{{0, start}}; !heap.empty();) {
            const Visit here = take(heap);
            for (const Action step : {kGoUp, kGoDown, kGoLeft, kGoRight}) {
                if (sideways_only_ && kHeadings[step].x == 0) continue;
                const int next = free_cell(Point{here.cell % width_, here.cell / width_} + kHeadings[step]);
                if (next == kNone || next == start || first[next] != kNil) continue;
                first[next] = here.cell == start ? static_cast<std::uint8_t>(step) : first[here.cell];
                heap.push_back({here.cost + 1, next});  // no cheaper than any before it, so it need not rise
            }
        }
        return first;
    }

    /// Not std::pop_heap: how this heap breaks ties decides between routes of one length.
    static Visit take(std::vector<Visit>& heap) {
        const Visit cheapest = std::exchange(heap.front(), Visit{heap.back()});
        heap.pop_back();
        for (std::size_t at = 0, child = 1; child < heap.size(); at = child, child = 2 * at + 1) {
            if (child + 1 < heap.size() && heap[child + 1].cost < heap[child].cost) ++child;
            if (heap[at].cost <= heap[child].cost) break;
            std::swap(heap[at], heap[child]);
        }
        return cheapest;
    }

    int width_;
    double per_pixel_;
    bool sideways_only_;
    std::vector<bool> blocked_;
    mutable std::vector<std::atomic<const Steps*>> known_;  ///< by starting cell
    mutable std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace troupe::vgdl
