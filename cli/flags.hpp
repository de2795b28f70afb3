#pragma once

#include <charconv>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "agents/solver/solver.hpp"
#include "arena/catalogue.hpp"
#include "arena/means.hpp"
#include "cli/console.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/random.hpp"
#include "experiments/authors/levels.hpp"
#include "experiments/search/retrial.hpp"
#include "playtest/run.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace troupe::cluster {
class Follower;
}

namespace troupe::cli {

/// Gives the config that an argument names, which need not be in a file.
using ConfigReader = std::function<Source(const std::string& name)>;

/// What its caller gives to a command: the process, or a program that embeds troupe.
struct Host {
    Means means;
    cluster::Follower* follower = nullptr;  ///< set on every rank of a cluster but the first
    Console console = {};
    ConfigReader read_config = read_source;
    std::vector<playtest::Guest> guests = {};  ///< for a playtest
};

/// A declared flag, of which more can be said.
class Flag {
public:
    explicit Flag(CLI::Option* option) : option_(option) {}

    Flag required() const;
    Flag needs(const std::string& other) const;
    Flag needs(Flag other) const;
    Flag excludes(Flag other) const;
    Flag description(const std::string& help) const;
    /// Once the flags are read, whether the user gave it.
    [[nodiscard]] bool is_given() const;

private:
    CLI::Option* option_;
};

/// What a shell needs to know to complete a flag.
struct FlagOutline {
    std::string name;
    std::string placeholder;  ///< empty if it takes no value
    std::vector<std::string> choices;
};

/// Where a command declares its flags. A flag without dashes is an argument. Targets must outlive the parsing.
class Flags {
public:
    using Reader = std::function<void(const std::string&)>;

    Flags(CLI::App& app, const Host& host) : app_(app), host_(host), means_(std::make_shared<Means>(host.means)) {}

    [[nodiscard]] const Host& host() const { return host_; }
    [[nodiscard]] const Catalogue& catalogue() const { return *means_->catalogue; }
    /// The host's, as the flags will have changed them once they are read.
    [[nodiscard]] std::shared_ptr<const Means> means() const { return means_; }

    Flag value(const std::string& flag, const std::string& placeholder, const Reader& read, const std::string& help);
    Flag texts(const std::string& flag, const std::string& placeholder, std::vector<std::string>& target,
               const std::string& help);
    Flag toggle(const std::string& flag, bool& target, const std::string& help);

    /// Runs once the command's flags are read. It may call missing().
    void check(const std::function<void()>& all_is_read);
    [[noreturn]] static void missing(const std::string& flag);

    /// How the user called troupe, for the commands that we suggest.
    [[nodiscard]] std::string program() const;

    /// Those declared so far.
    [[nodiscard]] const std::vector<FlagOutline>& outline() const { return outline_; }

    Flag text(const std::string& flag, const std::string& placeholder, auto& target, const std::string& help) {
        const auto read = [flag, &target](const std::string& word) {
            if (word.empty()) throw InputError(flag + ": it is empty");
            target = word;
        };
        return value(flag, placeholder, read, help);
    }

    template <class Number>
    Flag whole(const std::string& flag, auto& target, Number least, Number most, const std::string& help) {
        const auto read = [=, &target](const std::string& word) { target = whole_number(flag, word, least, most); };
        return value(flag, "N", read, help);
    }

    /// `names` are in the order of the enumeration.
    template <class Enum>
    Flag choice(const std::string& flag, Enum& target, const std::vector<std::string>& names, const std::string& help) {
        const auto read = [&target](std::size_t place) { target = static_cast<Enum>(place); };
        return one_of(flag, read, names, static_cast<std::size_t>(target), help);
    }

    // The flags that several commands have.

    Flag game(auto& target) {
        return text("--game", "G", target, "A VGDL file, an outside game's JSON file, or a built-in game");
    }
    Flag level(auto& target) {
        return text("--level", "L", target, "A level's text, a Tiled or LDtk map, or a level's number");
    }
    Flag seed(auto& target, const std::string& help) {
        return whole<Seed>("--seed", target, 0, std::numeric_limits<Seed>::max(), help);
    }
    void effort(solver::Effort& target);
    /// For the commands that play what an archive holds.
    Flag archived_game(std::optional<std::string>* target = nullptr);
    void game_choice(authors::GameChoice& chosen);
    void replay(VerifyRequest& request, std::optional<std::string>& config);
    void archive(std::string& target);
    void out(std::optional<std::filesystem::path>& target);

    // These go into means().
    Flag threads(int usual = default_threads());
    void engine();
    void strict();
    Flag overwrite(const std::string& help);

private:
    /// CLI11's own conversion would read 010 as 8, and -1 as a huge unsigned number.
    template <class Number>
    static Number whole_number(const std::string& flag, const std::string& word, Number least, Number most) {
        Number number{};
        const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (failure != std::errc{} || end != word.data() + word.size() || number < least || number > most) {
            throw InputError(
                fmt::format("{}: expected a whole number from {} to {}, got {}", flag, least, most, in_quotes(word)));
        }
        return number;
    }

    Flag one_of(const std::string& flag, const std::function<void(std::size_t)>& take,
                const std::vector<std::string>& names, std::size_t usual, const std::string& help);

    CLI::App& app_;
    const Host& host_;
    std::shared_ptr<Means> means_;
    std::vector<FlagOutline> outline_;
};

}  // namespace troupe::cli
