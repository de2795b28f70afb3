#include "agents/explorer/detail/senses.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::explorer::detail {
namespace {

using terrain::Point;
using Known = Memory::Known;

constexpr double kVisitRadius = 10;
constexpr double kNoveltyPerTick = 0.001;

/// How far the explorer may go before the index is asked again.
constexpr double kSlack = 5;

double cone(double fov) {
    constexpr double kRounding = 1e-12;  // so that the edges of the view are in it
    const double cosine = terrain::direction(fov / 2).x;
    return cosine * std::abs(cosine) - kRounding;
}

}  // namespace

Senses::Senses(const terrain::World& world, const Settings& settings, Memory& memory, Trail& trail)
    : memory_(memory),
      trail_(trail),
      view_{.world = world,
            .settings = settings,
            .visited = [&memory](std::uint32_t id) { return memory.objects[id] == Known::visited; }},
      cone_(cone(settings.fov)),
      range_(settings.view * settings.view),
      gathered_at_{-2 * kSlack, 0} {  // too far from any point of the level to serve
    memory.objects.reset(world.layout().objects.size());
    memory.types.reset(world.layout().types.size());
}

void Senses::gather() {
    gathered_at_ = pose_.at;
    nearby_.clear();
    view_.world.index().near(pose_.at, std::max(view_.settings.view, kVisitRadius) + kSlack,
                             [&](std::uint32_t id, const terrain::Object& object) {
                                 nearby_.push_back({object, id, memory_.objects[id]});
                             });
}

double Senses::look(const Pose& pose, int tick) {
    pose_ = pose;
    view_.at = pose.at;
    if (length(pose.at - gathered_at_) > kSlack) gather();

    int recovered = 0;
    for (auto& [object, id, known] : nearby_) {
        const Point offset = object.at - pose.at;
        if (in_view(offset)) {
            int& last_seen = memory_.types[object.type].last_seen;
            recovered += std::min(tick - last_seen, Memory::kRecoveryTicks);
            last_seen = tick;
            if (known == Known::unseen) {
                memory_.objects[id] = known = Known::seen;
                trail_.seen.push_back(id);
                view_.largest = std::max(view_.largest, object.size());
            }
        }
        if (dot(offset, offset) <= kVisitRadius * kVisitRadius && known == Known::seen) {
            memory_.objects[id] = known = Known::visited;
            trail_.visited.push_back(id);
        }
    }
    return kNoveltyPerTick * recovered;
}

}  // namespace troupe::explorer::detail
