#include "cli/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

void Flags::game_choice(authors::GameChoice& chosen) {
    game(chosen.game).description("For a file in the authors' format: a VGDL file, or a built-in game");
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
