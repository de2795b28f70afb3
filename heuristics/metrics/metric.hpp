#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/terrain/world.hpp"

/// The motives of an explorer. Each scores directions or objects, from 0 to 1.
namespace troupe::explorer {

/// What all the explorers of one survey share. The defaults are the paper's, but for the speed, which it leaves open.
struct Settings {
    double view = 80;  ///< how far it sees
    double fov = 90;   ///< in degrees
    double fan = 90;   ///< over which its 36 directions spread
    double speed = 5;  ///< units a second
    int seconds = 180;
    std::vector<std::string> wanted;  ///< the types of object that the metric `typ` seeks

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// What an explorer knows as it decides.
struct View {
    const terrain::World& world;
    const Settings& settings;
    terrain::Point at;
    double largest = 0;  ///< the size of the largest object that it has seen, those now in view included
    std::function<bool(std::uint32_t id)> visited;
};

/// One of the directions that it weighs.
struct Ray {
    terrain::Point direction;
    double length = 0;                     ///< to the end of its view, or to the level's edge if that is nearer
    double open = 0;                       ///< to the rim of `hit`, else `length`
    const terrain::Object* hit = nullptr;  ///< the first unvisited object that the ray enters
};

/// An unvisited object in view.
struct Sight {
    std::uint32_t id = 0;
    const terrain::Object& object;
    double distance = 0;  ///< to its centre
};

/// A metric, prepared for one level. It sets either function or both, and many threads call them at once.
struct Metric {
    std::function<double(const View&, const Ray&)> direction = {};
    std::function<double(const View&, const Sight&)> object = {};
};

/// Called once for a level, to work out whatever depends on the level alone.
using MetricMaker = std::function<Metric(const terrain::World&, const Settings&)>;

inline constexpr std::size_t kPaperMetrics = 8;

struct MetricKind {
    std::string name;
    MetricMaker make;
};

/// The paper's eight (antd, las, ele, ope, anto, lod, sim, grd), and then lmk, pat and typ.
[[nodiscard]] const std::vector<MetricKind>& builtin_metrics();

/// The names of those eight.
[[nodiscard]] std::vector<std::string> paper_metrics();

/// What to tell the user of the wanted types: each that the level lacks, with the nearest name that it has, and whether
/// they and the metric `typ` fail to come together.
[[nodiscard]] std::vector<std::string> wanted_warnings(const Settings& settings, std::span<const std::string> metrics,
                                                       const terrain::Layout& layout);

}  // namespace troupe::explorer
