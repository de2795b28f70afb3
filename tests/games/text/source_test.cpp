#include "games/source.hpp"

#include "tests/games/text/sample.hpp"

namespace troupe::vgdl::test {
namespace {

const std::filesystem::path kBuiltin = std::filesystem::path(TROUPE_SOURCE_DIR) / "games/builtin";

TEST_CASE("each folder of built-in games is embedded as it is, and loads without a warning") {
    const auto& games = builtin_games();
    CHECK(std::ssize(games) == std::distance(std::filesystem::directory_iterator(kBuiltin), {}));
    for (const BuiltinGame& game : games) {
        CAPTURE(game.name);
        CHECK(std::ssize(game.levels) >= 3);
        for (int level = 0; level < std::ssize(game.levels); ++level) {
            const std::string number = std::to_string(level);
            const GameSources inside = find_sources(game.name, number, {});
            const GameSources on_disk = find_sources("game.txt", "level" + number + ".txt", kBuiltin / game.name);
            CHECK(inside.game.text == on_disk.game.text);
            CHECK(inside.level.text == on_disk.level.text);

            Sample sample(inside.game.text);
            CHECK(sample.level(inside.level.text).placements.size() > 1);
            CHECK(sample.said() == "");
        }
    }
}

TEST_CASE("a built-in game goes by any letter case, and takes a level from a file") {
    const GameSources sources = find_sources("Zelda", "zelda/level1.txt", kBuiltin);
    CHECK(sources.game.name == "zelda");
    CHECK(sources.level.text == find_sources("ZELDA", "1", {}).level.text);
}

TEST_CASE("a game or level that is not there is refused with what is") {
    const auto find = [](const char* game, const char* level) { return find_sources(game, level, kBuiltin); };
    CHECK_THROWS_WITH_AS(find("zeldda", "0"), Contains("did you mean 'zelda'?"), InputError);
    CHECK_THROWS_WITH_AS(find("zelda", "99"), Contains("zelda has levels 0 to"), InputError);
    CHECK_THROWS_WITH_AS(find("zelda/game.txt", "0"), Contains("only built-in games have numbered"), InputError);
    CHECK_THROWS_WITH_AS(find("zelda", "absent.txt"), Contains("absent.txt: cannot be read"), InputError);
}

TEST_CASE("only UTF-8 is text") {
    using namespace std::string_literals;
    CHECK_NOTHROW(require_text({"file", "é\t€\r\n😀"}));
    for (const std::string& text : {"\xFF\xFE"
                                    "B\0"s,
                                    "B\0a\0"s, "caf\xE9"s, "\xC3"s, "\xC0\x80"s, "\xED\xA0\x80"s, "\x1B[2J"s}) {
        CHECK_THROWS_WITH_AS(require_text({"file", "a\r\nb\r" + text}), Contains("file:3: the byte"), InputError);
    }
}

}  // namespace
}  // namespace troupe::vgdl::test
