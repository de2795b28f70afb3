#include "heuristics/metrics/metric.hpp"

#include <stdexcept>
#include <utility>

#include "core/error.hpp"
#include "core/names.hpp"
#include "heuristics/metrics/motives.hpp"

namespace troupe::explorer {
namespace {

struct Catalogue {
    std::vector<std::string> names;
    std::vector<MetricMaker> makers;

    Catalogue() {
        add("antd", motives::anticipation_of_direction);
        add("las", motives::light_and_shadow);
        add("ele", motives::elevation);
        add("ope", motives::openness);
        add("anto", motives::anticipation_of_object);
        add("lod", motives::large_object);
        add("sim", motives::simple);
        add("grd", motives::group);
        add("lmk", motives::landmark);
        add("pat", motives::pattern);
        add("typ", motives::wanted_type);
    }

    void add(std::string name, MetricMaker make) {
        if (find_name(name, names)) throw std::invalid_argument("there is already a metric " + in_quotes(name));
        names.push_back(std::move(name));
        makers.push_back(std::move(make));
    }
};

Catalogue& catalogue() {
    static Catalogue metrics;
    return metrics;
}

}  // namespace

const std::vector<std::string>& metric_names() { return catalogue().names; }

void add_metric(std::string name, MetricMaker make) { catalogue().add(std::move(name), std::move(make)); }

Metric make_metric(std::string_view name, const terrain::World& world, const Settings& settings) {
    const auto place = find_name(name, metric_names());
    if (!place) throw InputError(unknown_name("metric", name, metric_names()));
    return catalogue().makers[*place](world, settings);
}

std::vector<std::string> wanted_warnings(const Settings& settings, std::span<const std::string> metrics,
                                         const terrain::Layout& layout) {
    std::vector<std::string> warnings;
    const bool sought = find_name("typ", metrics).has_value();
    if (sought && settings.wanted.empty()) warnings.emplace_back("the metric typ seeks nothing, as no type is wanted");
    if (!sought && !settings.wanted.empty()) {
        warnings.emplace_back("the wanted types change nothing without the metric typ");
    }
    for (const std::string& type : settings.wanted) {
        if (find_name(type, layout.types)) continue;
        warnings.push_back("the level has no object of the type " + in_quotes(type) + suggestion(type, layout.types));
    }
    return warnings;
}

}  // namespace troupe::explorer
