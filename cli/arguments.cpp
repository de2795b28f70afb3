// CLI11 takes long to compile, so no other file includes it.

#include "cli/arguments.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <sstream>
#include <utility>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "report/playtest_files.hpp"

namespace troupe::cli {
namespace {

/// Names the first word that nothing took, with the nearest that something would have.
void refuse_leftovers(const CLI::App& app) {
    const std::vector<std::string> leftovers = app.remaining();
    const auto word = std::ranges::find_if(leftovers, [](const std::string& each) { return each != "--"; });
    if (word == leftovers.end()) {
        for (const CLI::App* command : app.get_subcommands()) refuse_leftovers(*command);
        return;
    }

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

/// Once the arguments are read, `work` is that of the command that they name.
void add_command(CLI::App& parent, const Command& command, const Host& host, Work& work) {
    CLI::App& app = *parent.add_subcommand(command.name, command.summary);
    if (command.variants.empty()) {
        Flags flags(app, host);
        app.callback([&work, own = command.declare(flags)] { work = own; });
        return;
    }
    app.require_subcommand(1);
    for (const Command& variant : command.variants) add_command(app, variant, host, work);
    // Set last, or the variants would inherit it.
    app.footer("Each takes --json, and has options of its own: add --help after its name.");
}

/// CLI11 wants a variant's name before its flags, and people may put it anywhere. `words` follow the command's name.
void put_variant_first(const CLI::App& command, std::span<std::string> words) {
    const std::vector<const CLI::App*> variants = command.get_subcommands({});
    std::vector<std::string> names(variants.size());
    std::ranges::transform(variants, names.begin(), &CLI::App::get_name);
    const auto takes_value = [&](const std::string& flag) {
        return std::ranges::any_of(variants, [&](const CLI::App* variant) {
            const CLI::Option* option = variant->get_option_no_throw(flag);
            return option != nullptr && option->get_items_expected_max() > 0;
        });
    };
    std::optional<std::string> unknown;
    for (std::size_t i = 0; i < words.size() && !variants.empty(); ++i) {
        if (words[i].starts_with('-')) {
            if (takes_value(words[i])) ++i;
        } else if (const std::optional<std::size_t> place = find_name(words[i], names)) {
            words[i] = names[*place];
            std::ranges::rotate(words.first(i + 1), words.begin() + static_cast<std::ptrdiff_t>(i));
            return;
        } else if (!unknown) {
            unknown = words[i];
        }
    }
    if (unknown) throw InputError(unknown_name(command.get_name(), *unknown, names));
    const auto is_help = [&](const std::string& word) { return command.get_help_ptr()->check_name(word); };
    if (!variants.empty() && std::ranges::none_of(words, is_help)) {
        throw InputError(fmt::format("name a {}: {}", command.get_name(), fmt::join(names, ", ")));
    }
}

/// CI would show an earlier playtest's files as the verdict of one that is refused or killed. The words are not left to
/// the parser, since any of them may be at fault: after an empty variable, a flag takes --out as its value.
void withdraw_earlier_verdict(std::span<const std::string> words) {
    constexpr std::string_view kJoined = "--out=";
    const auto is_help = [](const std::string& word) { return word == "--help" || word == "-h"; };
    if (words.empty() || words.front() != "playtest" || std::ranges::any_of(words, is_help)) return;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool is_joined = words[i].starts_with(kJoined);
        const std::string folder = words[i].substr(is_joined ? kJoined.size() : 0);
        if ((is_joined || words[i - 1] == "--out") && !folder.empty()) report::withdraw_playtest(folder);
    }
}

std::string own_games_note(const Catalogue& catalogue) {
    const std::vector<std::string> names = catalogue.own_games();
    return names.empty() ? "" : fmt::format("This program's own games, for --game: {}", fmt::join(names, ", "));
}

}  // namespace

Flag Flag::required() const { return Flag(option_->required()); }
Flag Flag::needs(const std::string& other) const { return Flag(option_->needs(other)); }
Flag Flag::needs(Flag other) const { return Flag(option_->needs(other.option_)); }
Flag Flag::excludes(Flag other) const { return Flag(option_->excludes(other.option_)); }
Flag Flag::description(const std::string& help) const { return Flag(option_->description(help)); }
bool Flag::is_given() const { return option_->count() > 0; }

Flag Flags::value(const std::string& flag, const std::string& placeholder, const Reader& read,
                  const std::string& help) {
    outline_.push_back({flag, placeholder});
    return Flag(app_.add_option_function<std::string>(flag, read, help)->type_name(placeholder));
}

Flag Flags::texts(const std::string& flag, const std::string& placeholder, std::vector<std::string>& target,
                  const std::string& help) {
    outline_.push_back({flag, placeholder});
    return Flag(app_.add_option(flag, target, help)->type_name(placeholder)->allow_extra_args(flag.front() != '-'));
}

Flag Flags::toggle(const std::string& flag, bool& target, const std::string& help) {
    outline_.push_back({flag});
    return Flag(app_.add_flag(flag, target, help));
}

void Flags::check(const std::function<void()>& all_is_read) { app_.parse_complete_callback(all_is_read); }
void Flags::missing(const std::string& flag) { throw CLI::RequiredError(flag); }

std::string Flags::program() const {
    const CLI::App* root = &app_;
    while (root->get_parent() != nullptr) root = root->get_parent();
    return root->get_name();
}

std::vector<Command> commands() {
    return {run_command(),      playtest_command(), solve_command(),     try_command(),    explore_command(),
            generate_command(), team_command(),     report_command(),    watch_command(),  verify_command(),
            compare_command(),  export_command(),   play_command(),      replay_command(), check_command(),
            study_command(),    bench_command(),    completion_command()};
}

std::vector<FlagOutline> outline_of(const Command& command) {
    CLI::App app;
    const Host plain;
    Flags flags(app, plain);
    command.declare(flags);
    return flags.outline();
}

Work parse_arguments(int argc, const char* const* argv, const Host& host) {
    CLI::App app(host.means.catalogue->program + " evolves a team of agents that play a game in different ways.",
                 argc > 0 ? argv[0] : "troupe");
    app.set_version_flag("--version", "troupe " TROUPE_VERSION);
    app.footer(own_games_note(*host.means.catalogue));
    app.require_subcommand(0, 1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.group("Commands");

    Work work;
    for (const Command& command : commands()) add_command(app, command, host, work);

    std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    withdraw_earlier_verdict(words);
    for (const CLI::App* command : std::as_const(app).get_subcommands({})) {
        if (!words.empty() && words.front() == command->get_name()) {
            put_variant_first(*command, std::span(words).subspan(1));
        }
    }
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));  // it takes them from the back
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return [text = text.str()] { write_output(text); };
    } catch (const CLI::ParseError& fault) {
        // A misspelt option also makes a required one go missing, and is the better thing to point out.
        refuse_leftovers(app);
        throw InputError(fmt::format("{}; --help lists the options", fault.what()));
    }
    if (!work) throw InputError("name a command\n" + app.help());
    return work;
}

}  // namespace troupe::cli
