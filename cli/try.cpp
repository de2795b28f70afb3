#include <fmt/format.h>

#include "arena/load.hpp"
#include "cli/commands.hpp"
#include "cli/keyboard.hpp"
#include "cli/screen.hpp"
#include "core/output_folder.hpp"
#include "playtest/attempt.hpp"
#include "playtest/proofs.hpp"
#include "report/solve_text.hpp"
#include "report/terminal_view.hpp"

namespace troupe::cli {
namespace {

struct TryOptions {
    std::string game;
    std::string level;
    std::string proofs = "proofs";
    Seed seed = 1;
    bool json = false;
};

void declare_try(Flags& flags, TryOptions& options) {
    flags.game(options.game).required();
    flags.level(options.level).required();
    flags.text("--proofs", "FOLDER", options.proofs, fmt::format("Where a win is saved (default: {})", options.proofs));
    flags.seed(options.seed, fmt::format("The seed of the game's dice (default: {})", options.seed));
    flags.strict();
}

void play_by_keyboard(playtest::Attempt& attempt, const LoadedGame& level, const StopToken& stop) {
    report::TerminalView view(scene_of(level), has_colour());
    Keyboard keyboard(stop);
    std::optional<Screen> screen;
    if (has_screen()) screen.emplace(stop);
    while (attempt.game().outcome() != Outcome::win) {
        if (screen) {
            const auto moves = static_cast<int>(attempt.recording().actions.size());
            std::vector<std::string> lines =
                view.draw(attempt.game(), moves, {terminal_columns(), terminal_rows() - 1});
            lines.push_back(attempt.help());
            screen->show(lines, 0);
        }
        const std::optional<std::string> key = keyboard.next();
        if (!key || key == "q" || key == "\x04") return;
        attempt.press(*key);
    }
}

void do_try(const TryOptions& options, const Means& given, const Print& print) {
    Means means = given;
    means.engine = EngineChoice::interpreted;
    const LoadedGame level = load_game(find_sources(options.game, options.level, {}, means.catalogue->games), means);
    // Nobody should win and only then hear that it cannot be saved.
    const OutputFolder folder(options.proofs, [](const std::string& /*name*/) { return false; });
    static_cast<void>(playtest::replay_proof(options.proofs, level));

    playtest::Attempt attempt(level, options.seed);
    play_by_keyboard(attempt, level, means.stop);
    report::Tried tried{attempt.game().outcome(), attempt.recording().actions.size(),
                        playtest::proof_file(options.proofs, level)};
    tried.is_saved = tried.outcome == Outcome::win && attempt.keep_in(options.proofs);
    print(options.json ? report::tried_json(tried) : report::tried_text(tried));
    if (tried.outcome != Outcome::win) throw LevelFailed();
}

}  // namespace

Command try_command() {
    return make_command("try", "Play a level by keyboard, and save a win as its proof", declare_try, do_try);
}

}  // namespace troupe::cli
