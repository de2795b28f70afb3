#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/features.hpp"

namespace troupe {
namespace {

/// Row-major, as in pyribs. A sparse grid of many features has more cells than 64 bits can number.
std::string flat_index(const qd::Cell& cell, const std::vector<Feature>& features) {
    if (cell.size() == 1) return std::to_string(cell[0]);  // as on any CVT
    boost::multiprecision::cpp_int index = 0;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        index *= qd::cell_count(axis_of(features[i]));
        index += cell[i];
    }
    return index.str();
}

std::string header(const Roster& roster) {
    std::string line;
    for (std::size_t i = 0; i < roster.genes.size(); ++i) line += fmt::format("solution_{},", i);
    line += "objective,";
    for (std::size_t i = 0; i < roster.features.size(); ++i) line += fmt::format("measures_{},", i);
    line += "threshold,id,fitness,games,";
    for (const std::string& name : roster.statistics) {
        for (const char* part : {"_mean", "_se", "_sd"}) line += csv_field(name + part) + ',';
    }
    line += "index,confidence";

    // A user's name may be that of an earlier column.
    std::vector<std::string> taken = comma_parts(line);
    const auto add = [&](std::string name, const char* kind) {
        while (find_name(name, taken)) name += kind;
        line += ',' + csv_field(taken.emplace_back(name));
    };
    for (const Feature& feature : roster.features) add(feature.name, "_feature");
    for (const std::string& gene : roster.genes) add(gene, "_gene");
    return line + '\n';
}

std::string row(const Elite& elite, const Roster& roster) {
    // In an elitist archive, the threshold of a cell is the objective of its elite.
    std::string line;
    for (const double gene : elite.genome) line += fmt::format("{},", gene);
    line += fmt::format("{},{},{},{},{},{},", elite.objective, fmt::join(elite.features, ","), elite.objective,
                        elite.id, elite.fitness, elite.games);
    for (const Summary& summary : elite.stats) {
        line += fmt::format("{},{},{},", summary.mean, summary.standard_error(elite.games), summary.sd);
    }
    line += flat_index(elite.cell, roster.features) + ',';
    if (elite.confidence) line += fmt::to_string(*elite.confidence);
    for (const double mean : elite.features) line += fmt::format(",{}", mean);
    for (const double gene : elite.genome) line += fmt::format(",{}", gene);
    return line + '\n';
}

}  // namespace

std::string archive_csv(const Roster& roster) {
    std::string text = header(roster);
    for (const Elite& elite : roster.elites) text += row(elite, roster);
    return text;
}

}  // namespace troupe
