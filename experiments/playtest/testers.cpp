#include "experiments/playtest/testers.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include <fmt/core.h>

#include "core/error.hpp"
#include "experiments/search/most_different.hpp"

namespace troupe::playtest {
namespace {

/// Less the floor, the walls and the avatar, which most games call the same.
std::set<std::string> cast_of(const Arena& arena) {
    std::set<std::string> names;
    for (std::size_t type = 0; type < arena.info.types.size(); ++type) {
        const Role role = arena.roles.at(type);
        if (role != Role::floor && role != Role::wall && role != Role::avatar) {
            names.insert(arena.info.types[type].name);
        }
    }
    return names;
}

}  // namespace

Testers default_testers() {
    // The winner's weights are those of an elite of the paper's Table II. The rest want to win a little, so that a
    // game without their goal is still played.
    return {.agent = {.iterations = 40},
            .genes = {"winner", "explorer", "curious", "killer", "collector", kSkillGene},
            .members = {{"winner", {0.66, 0.13, 0, 0, 0, 1}},
                        {"explorer", {0.05, 1, 0, 0, 0, 1}},
                        {"killer", {0.3, 0.1, 0, 1, 0, 1}},
                        {"collector", {0.3, 0.2, 0, 0, 1, 1}},
                        {"curious", {0.1, 0.2, 1, 0, 0, 1}},
                        {"pacifist", {0.6, 0.3, 0, -1, 0, 1}},
                        {"completionist", {0.6, 0.4, 0.1, 0.5, 0.5, 1}},
                        {"novice", {0.66, 0.3, 0, 0, 0, 0.1}}}};
}

Testers testers_of(const Team& team, std::size_t count) {
    if (team.elites.empty()) throw InputError("the team has no elites, as its search was stopped too soon");
    Testers testers{.agent = team.config.agent, .genes = gene_names(team.config)};
    const std::vector<Elite> chosen =
        count < team.elites.size() ? most_different(team, team.elites, count) : team.elites;
    for (const Elite& elite : chosen) testers.members.push_back({fmt::format("elite {}", elite.id), elite.genome});
    return testers;
}

std::string misfit(const Arena& home, const Arena& away) {
    const std::set<std::string> known = cast_of(home);
    const std::set<std::string> met = cast_of(away);
    std::vector<std::string> shared;
    std::ranges::set_intersection(known, met, std::back_inserter(shared));
    // Adding sprites to a game, or taking some out, leaves it the same game.
    if (2 * shared.size() >= std::min(known.size(), met.size())) return "";
    return fmt::format("the two share only {} of their {} and {} kinds of sprite", shared.size(), known.size(),
                       met.size());
}

bool shares_cast(const Arena& home, const Arena& away) {
    const auto placed = [](const Arena& arena) {
        std::set<std::string> names;
        const std::set<std::string> cast = cast_of(arena);
        for (const Figure& figure : arena.start(0)->figures()) {
            if (const std::string& name = arena.info.types[figure.type].name; cast.contains(name)) names.insert(name);
        }
        return names;
    };
    const std::set<std::string> known = placed(home);
    const auto shared =
        std::ranges::count_if(placed(away), [&](const std::string& name) { return known.contains(name); });
    return 2 * shared >= std::ssize(known);
}

}  // namespace troupe::playtest
