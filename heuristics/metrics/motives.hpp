#pragma once

#include "heuristics/metrics/metric.hpp"

/// The built-in metrics, each a MetricMaker. docs/explorers-model.md gives their formulas.
namespace troupe::explorer::motives {

/// The areas hidden behind an object of radius `r`, were the explorer a light, out to the end of its view.
struct Shadow {
    double umbra = 0;
    double penumbra = 0;
};
[[nodiscard]] Shadow shadow(double r, double distance, double view);

[[nodiscard]] Metric anticipation_of_direction(const terrain::World&, const Settings&);  ///< antd
[[nodiscard]] Metric light_and_shadow(const terrain::World&, const Settings&);           ///< las
[[nodiscard]] Metric elevation(const terrain::World&, const Settings&);                  ///< ele
[[nodiscard]] Metric openness(const terrain::World&, const Settings&);                   ///< ope
[[nodiscard]] Metric anticipation_of_object(const terrain::World&, const Settings&);     ///< anto
[[nodiscard]] Metric large_object(const terrain::World&, const Settings&);               ///< lod
[[nodiscard]] Metric simple(const terrain::World&, const Settings&);                     ///< sim
[[nodiscard]] Metric group(const terrain::World&, const Settings&);                      ///< grd

// The paper proposes these without formulas. They depend on the level alone.
[[nodiscard]] Metric landmark(const terrain::World&, const Settings&);     ///< lmk
[[nodiscard]] Metric pattern(const terrain::World&, const Settings&);      ///< pat
[[nodiscard]] Metric wanted_type(const terrain::World&, const Settings&);  ///< typ

}  // namespace troupe::explorer::motives
