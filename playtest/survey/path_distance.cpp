#include "playtest/survey/path_distance.hpp"

#include <cmath>
#include <cstdlib>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

#include <lemon/maps.h>
#include <lemon/network_simplex.h>
#include <lemon/static_graph.h>

#include "agents/explorer/explorer.hpp"

namespace troupe::explorer {
namespace {

using Graph = lemon::StaticDigraph;
using Simplex = lemon::NetworkSimplex<Graph, std::int64_t, std::int64_t>;

/// The network simplex is only sure to end on whole costs.
constexpr double kCostsPerUnit = 1e8;

/// A region that has more time in one map than in the other. What both have need not move.
struct Pile {
    terrain::Point at;
    std::int64_t excess = 0;
};

/// The least sum of amount × distance that levels the piles.
double least_work(const std::vector<Pile>& piles) {
    std::vector<std::pair<int, int>> arcs;
    for (std::size_t from = 0; from < piles.size(); ++from) {
        for (std::size_t to = 0; piles[from].excess > 0 && to < piles.size(); ++to) {
            if (piles[to].excess < 0) arcs.emplace_back(static_cast<int>(from), static_cast<int>(to));
        }
    }
    Graph graph;
    graph.build(static_cast<int>(piles.size()), arcs.begin(), arcs.end());
    const auto pile = [&](Graph::Node node) -> const Pile& { return piles[static_cast<std::size_t>(Graph::id(node))]; };
    const auto cost = [&](Graph::Arc arc) {
        const terrain::Point a = pile(graph.source(arc)).at;
        const terrain::Point b = pile(graph.target(arc)).at;
        return std::llround(kCostsPerUnit * std::sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z)));
    };
    const auto supply = [&](Graph::Node node) { return pile(node).excess; };

    Simplex simplex(graph);
    simplex.costMap(lemon::functorToMap<Graph::Arc, std::int64_t>(cost));
    simplex.supplyMap(lemon::functorToMap<Graph::Node, std::int64_t>(supply));
    if (simplex.run() != Simplex::OPTIMAL) throw std::logic_error("two balanced maps have no flow between them");
    return simplex.totalCost<double>() / kCostsPerUnit;
}

}  // namespace

double path_distance(std::span<const std::uint32_t> from, std::span<const std::uint32_t> to, int columns) {
    const std::int64_t from_total = std::accumulate(from.begin(), from.end(), std::int64_t{0});
    const std::int64_t to_total = std::accumulate(to.begin(), to.end(), std::int64_t{0});
    if (from.size() != to.size() || from_total == 0 || to_total == 0 || columns < 1) {
        throw std::invalid_argument("a path distance needs two maps of the same regions, with some time in each");
    }
    const std::int64_t total = std::lcm(from_total, to_total);
    std::vector<Pile> piles;
    for (std::size_t region = 0; region < from.size(); ++region) {
        const std::int64_t excess = from[region] * (total / from_total) - to[region] * (total / to_total);
        const auto [row, column] = std::div(static_cast<int>(region), columns);
        if (excess != 0) piles.push_back({.at = {column * kRegionSide, row * kRegionSide}, .excess = excess});
    }
    return piles.empty() ? 0 : least_work(piles) / static_cast<double>(total);
}

}  // namespace troupe::explorer
