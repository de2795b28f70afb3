#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "cli/screen.hpp"
#include "experiments/open.hpp"
#include "experiments/team/levels.hpp"
#include "report/terminal_view.hpp"

namespace troupe::cli {
namespace {

constexpr int kMostSpeed = 10'000;
constexpr int kMostFramesASecond = 50;
constexpr int kPrintedSteps = 4;  ///< between the frames that a file gets
constexpr report::Window kPrintedWindow{.columns = 120, .rows = 60};

struct WatchOptions {
    std::string archive;
    authors::GameChoice chosen;
    std::optional<std::uint64_t> elite;
    std::optional<std::uint64_t> number;
    int speed = 25;
    bool json = false;
};

void declare_watch(Flags& flags, WatchOptions& options) {
    flags.archive(options.archive);
    flags.whole<std::uint64_t>(
        "--elite", options.elite, 0, std::numeric_limits<std::uint64_t>::max(),
        fmt::format("Its id, as '{} team' lists it (default: the fittest)", flags.catalogue().program));
    flags.whole("--speed", options.speed, 1, kMostSpeed, fmt::format("Ticks a second (default: {})", options.speed));
    flags.whole<std::uint64_t>("--game-number", options.number, 0, kMostGames,
                               "Which of its games (default: the typical one that its report shows)");
    flags.game_choice(options.chosen);
    flags.threads();
    flags.engine();
}

/// Plays all the actions, and has `look` see every `stride`th tick before the last.
void play(Playback& game, const Recording& recording, int stride, const std::function<void(int tick)>& look) {
    for (int tick = 0; const Action action : recording.actions) {
        if (tick % stride == 0) look(tick);
        game.step(action);
        ++tick;
    }
}

void show(Playback& game, const Recording& recording, const LoadedGame& level, int speed, const StopToken& stop) {
    report::TerminalView view(scene_of(level), has_colour());
    const auto ticks = static_cast<int>(recording.actions.size());
    const auto window = [] {
        return has_screen() ? report::Window{terminal_columns(), terminal_rows()} : kPrintedWindow;
    };
    const auto print_frame = [&](int tick) {
        write_output(fmt::format("{}\n\n", fmt::join(view.draw(game, tick, window()), "\n")));
    };
    if (has_screen()) {
        const int stride = (speed + kMostFramesASecond - 1) / kMostFramesASecond;
        Screen screen(stop);
        play(game, recording, stride,
             [&](int tick) { screen.show(view.draw(game, tick, window()), 1.0 * stride / speed); });
    } else {
        play(game, recording, std::max(1, (ticks + kPrintedSteps - 1) / kPrintedSteps), print_frame);
    }
    print_frame(ticks);
}

void do_watch(const WatchOptions& options, const Means& means, const Print& print) {
    const Team team = read_playable_team(open_result(options.archive, options.chosen, means).root, *means.catalogue);
    const Elite& elite = elite_with_id(team, options.elite, means.catalogue->program);
    const std::vector<LoadedGame> levels = load_levels(team, typical_tries(team), means);
    Executor executor = means.executor();
    const EliteGame game = options.number
                               ? numbered_game(team, elite, levels, *options.number)
                               : typical_games(team, std::array{&elite}, levels, executor, {.warn = warn})[0];

    const std::shared_ptr<Playback> playback = levels[game.level].playback_of(game.recording);
    if (options.json) {
        for (const Action action : game.recording.actions) playback->step(action);
    } else {
        show(*playback, game.recording, levels[game.level], options.speed, means.stop);
    }
    print(options.json ? report::watched_json(elite, game, *playback)
                       : report::watched_text(team, elite, game, *playback));
}

}  // namespace

Command watch_command() {
    return make_command("watch", "Show a game of an elite in the terminal", declare_watch, do_watch);
}

}  // namespace troupe::cli
