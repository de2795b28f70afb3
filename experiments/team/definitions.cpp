#include "experiments/team/definitions.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>

#include "arena/solve.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/search/formulas.hpp"

namespace troupe {
namespace {

const std::vector<std::string> kContactWords = {"touched", "hit"};

struct SpriteCount {
    std::uint32_t Contacts::*contact = nullptr;
    std::string sprite;
    std::vector<TypeId> types;
};

/// Nothing for the name of a statistic.
std::optional<SpriteCount> count_named(const std::string& name, const std::vector<std::string>& statistics) {
    const std::size_t dot = name.find('.');
    if (find_name(name, statistics)) return std::nullopt;
    if (dot == std::string::npos)
        throw InputError(unknown_name("statistic", name, statistics) + ", or touched.SPRITE or hit.SPRITE");
    const bool is_hit = place_of("count", name.substr(0, dot), kContactWords) == 1;
    return SpriteCount{is_hit ? &Contacts::hit : &Contacts::touched, name.substr(dot + 1)};
}

void define_in(LoadedGame& level, std::span<const Definition> definitions) {
    std::vector<SpriteCount> counts;
    const Formulas formulas(definitions, [&](const std::string& name) {
        std::optional<SpriteCount> count = count_named(name, level.statistics);
        if (!count) return place_of("statistic", name, level.statistics);
        count->types = types_named(level, count->sprite);
        counts.push_back(std::move(*count));
        return level.statistics.size() + counts.size() - 1;
    });
    for (const Definition& definition : definitions) level.statistics.push_back(definition.name);
    level.amend_episodes([formulas, counts](const Player& /*player*/, Episode& episode) {
        std::vector<double> inputs = episode.statistics;
        for (const SpriteCount& count : counts) {
            double& sum = inputs.emplace_back(0);
            for (const TypeId type : count.types) sum += episode.contacts.at(type).*count.contact;
        }
        std::ranges::copy(formulas.values(inputs), std::back_inserter(episode.statistics));
    });
}

}  // namespace

void check_definitions(std::span<const Definition> definitions, const std::vector<std::string>& statistics) {
    const Formulas unused(definitions, [&](const std::string& name) -> std::size_t {
        static_cast<void>(count_named(name, statistics));
        return 0;
    });
}

std::vector<LoadedGame> with_definitions(std::vector<LoadedGame> levels, std::span<const Definition> definitions) {
    if (definitions.empty()) return levels;
    for (LoadedGame& level : levels) define_in(level, definitions);
    return levels;
}

}  // namespace troupe
