#include "games/source.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/locale/utf.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "games/editors/maps.hpp"
#include "games/remote/game_file.hpp"

namespace troupe {

/// The files of games/builtin/, sorted by path. The build defines it.
std::span<const EmbeddedFile> builtin_files();
/// The same for games/native/.
std::span<const EmbeddedFile> native_files();

namespace {

/// A folder is a game: game.txt, level0.txt, level1.txt and so on.
std::vector<BuiltinGame> with_games_of(std::span<const EmbeddedFile> files, std::vector<BuiltinGame> games) {
    constexpr std::string_view kGameFile = "/game.txt";
    for (const auto& [path, text] : files) {
        if (!path.ends_with(kGameFile)) continue;
        BuiltinGame game{std::string(path.substr(0, path.size() - kGameFile.size())), std::string(text)};
        const auto next_level = [&] {
            const std::string name = fmt::format("{}/level{}.txt", game.name, game.levels.size());
            return std::ranges::find(files, name, &EmbeddedFile::path);
        };
        for (auto level = next_level(); level != files.end(); level = next_level())
            game.levels.emplace_back(level->text);
        games.push_back(std::move(game));
    }
    return games;
}

/// Whether `word` can hardly be meant as a path: no such file is there, and it has neither folder nor extension.
bool is_bare_word(std::string_view word, const std::filesystem::path& folder) {
    std::error_code ignored;
    return word.empty() ||
           (word.find_first_of("/.") == std::string_view::npos && !std::filesystem::exists(folder / word, ignored));
}

Source only_level_in(const std::filesystem::path& path) {
    std::vector<Source> levels = read_levels(path);
    if (levels.size() == 1) return std::move(levels[0]);
    constexpr std::size_t kMostNamed = 20;
    std::vector<std::string> names;
    for (const Source& level : std::span(levels).first(std::min(levels.size(), kMostNamed)))
        names.push_back(in_quotes(level.drawing->part));
    throw InputError(fmt::format("{}: it has {} levels, such as {}; name one, as in {}", printable(path.string()),
                                 levels.size(), fmt::join(names, ", "), in_quotes(levels[0].name)));
}

/// The level of that number among those that a game's own file lists.
Source listed_level(const Source& game, std::string_view number) {
    const std::vector<remote::GameFile::Level> levels = remote::read_game_file(game).levels;
    for (std::size_t place = 0; place < levels.size(); ++place) {
        if (number != std::to_string(place)) continue;
        const auto& [path, text] = levels[place];
        return path.empty() ? Source{fmt::format("level {}", place), text} : only_level_in(game.home.value() / path);
    }
    throw InputError(fmt::format("the level {} is not a file, and {} lists {}, numbered from 0", in_quotes(number),
                                 printable(game.name), counted(levels.size(), "level")));
}

}  // namespace

const std::vector<BuiltinGame>& builtin_games() {
    static const std::vector<BuiltinGame> kGames = with_games_of(builtin_files(), {});
    return kGames;
}

const std::vector<BuiltinGame>& all_builtin_games() {
    static const std::vector<BuiltinGame> kGames = with_games_of(native_files(), builtin_games());
    return kGames;
}

bool is_json(const Source& source) {
    return boost::iends_with(source.name, ".json") || trimmed(without_bom(source.text)).starts_with('{');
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

std::vector<Source> read_levels(const std::filesystem::path& path) {
    const std::string whole = path.string();
    const std::size_t hash = whole.rfind('#');
    const bool has_part = hash != std::string::npos && boost::iends_with(whole.substr(0, hash), ".ldtk");
    const std::filesystem::path file = has_part ? whole.substr(0, hash) : whole;
    if (!editors::is_map(file)) return {read_source(file)};

    std::vector<Source> levels;
    for (editors::Drawing& drawing : editors::read_maps(file, has_part ? whole.substr(hash + 1) : "")) {
        const std::string name = file.string() + (drawing.part.empty() ? "" : '#' + drawing.part);
        levels.push_back({.name = name, .drawing = std::make_shared<const editors::Drawing>(std::move(drawing))});
    }
    return levels;
}

Source find_game(std::string_view game, const std::filesystem::path& folder, std::span<const BuiltinGame> known) {
    const std::vector<std::string> names = names_of(known);
    if (const auto found = find_name(game, names)) return {names[*found], known[*found].text};
    if (is_bare_word(game, folder)) {
        throw InputError(fmt::format("the game {} is neither a file nor built in ({}){}", in_quotes(game),
                                     fmt::join(names, ", "), suggestion(game, names)));
    }
    Source source = read_source(folder / game);
    if (remote::is_game_file(source) && !remote::is_game_file({source.name}))
        throw InputError(printable(source.name) + ":1: this is JSON; the name of an outside game's file ends in .json");
    source.home = (folder / game).parent_path();
    return source;
}

Source find_level(std::string_view game, std::string_view level, const std::filesystem::path& folder,
                  std::span<const BuiltinGame> known) {
    std::string numbers = "only built-in games have numbered levels";
    if (const auto found = find_name(game, names_of(known))) {
        const auto& [name, text, levels] = known[*found];
        for (std::size_t number = 0; number < levels.size(); ++number) {
            if (level == std::to_string(number)) return {fmt::format("{} level {}", name, level), levels[number]};
        }
        numbers =
            name + (levels.empty() ? " has no numbered levels" : fmt::format(" has levels 0 to {}", levels.size() - 1));
    }
    if (!is_bare_word(level, folder)) return only_level_in(folder / level);
    if (remote::is_game_file({std::string(game)})) return listed_level(find_game(game, folder, known), level);
    throw InputError(fmt::format("the level {} is not a file, and {}", in_quotes(level), numbers));
}

GameSources find_sources(std::string_view game, std::string_view level, const std::filesystem::path& folder,
                         std::span<const BuiltinGame> known) {
    Source rules = find_game(game, folder, known);
    return {std::move(rules), find_level(game, level, folder, known)};
}

}  // namespace troupe
