#include "games/remote/game_file.hpp"

#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::remote {
namespace {

constexpr std::size_t kMostLevels = 1000;
constexpr std::size_t kMostKindsOfALetter = 16;
constexpr int kLongestHold = 1000;
constexpr int kLongestGame = 10'000;
constexpr double kDearestStep = 10'000'000;
constexpr std::size_t kAnswerMegabytes = 15;

GameFile::Level level_in(const JsonField& field) {
    if (field.is_text()) {
        if (field.text().empty()) field.refuse("it is empty");
        return {.path = field.text()};
    }
    field.allow_only({"text"});
    return {.text = field.at("text").text()};
}

void read_legend(const JsonField& legend, GameFile& file) {
    for (const std::string& letter : legend.keys()) {
        if (split_letters(letter).size() != 1 || printable(letter) != letter)
            legend.refuse(in_quotes(letter) + " is not one character");
        file.legend[letter] = legend.at(letter).texts(0, kMostKindsOfALetter);
    }
}

}  // namespace

bool is_game_file(const Source& game) { return is_json(game); }

GameFile read_game_file(const Source& game) {
    const JsonField root = JsonField::parse(game.name, game.text);
    root.allow_only({"command", "channel", "levels", "hold", "time_limit", "step_microseconds", "legend", "timeout",
                     "start_timeout", "restarts"});
    // Member by member: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    GameFile file;
    file.command.words = workers::read_words(root.at("command"));
    // In full, since a program that embeds troupe may change its working folder.
    file.command.folder = std::filesystem::current_path() / game.home.value_or("");
    file.command.patience = workers::read_patience(root);
    file.command.answer_megabytes = kAnswerMegabytes;
    file.time_limit = static_cast<int>(root.at("time_limit").whole(1, kLongestGame));
    if (const auto channel = root.find("channel")) {
        const std::vector<std::string> names{"streams", "socket"};
        file.command.channel = static_cast<workers::Channel>(channel->one_of("channel", names));
    }
    if (const auto levels = root.find("levels")) {
        for (const JsonField& level : levels->items(0, kMostLevels)) file.levels.push_back(level_in(level));
    }
    if (const auto hold = root.find("hold")) file.hold = static_cast<int>(hold->whole(1, kLongestHold));
    if (const auto cost = root.find("step_microseconds")) file.step_microseconds = cost->real(1, kDearestStep);
    if (const auto legend = root.find("legend")) read_legend(*legend, file);
    return file;
}

}  // namespace troupe::remote
