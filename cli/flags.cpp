#include "cli/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/remote/game_file.hpp"

namespace troupe::cli {

Flag Flags::one_of(const std::string& flag, const std::function<void(std::size_t)>& take,
                   const std::vector<std::string>& names, std::size_t usual, const std::string& help) {
    const auto read = [flag, take, names](const std::string& word) {
        const std::optional<std::size_t> place = find_name(word, names);
        if (!place) throw InputError(fmt::format("{}: {}", flag, unknown_name("value", word, names)));
        take(*place);
    };
    const Flag declared =
        value(flag, "NAME", read, fmt::format("{}: {} (default: {})", help, fmt::join(names, ", "), names[usual]));
    outline_.back().choices = names;
    return declared;
}

void Flags::effort(solver::Effort& target) {
    constexpr std::uint64_t kMostSteps = 1'000'000'000'000;
    const auto read = [&target](const std::string& word) {
        target = {whole_number<std::uint64_t>("--effort", word, 1, kMostSteps), false};
    };
    value("--effort", "STEPS", read, "How long the solver may search (default: about 10 CPU-seconds' worth)");
}

Flag Flags::archived_game(std::optional<std::string>* target) {
    const auto read = [means = means_, target](const std::string& word) {
        const bool is_outside = remote::is_game_file({word});
        if (word.empty() || (target == nullptr && !is_outside))
            throw InputError(word.empty() ? "--game: it is empty" : "--game: expected an outside game's JSON file");
        if (is_outside) means->own_game = find_game(word, "", {});
        if (target != nullptr) *target = word;
    };
    return value("--game", "G", read, "For an outside game: its JSON file, whose command may be run");
}

void Flags::game_choice(authors::GameChoice& chosen) {
    archived_game(&chosen.game)
        .description("An outside game's JSON file, or the game of a file in the authors' format");
    level(chosen.level).description("For a file in the authors' format: a level file, or a built-in level");
}

void Flags::replay(VerifyRequest& request, std::optional<std::string>& config) {
    whole<std::uint64_t>("--games", request.games, 1, kMostGames,
                         fmt::format("How many games of each elite (default: {})", request.games));
    seed(request.seed, fmt::format("The seed; none repeats a search's games (default: {})", request.seed));
    text("--config", "FILE", config, "For an external search: the config whose command may be run");
}

void Flags::archive(std::string& target) {
    text("archive", "FILE", target, "An archive.json, its folder, or the authors' result JSON").required();
}

void Flags::out(std::optional<std::filesystem::path>& target) {
    text("--out", "DIR", target, "Where the results go (default: a new folder under runs/)");
}

Flag Flags::overwrite(const std::string& help) { return toggle("--overwrite", means_->overwrite, help); }

Flag Flags::threads(int usual) {
    means_->threads = usual;
    return whole("--threads", means_->threads, 1, kMostThreads,
                 fmt::format("Threads to play on; results are the same on any number (default: {})", usual));
}

void Flags::engine() {
    choice("--engine", means_->engine, {"auto", "compiled", "interpreted"}, "How the rules are run");
}

void Flags::strict() { toggle("--strict", means_->strict, "Treat warnings about the game and the level as errors"); }

}  // namespace troupe::cli
