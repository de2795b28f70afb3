#include "agents/explorer/detail/walker.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "games/terrain/route.hpp"

namespace troupe::explorer::detail {
namespace {

using terrain::Point;

constexpr double kTie = 1e-9;
constexpr double kBarred = -std::numeric_limits<double>::infinity();
constexpr double kWanderDegrees = 135;
constexpr double kLongestRoute = 4;  ///< in lengths of the view

/// One of the best slots, at random; none if all are barred.
Slot* best_slot(InterestMap& map, Random& random) {
    const double most = std::ranges::max(map, {}, &Slot::interest).interest;
    std::array<Slot*, kSlots> tied{};
    std::uint32_t count = 0;
    for (Slot& slot : map) {
        if (slot.interest != kBarred && slot.interest >= most - kTie) tied[count++] = &slot;
    }
    return tied[random.below(count)];
}

}  // namespace

Walker::Walker(const terrain::World& world, const Settings& settings, Point spawn, Seed seed)
    : world_(world), settings_(settings), random_(seed), pose_{spawn, {}} {
    pose_.heading = to_centre();
}

Point Walker::to_centre() const {
    const Point to = Point{world_.layout().width / 2.0, world_.layout().depth / 2.0} - pose_.at;
    return length(to) > 0 ? 1 / length(to) * to : Point{1, 0};
}

Point Walker::free_move(Point direction) const {
    return pose_.at + settings_.speed * kTicksPerDecision / kTicksPerSecond * direction;
}

void Walker::follow(InterestMap map) {
    const auto drop_object = [&](Slot& slot) {
        slot.object = nullptr;
        if (!world_.clear(pose_.at, free_move(slot.direction))) slot.interest = kBarred;
    };
    for (Slot& slot : map) {
        if (!slot.object || !world_.connected(pose_.at, slot.object->at)) drop_object(slot);
    }

    // A search that fails is dear, so a decision may have only one.
    const std::size_t failures = too_far_round_.size();
    while (Slot* slot = best_slot(map, random_)) {
        if (!slot->object) {
            set_out(slot->direction);
            blind_ = false;
            return;
        }
        if (set_out_for(*slot->object, too_far_round_.size() == failures)) return;
        drop_object(*slot);
    }
    set_out(terrain::direction(360 * random_.uniform()));
}

void Walker::wander() { set_out(turned(to_centre(), terrain::direction(kWanderDegrees * (random_.uniform() - 0.5)))); }

void Walker::set_out(Point direction) {
    pose_.heading = direction;
    route_.assign(1, free_move(direction));
    next_ = 0;
    blind_ = true;
}

bool Walker::set_out_for(const terrain::Object& object, bool may_search) {
    if (!world_.clear(pose_.at, object.at)) {
        // What is left of a shortest route is still shortest.
        if (!blind_ && next_ < route_.size() && route_.back() == object.at) return true;
        if (!may_search || too_far_round_.contains(&object)) return false;
    }
    std::vector<Point> found = route(world_, pose_.at, object.at, kLongestRoute * settings_.view);
    if (found.empty()) {
        too_far_round_.insert(&object);
        return false;
    }
    route_ = std::move(found);
    next_ = 0;
    blind_ = false;
    return true;
}

void Walker::step() {
    for (double stride = settings_.speed / kTicksPerSecond; stride > kTie && next_ < route_.size();) {
        const Point to = route_[next_] - pose_.at;
        const double left = length(to);
        if (left > kTie) pose_.heading = 1 / left * to;
        const bool arrives = left <= stride;
        const Point at = arrives ? route_[next_] : pose_.at + stride * pose_.heading;
        // Rounding can put even a cleared line a hair inside a cell that it grazes.
        if (blind_ ? !world_.clear(pose_.at, at) : !world_.walkable(at)) {
            next_ = route_.size();
            return;
        }
        pose_.at = at;
        stride -= left;
        if (arrives) ++next_;
    }
}

}  // namespace troupe::explorer::detail
