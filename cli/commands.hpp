#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "cli/flags.hpp"

/// The commands, each in the file of its name. One that fails throws, and main() turns that into the exit status.
namespace troupe::cli {

using Work = std::function<void()>;

struct Command {
    std::string name;
    std::string summary;
    /// Declares its flags, and returns what it does once they are read.
    std::function<Work(Flags&)> declare;
    /// A command that has these declares nothing itself. Its argument names one, which has flags of its own.
    std::vector<Command> variants = {};
};

/// `Options` has a member `json`, since every command has that flag. `unit` is what its progress is counted in.
template <class Options>
Command make_command(const char* name, const char* summary, void (*declare)(Flags&, Options&),
                     void (*work)(const Options&, const Means&, const Print&), const char* unit = "games") {
    return {name, summary, [=](Flags& flags) -> Work {
                const auto options = std::make_shared<Options>();
                declare(flags, *options);
                flags.toggle("--json", options->json, "Print the result as one JSON object");
                return [=, declared = flags.means(), console = flags.host().console] {
                    Means means = *declared;
                    means.watcher = console.watcher(unit);
                    work(*options, means, console.print);
                };
            }};
}

/// A playtest or the solver has found a failure, and has said so.
struct LevelFailed : std::exception {};

/// All of them, in the order of --help.
[[nodiscard]] std::vector<Command> commands();
/// The flags of a command that has no variants.
[[nodiscard]] std::vector<FlagOutline> outline_of(const Command& command);

Command bench_command();
Command check_command();
Command compare_command();
Command completion_command();
Command explore_command();
Command export_command();
Command generate_command();
Command play_command();
Command playtest_command();
Command replay_command();
Command report_command();
Command run_command();
Command solve_command();
Command study_command();
Command team_command();
Command try_command();
Command verify_command();
Command watch_command();

}  // namespace troupe::cli
