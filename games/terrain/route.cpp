#include "games/terrain/route.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <queue>
#include <tuple>

#include "games/terrain/stamped.hpp"

namespace troupe::terrain {
namespace {

// Costs are whole numbers, so that equal routes tie exactly and the search follows just one of them.
constexpr std::int64_t kStraight = 1'000'000;
constexpr std::int64_t kDiagonal = 1'414'214;
constexpr std::array<Cell, 8> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The cost between two cells with nothing in the way.
std::int64_t octile(Cell a, Cell b) {
    const int dx = std::abs(a.x - b.x);
    const int dz = std::abs(a.z - b.z);
    return kDiagonal * std::min(dx, dz) + kStraight * std::abs(dx - dz);
}

struct Node {
    std::int64_t cost = std::numeric_limits<std::int64_t>::max();
    Cell from;
};

struct Candidate {
    std::int64_t total;
    std::int64_t left;
    Cell at;

    /// A total order, so that the route does not depend on the library's heap.
    friend bool operator>(const Candidate& a, const Candidate& b) {
        return std::tie(a.total, a.left, a.at.z, a.at.x) > std::tie(b.total, b.left, b.at.z, b.at.x);
    }
};

/// The nodes of the cells that a short enough route could cross.
class Window {
public:
    Window(const Layout& layout, Cell start, Cell goal, double longest) {
        const int reach = static_cast<int>(std::min<double>(longest / 2, kLongestSide)) + 1;
        const Cell middle{(start.x + goal.x) / 2, (start.z + goal.z) / 2};
        first_ = {std::max(middle.x - reach, 0), std::max(middle.z - reach, 0)};
        width_ = std::min(middle.x + reach + 1, layout.width) - first_.x;
        nodes_.reset(static_cast<std::size_t>(width_) * (std::min(middle.z + reach + 1, layout.depth) - first_.z));
    }

    Node& operator[](Cell at) { return nodes_[static_cast<std::size_t>((at.z - first_.z) * width_ + at.x - first_.x)]; }

private:
    static Stamped<Node>& scratch() {
        thread_local Stamped<Node> nodes;
        return nodes;
    }

    Stamped<Node>& nodes_ = scratch();
    Cell first_;
    int width_;
};

}  // namespace

std::vector<Point> route(const World& world, Point from, Point to, double longest) {
    if (!world.connected(from, to)) return {};
    if (world.clear(from, to)) return {to};

    const Cell start = world.cell(from);
    const Cell goal = world.cell(to);
    Window nodes(world.layout(), start, goal, longest);
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    const auto offer = [&](Cell at, Node node) {
        const std::int64_t left = octile(at, goal);
        if (static_cast<double>(node.cost + left) > longest * kStraight || node.cost >= nodes[at].cost) return;
        nodes[at] = node;
        open.push({node.cost + left, left, at});
    };

    offer(start, {0, start});
    while (!open.empty() && open.top().at != goal) {
        const auto [total, left, at] = open.top();
        open.pop();
        const std::int64_t cost = total - left;
        if (cost > nodes[at].cost) continue;
        for (const Cell step : kSteps) {
            const Cell next{at.x + step.x, at.z + step.z};
            if (world.walkable(next.x, next.z) && world.walkable(next.x, at.z) && world.walkable(at.x, next.z)) {
                offer(next, {cost + octile(at, next), at});
            }
        }
    }
    if (open.empty()) return {};

    std::vector<Point> points{to};
    for (Cell at = nodes[goal].from; at != start; at = nodes[at].from) points.push_back({at.x + 0.5, at.z + 0.5});
    std::ranges::reverse(points);
    return points;
}

}  // namespace troupe::terrain
