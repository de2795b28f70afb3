#include "experiments/levels/export.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "arena/maps.hpp"
#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/output_folder.hpp"
#include "core/text.hpp"
#include "experiments/levels/gallery.hpp"
#include "experiments/levels/stored_map.hpp"
#include "games/editors/maps.hpp"
#include "games/editors/painting.hpp"

namespace troupe::levels {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kLevelPrefix = "level-";

std::string index_csv(const Roster& roster, const std::vector<Elite>& elites, const Exported& exported) {
    std::string text = "level,proof,id,fitness";
    for (const std::string& name : roster.statistics) text += ',' + csv_field(name);
    // A parameter of the game is both.
    const auto is_only_a_gene = [&](std::size_t gene) { return !find_name(roster.genes[gene], roster.statistics); };
    for (std::size_t gene = 0; gene < roster.genes.size(); ++gene) {
        if (is_only_a_gene(gene)) text += ',' + csv_field(roster.genes[gene]);
    }
    for (std::size_t place = 0; place < elites.size(); ++place) {
        const Elite& elite = elites[place];
        text += fmt::format("\n{0}{1},{0}.actions,{2},{3}", exported.levels[place].stem, exported.extension, elite.id,
                            elite.fitness);
        for (const Summary& summary : elite.stats) text += fmt::format(",{}", summary.mean);
        for (std::size_t gene = 0; gene < elite.genome.size(); ++gene) {
            if (is_only_a_gene(gene)) text += fmt::format(",{}", elite.genome[gene]);
        }
    }
    return text + '\n';
}

/// Whether an export could have written it.
bool is_numbered_level(const fs::path& name) {
    const std::string stem = name.stem().string();
    return (name.extension() == ".txt" || editors::is_map(name) || name.extension() == ".actions") &&
           stem.starts_with(kLevelPrefix) && stem.size() > kLevelPrefix.size() + 1 &&
           stem.find_first_not_of("0123456789", kLevelPrefix.size()) == std::string::npos;
}

/// Numbered levels that are not of this set would pass for part of it, so they too are in the way. None is removed.
void write_set(const std::map<std::string, std::string>& files, const fs::path& folder, const Means& means) {
    const auto is_stray = [&](const std::string& name) { return is_numbered_level(name) && !files.contains(name); };
    for (const auto& [name, text] : files) {  // a tileset may lie in a folder below, where the claim does not look
        if (!means.overwrite && fs::path(name).has_parent_path() && fs::exists(folder / name) &&
            !file_equals(folder / name, text))
            throw InputError(printable((folder / name).string()) + " is in the way; move it, or add --overwrite");
    }
    const OutputFolder claim(folder, [&](const std::string& name) {
        if (means.overwrite) return false;
        return files.contains(name) ? !file_equals(folder / name, files.at(name)) : is_stray(name);
    });
    for (const auto& [name, text] : files) {
        fs::create_directories((folder / name).parent_path());
        write_if_changed(folder / name, text);
    }

    std::vector<std::string> strays;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (is_stray(entry.path().filename())) strays.push_back(entry.path().string());
    }
    if (strays.empty()) return;
    means.watcher.warn(fmt::format("{} and any other level that {} does not list are left from before",
                                   printable(std::ranges::min(strays)), kIndexFile));
}

}  // namespace

Exported export_levels(const Collection& collection, const Wish& wish, const fs::path& folder, const Means& means) {
    const Roster& roster = collection.roster;
    const Query& query = wish.query;
    const auto [elites, near_copies] = choose_levels(roster, wish);
    if (roster.elites.empty()) throw InputError("the archive holds no levels: its search found none that can be won");
    if (elites.empty()) {
        throw InputError("--where: no level meets the conditions; 'troupe team' with them lists the nearest");
    }
    if (query.pick && elites.size() < *query.pick) {
        means.watcher.warn(fmt::format("--pick asks for {} levels, of only {}", *query.pick, elites.size()));
    }

    if (const std::string reason = why_untrusted(collection.game, means); !reason.empty()) throw InputError(reason);

    Exported exported{.folder = folder, .near_copies = near_copies};
    const std::optional<std::string> builtin = means.catalogue->name_of(collection.game);
    std::map<std::string, std::string> files;
    std::function<std::string(const std::string&)> written = std::identity();
    if (collection.map) {
        const editors::Drawing model = stored_map(*collection.map);
        files = editors::companions_of(model);
        exported.extension = model.file.extension();
        written = [model, alphabet = alphabet_of(collection.game, means)](const std::string& level) {
            return editors::map_of(level, model, alphabet);
        };
    }
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(elites.size()).size());
    for (const Elite& elite : elites) {
        const std::string stem = fmt::format("{}{:0{}}", kLevelPrefix, exported.levels.size() + 1, digits);
        const Source game = game_of(collection, elite);
        const bool has_own_game = elite.texts.contains(kOwnGame);
        const std::string game_file = has_own_game ? "game-" + stem.substr(kLevelPrefix.size()) + ".txt" : kSavedGame;
        // An outside game's file works only in its own folder.
        const std::optional<std::string> named = means.own_game ? means.own_game->name
                                                 : has_own_game ? std::nullopt
                                                                : builtin;
        if (!named) files[game_file] = game.text;
        exported.levels.push_back({elite.id, stem, named.value_or((folder / game_file).string())});
        files[stem + exported.extension] = written(elite.texts.at("level"));
        files[stem + ".actions"] = elite.texts.at("proof");
        if (const std::string fault = fault_of(game, elite, means); !fault.empty()) {
            means.watcher.warn(fmt::format("{}{}, elite {}: {}", stem, exported.extension, elite.id, fault));
        }
    }
    files[kIndexFile] = index_csv(roster, elites, exported);
    write_set(files, folder, means);
    return exported;
}

}  // namespace troupe::levels
