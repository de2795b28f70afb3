#include "arena/load.hpp"

#include <map>
#include <set>

#include "arena/maps.hpp"
#include "arena/native/load.hpp"
#include "arena/remote/load.hpp"
#include "arena/vgdl/load.hpp"
#include "core/names.hpp"
#include "games/remote/game_file.hpp"

namespace troupe {
namespace {

/// Loads one game on any number of levels.
class Loader {
public:
    LoadedGame load(GameSources sources, const Means& means, const Purpose& purpose) {
        std::vector<Loss> losses;
        if (sources.level.drawing) {
            if (!alphabet_) alphabet_ = alphabet_of(sources.game, means);
            editors::Spelling spelling = spelling_of(sources.level, *alphabet_, means);
            sources.level.text = std::move(spelling.text);
            losses = std::move(spelling.losses);
        }
        LoadedGame game = in_text(sources, means, purpose);
        game.losses.insert(game.losses.end(), losses.begin(), losses.end());
        return game;
    }

private:
    LoadedGame in_text(const GameSources& sources, const Means& means, const Purpose& purpose) {
        if (is_vgdl(sources.game)) return vgdl::load(sources, means, purpose);
        if (named_game(sources.game)) return native::load(sources, means.catalogue, purpose.categories);
        if (on_same_processes_) return on_same_processes_(sources.level);
        LoadedGame game = remote::load(sources, means, purpose.categories);
        on_same_processes_ = game.with_level;
        return game;
    }

    std::optional<editors::Alphabet> alphabet_;
    std::function<LoadedGame(const Source&)> on_same_processes_;
};

}  // namespace

LoadedGame load_game(const GameSources& sources, const Means& means, const Purpose& purpose) {
    return Loader().load(sources, means, purpose);
}

std::vector<LoadedGame> load_games(std::span<const GameSources> all, const Means& means, const Purpose& purpose) {
    // A game's processes may warn long after this has returned.
    const auto warn_once = [warn = means.watcher.warn,
                            said = std::make_shared<std::set<std::string>>()](const std::string& warning) {
        if (said->insert(warning).second) warn(warning);
    };
    // Two outside games may have the same file, in the folders of two versions.
    std::map<std::pair<std::string, std::filesystem::path>, Loader> loaders;
    std::vector<LoadedGame> loaded;
    for (const GameSources& sources : all) {
        const bool is_outside = remote::is_game_file(sources.game);
        const auto [loader, is_first] =
            loaders.try_emplace({sources.game.text, is_outside ? sources.game.home.value_or("") : ""});
        Means own = means;
        if (!is_first) own.watcher = {};
        own.watcher.warn = warn_once;
        loaded.push_back(loader->second.load(sources, own, purpose));
    }
    return loaded;
}

std::vector<Flaw> flaws_of_rules(const Source& game, const Means& means) {
    if (is_vgdl(game)) return vgdl::flaws_of_rules(game, means);
    if (!named_game(game)) throw InputError(printable(game.name) + " lists no levels, so name one with --level");
    static_cast<void>(native::find(game, *means.catalogue));
    return {};
}

std::optional<std::string> named_game(const Source& game) { return native::name_in(game); }

bool is_vgdl(const Source& game) { return !remote::is_game_file(game) && !named_game(game); }

std::string why_untrusted(const Source& game, const Means& means) {
    if (!remote::is_game_file(game) || game.home || means.own_game) return "";
    return "its game is an outside program, and troupe never runs the command in an archive; add --game with the "
           "game's JSON file, if you trust the command in that";
}

}  // namespace troupe
