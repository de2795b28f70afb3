#include "playtest/proofs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/proof.hpp"
#include "arena/solution.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/place_words.hpp"
#include "core/text.hpp"
#include "games/editors/drawing.hpp"

namespace troupe::playtest {
namespace {

namespace fs = std::filesystem;

/// A proof has this after each action, as a comment. It is how a later edit can be traced to a move.
std::string whereabouts(Tile tile, const GameInfo& info) {
    return tile == kNoTile ? "nowhere" : place_words(tile, info.width);
}

/// By move. It is empty for one without such a comment.
std::vector<std::string> noted_places(const Source& log) {
    std::vector<std::string> places;
    for (const std::string_view line : split_lines(log.text)) {
        const std::string_view said = without_comment(line);
        if (is_blank(said)) continue;
        const std::string note = trimmed(line.substr(std::min(said.size() + 1, line.size())));
        const std::vector<std::string_view> words = split_words(note);
        places.push_back(words.size() == 4 && words[0] == "row" && words[2] == "column"
                             ? fmt::to_string(fmt::join(words, " "))
                             : "");
    }
    places.erase(places.begin());  // the heading's
    return places;
}

/// NAME.actions.old, then NAME.actions.2.old and so on. All end alike, so that one pattern leaves them out of a folder.
fs::path free_backup_of(const fs::path& file) {
    fs::path backup = file.string() + ".old";
    for (int number = 2; fs::exists(fs::symlink_status(backup)); ++number)
        backup = fmt::format("{}.{}.old", file.string(), number);
    return backup;
}

}  // namespace

std::string level_name(const Source& level) {
    return level.drawing && !level.drawing->part.empty() ? level.drawing->part : fs::path(level.name).stem().string();
}

fs::path proof_file(const fs::path& folder, const LoadedGame& level) {
    return folder / (level_name(level.sources.level) + ".actions");
}

std::optional<StoredProof> replay_proof(const fs::path& folder, const LoadedGame& level) {
    std::error_code ignored;  // storing reports it
    if (!fs::exists(proof_file(folder, level), ignored)) return std::nullopt;
    Source log;
    StoredProof proof;
    try {
        log = read_source(proof_file(folder, level));
        proof.recording = read_proof(level, log);
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("{}\nMend that stored solution, or delete it to have a new one found", error.what()));
    }
    const std::vector<std::string> noted = noted_places(log);
    std::vector<Action>& actions = proof.recording.actions;

    const std::shared_ptr<Playback> game = level.start(proof.recording.seed);
    std::size_t moves = 0;
    StoredProof bump;  // a guess, for a log that has no places
    const auto at_move = [&](const std::string& what) {
        return fmt::format("at move {} of {} ('{}'): {}", moves, noted.size(),
                           moves_text(std::span(actions).subspan(moves - 1, 1), level.actions), what);
    };
    while (moves < actions.size() && game->outcome() == Outcome::running) {
        const Tile before = game->avatar_tile();
        game->step(actions[moves++]);
        const Tile now = game->avatar_tile();
        const std::string place = whereabouts(now, level.info);
        if (!proof.breakage.empty()) continue;
        proof.tile = now == kNoTile ? before : now;
        if (game->outcome() == Outcome::loss || !game->possessions().alive) {
            proof.breakage = at_move(game->possessions().alive ? "the game is lost" : "the avatar dies");
        } else if (!noted[moves - 1].empty() && noted[moves - 1] != place) {
            proof.breakage = at_move(fmt::format("the avatar is in {}, and was in {}", place, noted[moves - 1]));
        } else if (noted[moves - 1].empty() && now == before && !game->events().empty() &&
                   actions[moves - 1] != kWait && bump.breakage.empty()) {
            bump = {{}, at_move(fmt::format("the avatar is held up in {}", place)), now};
        }
    }
    actions.resize(moves);
    if (game->outcome() == Outcome::win) return StoredProof{proof.recording};
    if (!bump.breakage.empty()) return StoredProof{proof.recording, bump.breakage, bump.tile};
    if (proof.breakage.empty())
        proof.breakage = moves == 0 ? "at once: it has no moves" : at_move("it is the last, and the game goes on");
    return proof;
}

std::string store_proof(const fs::path& folder, const LoadedGame& level, const Recording& win) {
    const std::shared_ptr<Playback> game = level.start(win.seed);
    std::vector<std::string> places;
    for (const Action action : win.actions) {
        game->step(action);
        places.push_back(whereabouts(game->avatar_tile(), level.info));
    }
    const std::string log = proof_text(level, win, true, game->score());
    std::string text;
    for (std::size_t move = 0; const std::string_view line : split_lines(log)) {
        text += move == 0 ? fmt::format("{}\n", line) : fmt::format("{:<13} # {}\n", line, places[move - 1]);
        ++move;
    }

    const fs::path file = proof_file(folder, level);
    fs::create_directories(folder);
    const fs::path backup = fs::exists(file) ? free_backup_of(file) : fs::path();
    if (!backup.empty()) write_atomically(backup, read_file(file, kMostSourceBytes));
    write_atomically(file, text);
    return backup.filename().string();
}

}  // namespace troupe::playtest
