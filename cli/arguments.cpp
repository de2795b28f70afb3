// CLI11 takes long to compile, so no other file includes it.

#include "cli/arguments.hpp"

#include <sstream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe::cli {
namespace {

/// In the order of --help.
std::vector<Command> commands() {
    return {run_command(),    playtest_command(), team_command(),   report_command(), watch_command(), verify_command(),
            export_command(), play_command(),     replay_command(), check_command(),  study_command(), bench_command()};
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

Flag Flag::required() const { return Flag(option_->required()); }
Flag Flag::needs(const std::string& other) const { return Flag(option_->needs(other)); }
Flag Flag::needs(Flag other) const { return Flag(option_->needs(other.option_)); }
Flag Flag::excludes(Flag other) const { return Flag(option_->excludes(other.option_)); }
Flag Flag::description(const std::string& help) const { return Flag(option_->description(help)); }

Flag Flags::value(const std::string& flag, const std::string& placeholder, const Reader& read,
                  const std::string& help) {
    return Flag(app_.add_option_function<std::string>(flag, read, help)->type_name(placeholder));
}

Flag Flags::texts(const std::string& flag, const std::string& placeholder, std::vector<std::string>& target,
                  const std::string& help) {
    return Flag(app_.add_option(flag, target, help)->type_name(placeholder));
}

Flag Flags::toggle(const std::string& flag, bool& target, const std::string& help) {
    return Flag(app_.add_flag(flag, target, help));
}

void Flags::check(const std::function<void()>& all_is_read) { app_.parse_complete_callback(all_is_read); }
void Flags::missing(const std::string& flag) { throw CLI::RequiredError(flag); }
std::string Flags::program() const { return app_.get_parent()->get_name(); }

Work parse_arguments(int argc, const char* const* argv) {
    CLI::App app("troupe evolves a team of agents that play a game in different ways.", argc > 0 ? argv[0] : "troupe");
    app.set_version_flag("--version", "troupe " TROUPE_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app.group("Commands");

    Work work;
    for (const Command& command : commands()) {
        CLI::App& sub = *app.add_subcommand(command.name, command.summary);
        Flags flags(sub);
        sub.callback([&work, own = command.declare(flags)] { work = own; });
    }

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
