#include "games/source.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "games/own_levels.hpp"

namespace troupe {

/// The files of games/builtin/, sorted by path. The build defines it.
std::span<const EmbeddedFile> builtin_files();
/// The same for games/native/.
std::span<const EmbeddedFile> native_files();

namespace {

constexpr std::string_view kGameFile = "/game.txt";

std::vector<OwnLevels>& own_levels() {
    static std::vector<OwnLevels> games;
    return games;
}

std::optional<std::string> builtin_text(std::string_view path) {
    for (const auto& [game, levels] : own_levels()) {
        if (path == fmt::format("{}{}", game, kGameFile)) return fmt::format("NativeGame {}\n", game);
        for (std::size_t level = 0; level < levels.size(); ++level) {
            if (path == fmt::format("{}/level{}.txt", game, level)) return levels[level];
        }
    }
    for (const auto files : {builtin_files(), native_files()}) {
        const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
        if (file != files.end()) return std::string(file->text);
    }
    return std::nullopt;
}

std::optional<std::string> builtin_level(std::string_view game, std::string_view number) {
    return builtin_text(fmt::format("{}/level{}.txt", game, number));
}

std::vector<std::string> games_among(std::span<const EmbeddedFile> files) {
    std::vector<std::string> names;
    for (const auto& [path, text] : files) {
        if (path.ends_with(kGameFile)) names.emplace_back(path.substr(0, path.size() - kGameFile.size()));
    }
    return names;
}

std::vector<std::string> builtin_names() {
    std::vector<std::string> names = games_among(builtin_files());
    std::ranges::move(games_among(native_files()), std::back_inserter(names));
    for (const OwnLevels& own : own_levels()) names.push_back(own.game);
    return names;
}

int count_levels(std::string_view game) {
    int levels = 0;
    while (builtin_level(game, std::to_string(levels))) ++levels;
    return levels;
}

/// Whether `word` can hardly be meant as a path: no such file is there, and it has neither folder nor extension.
bool is_bare_word(std::string_view word, const std::filesystem::path& folder) {
    std::error_code ignored;
    return word.empty() ||
           (word.find_first_of("/.") == std::string_view::npos && !std::filesystem::exists(folder / word, ignored));
}

bool is_number(std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

void set_own_levels(std::vector<OwnLevels> games) { own_levels() = std::move(games); }

std::vector<BuiltinGame> builtin_games() {
    std::vector<BuiltinGame> games;
    for (const std::string& name : games_among(builtin_files())) games.push_back({name, count_levels(name)});
    return games;
}

void require_text(const Source& source) {
    namespace utf = boost::locale::utf;
    if (source.text.size() > kMostSourceBytes) {
        throw InputError(
            fmt::format("{}: larger than the limit of {} bytes", printable(source.name), kMostSourceBytes));
    }
    int line = 1;
    utf::code_point before = 0;
    for (auto next = source.text.begin(); next != source.text.end();) {
        const auto byte = static_cast<unsigned char>(*next);
        const utf::code_point letter = utf::utf_traits<char>::decode(next, source.text.end());
        const bool is_control = letter < ' ' && (letter < '\t' || letter > '\r');
        if (letter == utf::illegal || letter == utf::incomplete || is_control) {
            throw InputError(fmt::format("{}:{}: the byte 0x{:02X} is not text; save the file as plain UTF-8",
                                         printable(source.name), line, byte));
        }
        if (letter == '\r' || (letter == '\n' && before != '\r')) ++line;
        before = letter;
    }
}

Source read_source(const std::filesystem::path& path) {
    Source source{path.string(), read_file(path, kMostSourceBytes)};
    require_text(source);
    return source;
}

Source find_game(std::string_view game, const std::filesystem::path& folder) {
    const std::vector<std::string> names = builtin_names();
    if (const auto found = find_name(game, names)) {
        return {names[*found], builtin_text(fmt::format("{}{}", names[*found], kGameFile)).value()};
    }
    if (is_bare_word(game, folder)) {
        throw InputError(fmt::format("the game {} is neither a file nor built in ({}){}", in_quotes(game),
                                     fmt::join(names, ", "), suggestion(game, names)));
    }
    return read_source(folder / game);
}

GameSources find_sources(std::string_view game, std::string_view level, const std::filesystem::path& folder) {
    Source rules = find_game(game, folder);
    const bool built_in = find_name(game, builtin_names()).has_value();
    if (built_in && is_number(level)) {
        if (auto text = builtin_level(rules.name, level)) {
            return {rules, {fmt::format("{} level {}", rules.name, level), std::move(*text)}};
        }
    }
    if (is_bare_word(level, folder)) {
        std::string numbers = "only built-in games have numbered levels";
        if (const int levels = count_levels(rules.name); built_in) {
            numbers =
                rules.name + (levels == 0 ? " has no numbered levels" : fmt::format(" has levels 0 to {}", levels - 1));
        }
        throw InputError(fmt::format("the level {} is not a file, and {}", in_quotes(level), numbers));
    }
    return {std::move(rules), read_source(folder / level)};
}

}  // namespace troupe
