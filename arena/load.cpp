#include "arena/load.hpp"

#include <set>

#include "arena/native/load.hpp"
#include "arena/vgdl/load.hpp"

namespace troupe {

LoadedGame load_game(const GameSources& sources, const Means& means, const Purpose& purpose) {
    return named_game(sources.game) ? native::load(sources, means.catalogue, purpose.categories)
                                    : vgdl::load(sources, means, purpose);
}

std::vector<LoadedGame> load_games(std::span<const GameSources> all, const Means& means, const Purpose& purpose) {
    std::set<std::string> warnings;
    std::set<std::string> games;
    std::vector<LoadedGame> loaded;
    for (const GameSources& sources : all) {
        Means own = means;
        if (!games.insert(sources.game.text).second) own.watcher = {};
        own.watcher.warn = [&](const std::string& warning) {
            if (warnings.insert(warning).second) means.watcher.warn(warning);
        };
        loaded.push_back(load_game(sources, own, purpose));
    }
    return loaded;
}

std::vector<Flaw> flaws_of_rules(const Source& game, const Means& means) {
    if (!named_game(game)) return vgdl::flaws_of_rules(game, means);
    static_cast<void>(native::find(game, *means.catalogue));
    return {};
}

std::optional<std::string> named_game(const Source& game) { return native::name_in(game); }

}  // namespace troupe
