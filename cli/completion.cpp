#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/catalogue.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "games/generators/recipe.hpp"
#include "games/source.hpp"
#include "games/terrain/builtin.hpp"

namespace troupe::cli {
namespace {

enum class Shell { bash };

// It follows the tables. Readline splits --engine=auto into three words, and itself lists files and folders best.
constexpr std::string_view kBashBody = R"bash(
    local place=/ option= word list
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $option ]]; then
            option=
        elif [[ $word == -* && ${words[$place$word]+takes a value} ]]; then
            option=$word
        elif [[ ${flags[$place$word/]} ]]; then
            place+=$word/
        fi
    done
    COMPREPLY=()
    [[ ! $option && ${COMP_LINE:0:COMP_POINT} == *="$2" ]] && return

    local offered=${words[$place$option]} path=${paths[$place$option]}
    [[ ! $option && ($2 == -* || ! $offered$path) ]] && offered=${flags[$place]} path=
    read -ra list <<<"$offered"
    for word in "${list[@]}"; do
        [[ $word == "$2"* ]] && COMPREPLY+=("$word")
    done
    if [[ $path == default && ${#COMPREPLY[@]} != 0 ]]; then
        compopt -o filenames
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
    elif [[ $path ]]; then
        compopt -o "$path"
    fi
}
)bash";

/// Rows of bash arrays. A command's key is like /study/sphere/, and a flag's like /study/sphere/--out.
struct CompletionTables {
    std::vector<std::string> games;
    std::string flags;  ///< of each command
    std::string words;  ///< for each flag that takes a value, and for a command's argument
    std::string paths;  ///< for those that may be paths, the option of `compopt` that lists them
};

void add_entry(std::string& table, const std::string& key, const std::vector<std::string>& words) {
    table += fmt::format("        [{}]={}\n", shell_word(key), shell_word(fmt::format("{}", fmt::join(words, " "))));
}

std::vector<std::string> words_for(const FlagOutline& flag, const std::vector<std::string>& games) {
    if (flag.placeholder == "WORLD") return terrain::builtin_world_names();
    if (flag.placeholder == "GENERATOR") return generators::ready_made_recipes();
    return flag.placeholder == "G" ? games : flag.choices;
}

void add_entries(CompletionTables& tables, const std::string& place, const Command& command,
                 std::vector<std::string> flags = {}) {
    static const std::set<std::string> kMayBeFiles{"ARCHIVE", "FILE", "G", "GENERATOR", "L", "PATH", "WORLD"};
    std::vector<std::string> variants;
    for (const Command& variant : command.variants) {
        variants.push_back(variant.name);
        add_entries(tables, place + variant.name + "/", variant);
    }
    if (!variants.empty()) add_entry(tables.words, place, variants);

    for (const FlagOutline& flag : variants.empty() ? outline_of(command) : std::vector<FlagOutline>{}) {
        const bool is_argument = !flag.name.starts_with('-');
        if (!is_argument) flags.push_back(flag.name);
        if (flag.placeholder.empty()) continue;
        const std::string key = is_argument ? place : place + flag.name;
        add_entry(tables.words, key, words_for(flag, tables.games));
        if (flag.placeholder == "DIR") add_entry(tables.paths, key, {"dirnames"});
        if (kMayBeFiles.contains(flag.placeholder)) add_entry(tables.paths, key, {"default"});
    }
    flags.emplace_back("--help");
    add_entry(tables.flags, place, flags);
}

std::string bash_completion(const std::string& program, const Catalogue& catalogue) {
    CompletionTables tables{names_of(catalogue.games)};
    add_entries(tables, "/", {.variants = commands()}, {"--version"});
    std::string function = "_complete_" + program;
    std::ranges::replace_if(
        function, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return fmt::format(
        "{0}() {{\n    local -A flags=(\n{1}    ) words=(\n{2}    ) paths=(\n{3}    ){4}complete -F {0} -- {5}\n",
        function, tables.flags, tables.words, tables.paths, kBashBody, shell_word(program));
}

}  // namespace

Command completion_command() {
    return {"completion", "Print the script by which a shell completes these commands", [](Flags& flags) -> Work {
                const auto shell = std::make_shared<Shell>();
                flags.choice("shell", *shell, {"bash"}, "The shell");
                return [shell, means = flags.means(),
                        program = std::filesystem::path(flags.program()).filename().string()] {
                    write_output(bash_completion(program, *means->catalogue));
                };
            }};
}

}  // namespace troupe::cli
