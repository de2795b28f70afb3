// CLI11 takes long to compile, so every command's flags are declared in this one file.

#include "cli/arguments.hpp"

#include <charconv>
#include <limits>
#include <memory>
#include <sstream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/executor.hpp"
#include "core/names.hpp"
#include "experiments/team/config.hpp"

namespace troupe::cli {
namespace {

using Work = std::function<void()>;

/// By EngineChoice.
const std::vector<std::string> kEngineNames = {"auto", "compiled", "interpreted"};
const std::vector<std::string> kStudyNames = {"sphere"};
constexpr std::uint64_t kLastFirstGame = 1'000'000'000'000;

template <class Target>
CLI::Option* add_text(CLI::App& app, const std::string& flag, const std::string& placeholder, Target& target,
                      const std::string& help) {
    const auto read = [flag, &target](const std::string& text) {
        if (text.empty()) throw InputError(flag + ": it is empty");
        target = text;
    };
    return app.add_option_function<std::string>(flag, read, help)->type_name(placeholder);
}

/// CLI11's own conversion would read 010 as 8, and -1 as a huge unsigned number.
template <class Number, class Target>
CLI::Option* add_whole(CLI::App& app, const std::string& flag, Target& target, Number least, Number most,
                       const std::string& help) {
    const auto read = [=, &target](const std::string& text) {
        Number value{};
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (failure != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
            throw InputError(
                fmt::format("{}: expected a whole number from {} to {}, got {}", flag, least, most, in_quotes(text)));
        }
        target = value;
    };
    return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

/// `names` are in the order of the enumeration.
template <class Enum>
void add_choice(CLI::App& app, const std::string& flag, Enum& target, const std::vector<std::string>& names,
                const std::string& help) {
    const auto read = [flag, &target, &names](const std::string& text) {
        const std::optional<std::size_t> place = find_name(text, names);
        if (!place) throw InputError(fmt::format("{}: {}", flag, unknown_name("value", text, names)));
        target = static_cast<Enum>(*place);
    };
    const std::string described =
        fmt::format("{}: {} (default: {})", help, fmt::join(names, ", "), names[static_cast<std::size_t>(target)]);
    app.add_option_function<std::string>(flag, read, described)->type_name("NAME");
}

template <class Target>
CLI::Option* add_game(CLI::App& app, Target& game) {
    return add_text(app, "--game", "G", game, "A VGDL file, or the name of a built-in game");
}

template <class Target>
CLI::Option* add_level(CLI::App& app, Target& level) {
    return add_text(app, "--level", "L", level, "A level file, or the number of a built-in game's level");
}

void add_game_choice(CLI::App& app, authors::GameChoice& chosen) {
    add_game(app, chosen.game)->description("For a file in the authors' format: a VGDL file, or a built-in game");
    add_level(app, chosen.level)->description("For a file in the authors' format: a level file, or a built-in level");
}

void add_archive(CLI::App& app, std::string& archive) {
    add_text(app, "archive", "FILE", archive, "An archive.json, its folder, or the authors' result JSON")->required();
}

template <class Target>
void add_seed(CLI::App& app, Target& seed, const std::string& help) {
    add_whole<Seed>(app, "--seed", seed, 0, std::numeric_limits<Seed>::max(), help);
}

void add_threads(CLI::App& app, int& threads, int usual) {
    threads = usual;
    add_whole(app, "--threads", threads, 1, kMostThreads,
              fmt::format("Threads to play on; results are the same on any number (default: {})", usual));
}

void add_engine(CLI::App& app, EngineChoice& engine) {
    add_choice(app, "--engine", engine, kEngineNames, "How the rules are run");
}

void add_strict(CLI::App& app, bool& strict) {
    app.add_flag("--strict", strict, "Treat warnings about the game and the level as errors");
}

void declare(CLI::App& app, RunOptions& options) {
    options.program = app.get_parent()->get_name();
    add_text(app, "config", "FILE", options.config, "The search, as JSON or as the authors' key=value lines")
        ->required();
    add_text(app, "--out", "DIR", options.out, "Where the results go (default: a new folder under runs/)");
    app.add_flag("--overwrite", options.overwrite, "Replace earlier results in that folder");
    app.add_flag("--resume", options.resume, "Go on from the checkpoint in that folder, if there is one");
    add_seed(app, options.seed, "The seed, in place of the config's");
    add_game_choice(app, options.chosen);
    add_threads(app, options.threads, default_threads());
    add_engine(app, options.engine);
    add_strict(app, options.strict);
}

void declare(CLI::App& app, PlayOptions& options) {
    CLI::Option* file =
        add_text(app, "file", "FILE", options.file, "The authors' automated-gameplay JSON, which has the weights");
    add_game(app, options.chosen.game);
    add_level(app, options.chosen.level);
    app.parse_complete_callback([&options] {
        if (options.file) return;
        if (!options.chosen.game) throw CLI::RequiredError("--game");
        if (!options.chosen.level) throw CLI::RequiredError("--level");
    });
    add_text(app, "--weights", "LIST", options.weights,
             fmt::format("Behaviours and their weights from -1 to 1, as in winner=0.66,killer=-0.2; there are {}. "
                         "skill=0 to 1 scales the iterations (default: {})",
                         fmt::join(behaviour_names(), ", "), options.weights))
        ->excludes(file);
    add_choice(app, "--agent", options.agent, kAgentNames, "How it decides");
    add_whole(app, "--iterations", options.iterations, 1, kMostIterations,
              fmt::format("MCTS iterations a decision (default: {})", options.iterations));
    add_whole<std::uint64_t>(app, "--games", options.games, 1, kMostGames,
                             fmt::format("How many games (default: {}, or as the file says)", kUsualGames));
    add_whole<std::uint64_t>(app, "--first-game", options.first_game, 0, kLastFirstGame,
                             "The number of the first; a game is the same alone as in a batch (default: 0)");
    add_seed(app, options.seed, fmt::format("The seed (default: {})", options.seed));
    add_text(app, "--record", "DIR", options.record, "Write an action log of each game there");
    app.add_flag("--overwrite", options.overwrite, "Replace earlier logs in that folder");
    add_threads(app, options.threads, default_threads());
    add_engine(app, options.engine);
    add_strict(app, options.strict);
}

void declare(CLI::App& app, TeamOptions& options) {
    add_archive(app, options.archive);
    add_text(app, "--where", "LIST", options.query.where, "Conditions on means and genes, as in 'kills>=5,wins<10'");
    add_text(app, "--sort", "NAME", options.query.sort,
             "Highest first by a statistic or a gene; best first by fitness");
    app.add_flag("--reverse", options.query.reverse, "List in the opposite order");
    add_text(app, "--axes", "LIST", options.query.axes,
             "Map by other statistics, each NAME[:MIN:MAX[:BUCKET]], as in wins,kills:0:6:1");
    add_whole<std::size_t>(app, "--pick", options.query.pick, 1, kMostCandidates, "Only the N most different elites");
    add_game_choice(app, options.chosen);
}

void declare(CLI::App& app, VerifyOptions& options) {
    add_archive(app, options.archive);
    add_whole<std::uint64_t>(app, "--games", options.request.games, 1, kMostGames,
                             fmt::format("How many games of each elite (default: {})", options.request.games));
    add_seed(app, options.request.seed,
             fmt::format("The seed; none repeats a search's games (default: {})", options.request.seed));
    add_game_choice(app, options.chosen);
    add_threads(app, options.threads, default_threads());
    add_engine(app, options.engine);
}

void declare(CLI::App& app, ExportOptions& options) {
    add_archive(app, options.archive);
    add_text(app, "--out", "FILE", options.out, "The file to write")->required();
    app.add_flag("--overwrite", options.overwrite, "Replace that file if it exists");
    add_game_choice(app, options.chosen);
}

void declare(CLI::App& app, StudyOptions& options) {
    const auto check_name = [](const std::string& name) {
        if (!find_name(name, kStudyNames)) throw InputError(unknown_name("study", name, kStudyNames));
    };
    app.add_option_function<std::string>("name", check_name, fmt::format("The study: {}", fmt::join(kStudyNames, ", ")))
        ->type_name("NAME")
        ->required();
    SphereRequest& sphere = options.sphere;
    add_choice(app, "--algorithm", sphere.algorithm, kSphereAlgorithmNames, "The search");
    add_whole<std::uint64_t>(app, "--iterations", sphere.iterations, 1, kMostSphereIterations,
                             fmt::format("How many batches of solutions (default: {})", sphere.iterations));
    add_seed(app, sphere.seed, fmt::format("The seed (default: {})", sphere.seed));
    add_text(app, "--out", "DIR", sphere.out, "Where the results go (default: a new folder under runs/)");
    app.add_flag("--overwrite", sphere.overwrite, "Replace earlier results in that folder");
}

void declare(CLI::App& app, ReplayOptions& options) {
    add_game(app, options.game)->required();
    add_level(app, options.level)->required();
    add_text(app, "--actions", "FILE", options.actions, "An action log, from GVGAI or play --record")->required();
    app.add_flag("--trace", options.trace, "Print the state after each tick, as a line of JSON");
    add_engine(app, options.engine);
    add_strict(app, options.strict);
}

void declare(CLI::App& app, CheckOptions& options) {
    add_game(app, options.game)->required();
    add_level(app, options.level);
    add_strict(app, options.strict);
}

void declare(CLI::App& app, BenchOptions& options) {
    CLI::Option* game = add_game(app, options.game);
    add_level(app, options.level)->needs(game);
    game->needs("--level");
    add_whole<std::uint64_t>(app, "--games", options.games, 1, kMostGames, "How many games of each");
    add_text(app, "--weights", "LIST", options.weights, "The agent's behaviours and weights, as for play");
    add_whole(app, "--iterations", options.iterations, 1, kMostIterations, "MCTS iterations a decision");
    add_threads(app, options.threads, 1);
    add_engine(app, options.engine);
    add_strict(app, options.strict);
}

/// If the user names this command, `work` becomes the call of it.
template <class Options>
void add_command(CLI::App& app, Work& work, const std::string& name, void (*command)(const Options&),
                 const std::string& summary) {
    const auto options = std::make_shared<Options>();
    CLI::App& sub = *app.add_subcommand(name, summary);
    declare(sub, *options);
    sub.add_flag("--json", options->json, "Print the result as one JSON object");
    sub.callback([&work, command, options] { work = [command, options] { command(*options); }; });
}

/// Names the first word that nothing took, with the nearest that something would have.
void refuse_leftovers(const CLI::App& app) {
    const std::vector<std::string> leftovers = app.remaining();
    const auto word = std::ranges::find_if(leftovers, [](const std::string& each) { return each != "--"; });
    if (word == leftovers.end()) return;

    std::vector<std::string> known;
    if (word->starts_with('-')) {
        for (const CLI::Option* option : app.get_options()) {
            if (option->nonpositional()) known.push_back(option->get_name());
        }
        throw InputError(unknown_name("option", word->substr(0, word->find('=')), known));
    }
    for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
    throw InputError(known.empty() ? "unexpected argument " + in_quotes(*word) : unknown_name("command", *word, known));
}

}  // namespace

Work parse_arguments(int argc, const char* const* argv) {
    CLI::App app("troupe evolves a team of agents that play a game in different ways.", argc > 0 ? argv[0] : "troupe");
    app.set_version_flag("--version", "troupe " TROUPE_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.group("Commands");

    Work work;
    add_command(app, work, "run", run, "Evolve a team, as a config file says");
    add_command(app, work, "team", team, "Show the elites of an archive, or pick among them");
    add_command(app, work, "verify", verify, "Play each elite on fresh seeds, and count those that keep their cell");
    add_command(app, work, "export", export_team, "Write a team as the result JSON of the paper's authors");
    add_command(app, work, "play", play, "Play one agent, and print its statistics");
    add_command(app, work, "replay", replay, "Play back an action log");
    add_command(app, work, "check", check, "Say what is wrong or suspicious in a game and a level");
    add_command(app, work, "study", study, "Rerun a published study");
    add_command(app, work, "bench", bench, "Measure the speed of the search, and hash some fixed games");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return [text = text.str()] { print(text); };
    } catch (const CLI::ParseError& fault) {
        // A misspelt option also makes a required one go missing, and is the better thing to point out.
        refuse_leftovers(app);
        for (const CLI::App* command : app.get_subcommands()) refuse_leftovers(*command);
        throw InputError(fmt::format("{}; --help lists the options", fault.what()));
    }
    if (!work) throw InputError("name a command\n" + app.help());
    return work;
}

}  // namespace troupe::cli
