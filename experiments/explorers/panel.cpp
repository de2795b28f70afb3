#include "experiments/explorers/panel.hpp"

#include <map>
#include <optional>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "experiments/explorers/archive.hpp"
#include "experiments/search/most_different.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe::explorer {

Panel single_motives() {
    Panel panel{.metrics = paper_metrics()};
    for (std::size_t metric = 0; metric < kPaperMetrics; ++metric) {
        panel.members.push_back({panel.metrics[metric], {.weights = std::vector<double>(kPaperMetrics)}});
        panel.members.back().explorer.weights[metric] = 1;
    }
    return panel;
}

Panel typed_explorer(std::string_view weights, const std::vector<std::string>& known) {
    std::map<std::size_t, double> by_metric;  // ordered, so that the order of the list changes nothing
    for (const std::string& part : comma_parts(weights)) {
        const std::size_t equals = part.find('=');
        const auto weight = equals == std::string::npos ? std::nullopt : to_real(part.substr(equals + 1));
        if (!weight || *weight < -1 || *weight > 1) {
            throw InputError("--weights: expected a metric and a weight from -1 to 1, as in sim=1,ope=0.5; got " +
                             in_quotes(part));
        }
        const std::string name = trimmed(part.substr(0, equals));
        const std::optional<std::size_t> metric = find_name(name, known);
        if (!metric) throw InputError("--weights: " + unknown_name("metric", name, known));
        if (!by_metric.emplace(*metric, *weight).second) {
            throw InputError(fmt::format("--weights: {} is given twice", in_quotes(name)));
        }
    }
    Panel panel;
    Panelist& member = panel.members.emplace_back();
    for (const auto& [metric, weight] : by_metric) {
        panel.metrics.push_back(known[metric]);
        member.name += fmt::format("{}{}={}", member.name.empty() ? "" : ",", panel.metrics.back(), weight);
        member.explorer.weights.push_back(weight);
    }
    return panel;
}

Panel elite_panel(const Expedition& expedition, std::size_t count) {
    Panel panel{.metrics = expedition.config.metrics};
    for (const Elite& elite : most_different(expedition.roster, expedition.roster.elites, count)) {
        panel.members.push_back({fmt::format("elite {}", elite.id), {.weights = elite.genome}});
    }
    return panel;
}

void add_random(Panel& panel) {
    panel.members.push_back({"random", {.weights = std::vector<double>(panel.metrics.size()), .random = true}});
}

}  // namespace troupe::explorer
