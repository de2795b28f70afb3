#include "experiments/search/query.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <string_view>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "experiments/search/most_different.hpp"
#include "experiments/search/other_axes.hpp"
#include "experiments/search/qd_score.hpp"

namespace troupe {
namespace {

struct Relation {
    std::string_view symbol;
    bool below;  ///< whether it holds for a value below the bound
    bool at;
    bool above;
};

/// Longer symbols come first, so that "<=" is not read as "<".
constexpr std::array<Relation, 7> kRelations = {{{"<=", true, true, false},
                                                 {">=", false, true, true},
                                                 {"==", false, true, false},
                                                 {"!=", true, false, true},
                                                 {"<", true, false, false},
                                                 {">", false, false, true},
                                                 {"=", false, true, false}}};

/// One quantity, by elite.
using Column = std::vector<double>;

struct Condition {
    Column values;
    Relation relation;
    double bound = 0;

    [[nodiscard]] bool holds(std::size_t elite) const {
        if (values[elite] == bound) return relation.at;
        return values[elite] < bound ? relation.below : relation.above;
    }
};

/// Looks up quantities by name, and remembers which statistics were wanted.
class Columns {
public:
    explicit Columns(const Roster& roster) : roster_(roster), names_(roster.statistics) {
        for (const std::string& gene : roster.genes) names_.push_back(gene);
        names_.insert(names_.end(), {"fitness", "id"});
        if (expected_to_hold(roster.elites)) names_.emplace_back("confidence");
    }

    /// With `best_is_highest`, `fitness` is turned so that this is true of it.
    Column find(std::string_view option, std::string_view name, bool best_is_highest = false) {
        const std::optional<std::size_t> place = find_name(name, names_);
        if (!place) throw InputError(fmt::format("{}: {}", option, unknown_name("name", name, names_)));
        if (*place < roster_.statistics.size()) statistics_.push_back(*place);

        Column column(roster_.elites.size());
        std::ranges::transform(roster_.elites, column.begin(), [&](const Elite& elite) {
            if (*place < elite.stats.size()) return elite.stats[*place].mean;
            if (const std::size_t gene = *place - elite.stats.size(); gene < elite.genome.size()) {
                return elite.genome[gene];
            }
            if (names_[*place] == "id") return static_cast<double>(elite.id);
            if (names_[*place] == "confidence") return elite.confidence.value();
            return best_is_highest ? elite.objective : elite.fitness;
        });
        return column;
    }

    [[nodiscard]] const std::vector<std::size_t>& statistics() const { return statistics_; }

private:
    const Roster& roster_;
    std::vector<std::string> names_;
    std::vector<std::size_t> statistics_;
};

Condition read_condition(std::string_view text, Columns& columns) {
    const std::size_t name_end = std::min(text.find_first_of("<>=!"), text.size());
    const std::string_view rest = text.substr(name_end);
    const auto* relation =
        std::ranges::find_if(kRelations, [&](const Relation& r) { return rest.starts_with(r.symbol); });
    const auto bound = relation == kRelations.end() ? std::nullopt : to_real(rest.substr(relation->symbol.size()));
    if (!bound) {
        throw InputError(fmt::format(
            "--where: {} is not a condition. Write a name, one of < <= = != >= >, and a number, all in quotes: "
            "--where 'kills>=2.5,wins<10'",
            in_quotes(text)));
    }
    return {columns.find("--where", trimmed(text.substr(0, name_end))), *relation, *bound};
}

/// All the elites, by how far they are from meeting the conditions.
std::vector<std::size_t> by_distance(std::vector<std::size_t> elites, const std::vector<Condition>& conditions) {
    Column distance(elites.size());
    for (const Condition& condition : conditions) {
        const auto [lowest, highest] = std::ranges::minmax(condition.values);
        if (lowest == highest) continue;  // it tells no elite from another
        for (const std::size_t elite : elites) {
            if (condition.holds(elite)) continue;
            distance[elite] += std::abs(condition.values[elite] - condition.bound) / (highest - lowest);
        }
    }
    std::ranges::stable_sort(elites, {}, [&](std::size_t elite) { return distance[elite]; });
    return elites;
}

void move_to_axes(Answer& answer, const Roster& roster, const Query& query) {
    answer.axes = parse_axes(*query.axes, roster);
    answer.is_mapped_anew = true;
    answer.elites = on_axes(roster, std::move(answer.elites), answer.axes);
    answer.hidden = answer.matches - answer.elites.size();
    for (Elite& elite : answer.nearest) elite = on_axes(roster, {elite}, answer.axes).front();
    if (query.sort) return;
    std::ranges::sort(answer.elites, {}, &Elite::cell);
    if (query.reverse) std::ranges::reverse(answer.elites);
}

void keep_most_different(Answer& answer, const Roster& roster, std::size_t count) {
    const std::vector<Elite> kept = most_different(roster, answer.elites, count);
    std::erase_if(answer.elites,
                  [&](const Elite& elite) { return std::ranges::count(kept, elite.id, &Elite::id) == 0; });
}

}  // namespace

Answer ask(const Roster& roster, const Query& query) {
    Columns columns(roster);
    std::vector<Condition> conditions;
    if (query.where) {
        for (const std::string& part : comma_parts(*query.where)) {
            conditions.push_back(read_condition(part, columns));
        }
    }

    std::vector<std::size_t> order(roster.elites.size());
    std::iota(order.begin(), order.end(), 0);
    if (query.sort) {
        const Column key = columns.find("--sort", *query.sort, true);
        std::ranges::stable_sort(order, std::greater{}, [&](std::size_t elite) { return key[elite]; });
    }
    if (query.reverse) std::ranges::reverse(order);

    Answer answer{.statistics = columns.statistics(), .axes = roster.features};
    for (const std::size_t elite : order) {
        const auto is_met = [elite](const Condition& condition) { return condition.holds(elite); };
        if (std::ranges::all_of(conditions, is_met)) answer.elites.push_back(roster.elites[elite]);
    }
    if (answer.elites.empty() && !order.empty()) {
        order = by_distance(order, conditions);
        order.resize(std::min(order.size(), kMostNearest));
        for (const std::size_t elite : order) answer.nearest.push_back(roster.elites[elite]);
    }
    answer.matches = answer.elites.size();
    if (query.axes) move_to_axes(answer, roster, query);
    if (query.pick) keep_most_different(answer, roster, *query.pick);
    return answer;
}

}  // namespace troupe
