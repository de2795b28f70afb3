#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "agents/explorer/explorer.hpp"
#include "core/random.hpp"
#include "games/terrain/world.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe::explorer {

/// A level with its metrics prepared: build it once, and let any number of explorers roam it.
class Ground {
public:
    /// Throws InputError for an unknown metric, or a setting that makes no sense.
    Ground(std::shared_ptr<const terrain::World> world, Settings settings, std::vector<std::string> metric_names,
           std::span<const MetricKind> known = builtin_metrics());

    /// Plays one episode; threads may do so at once. Throws std::invalid_argument unless the spawn exists and the
    /// explorer is random or has a finite weight for each metric.
    [[nodiscard]] Trail roam(const Explorer& explorer, std::size_t spawn, Seed seed) const;

    [[nodiscard]] const terrain::World& world() const { return *world_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const std::vector<std::string>& metrics() const { return names_; }

    /// Of regions. The last column and row may be narrower than kRegionSide.
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] std::size_t rows() const { return rows_; }

    /// The number of the region that holds a point of the level.
    [[nodiscard]] std::size_t region(terrain::Point at) const;

private:
    std::shared_ptr<const terrain::World> world_;
    Settings settings_;
    std::vector<std::string> names_;
    std::vector<Metric> metrics_;
    std::size_t columns_;
    std::size_t rows_;
};

}  // namespace troupe::explorer
