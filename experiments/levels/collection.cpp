#include "experiments/levels/collection.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/additions.hpp"
#include "experiments/arena_maker.hpp"
#include "experiments/native/games.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe::levels {
namespace {

using troupe::detail::JsonField;

constexpr std::size_t kMostOriginals = 1000;

/// The game is bound afresh, so that one damaged level spoils no other. One replay never pays for compiling.
std::optional<Arena> set_up(const Source& game, const Source& level, Exhibit& exhibit) {
    try {
        Arena arena = bind_game({game, level}, {.engine = EngineChoice::interpreted})(level);
        exhibit.scene = scene_of(arena);
        return arena;
    } catch (const InputError& fault) {
        exhibit.fault = fmt::format("The level cannot be loaded: {}", fault.what());
        return std::nullopt;
    }
}

}  // namespace

Source stored_source(const JsonField& field) { return {field.at("name").text(), field.at("text").text()}; }

bool holds_levels(const JsonField& root) {
    const std::optional<JsonField> config = root.find("config");
    const std::optional<JsonField> kind = config ? config->find("kind") : std::nullopt;
    return kind && kind->is_text() && find_name(kind->text(), std::array{std::string("levels")});
}

Collection read_collection(const JsonField& root) {
    Collection found{.roster = troupe::detail::read_roster(root), .game = stored_source(root.at("game"))};
    for (const char* text : {"level", "proof"}) {
        if (std::ranges::count(found.roster.texts, text) == 0) root.at("texts").refuse("it lacks " + in_quotes(text));
    }
    if (const std::optional<JsonField> originals = root.find("levels")) {
        for (const JsonField& level : originals->items(0, kMostOriginals)) {
            found.originals.push_back(stored_source(level));
        }
    }
    const JsonField config = root.at("config");
    found.search = troupe::detail::read_search(config.at("search"));
    found.seed = config.at("seed").whole(0, std::numeric_limits<Seed>::max());
    return found;
}

std::optional<std::string> builtin_name(const Source& game) {
    for (const BuiltinGame& builtin : builtin_games()) {
        if (find_game(builtin.name, {}).text == game.text) return builtin.name;
    }
    for (const NativeGame& native : native_games()) {
        if (find_game(native.name, {}).text == game.text) return native.name;
    }
    return std::nullopt;
}

std::string replay_command(const Source& game, const std::string& stem) {
    return fmt::format("{2} replay --game {0} --level {1}.txt --actions {1}.actions",
                       builtin_name(game).value_or(kSavedGame), stem, shell_word(program_name()));
}

Exhibit exhibit_of(const Source& game, const Source& level) {
    Exhibit exhibit;
    set_up(game, level, exhibit);
    return exhibit;
}

Exhibit exhibit_of(const Source& game, const Elite& elite, std::size_t most_bytes) {
    Exhibit exhibit;
    const std::optional<Arena> arena = set_up(game, {"level", elite.texts.at("level")}, exhibit);
    if (!arena) return exhibit;
    try {
        const Footage footage = film(*arena, read_proof(game, {"proof", elite.texts.at("proof")}), most_bytes);
        if (footage.outcome != Outcome::win) {
            exhibit.fault = fmt::format("The proof does not win: the game {} at tick {}.",
                                        footage.outcome == Outcome::loss ? "is lost" : "is not over", footage.ticks);
        }
        exhibit.footage = footage;
    } catch (const InputError& fault) {
        exhibit.fault = fmt::format("The proof cannot be played: {}", fault.what());
    }
    return exhibit;
}

}  // namespace troupe::levels
