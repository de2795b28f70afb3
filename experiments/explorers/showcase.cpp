#include "experiments/explorers/showcase.hpp"

#include <algorithm>
#include <utility>

#include "arena/catalogue.hpp"

namespace troupe::explorer {

Showcase make_showcase(Expedition expedition, const Means& means) {
    constexpr std::size_t kMostEpisodes = 1000;
    constexpr std::size_t kMostShownSeconds = 180'000;  // that many episodes, at the usual length
    constexpr std::uint64_t kPageStream = 0x70616765;   // which no search or check plays

    const Config& config = expedition.config;
    const std::vector<Elite>& elites = expedition.roster.elites;
    const Ground ground(std::make_shared<const terrain::World>(expedition.layout), config.settings, config.metrics,
                        means.catalogue->metrics);
    const std::size_t episodes = std::clamp<std::size_t>(kMostShownSeconds / config.settings.seconds, 1, kMostEpisodes);
    auto paths = means.executor().map(elites.size(), [&](std::size_t place) {
        std::vector<Showcase::Path> own;
        if (place * episodes % elites.size() >= episodes) return own;
        const std::size_t spawns =
            std::clamp<std::size_t>(episodes / elites.size(), 1, expedition.layout.spawns.size());
        for (std::size_t spawn = 0; spawn < spawns; ++spawn)
            own.push_back(
                ground.roam({elites[place].genome}, spawn, derive(derive(config.seed, kPageStream), spawn)).path);
        return own;
    });
    return {std::move(expedition), footing_of(ground.world()), std::move(paths)};
}

}  // namespace troupe::explorer
