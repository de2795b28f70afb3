#include "arena/load.hpp"

#include <future>

#include <doctest/doctest.h>

#include "arena/proof.hpp"
#include "arena/trace.hpp"
#include "core/error.hpp"

namespace troupe {
namespace {

using doctest::Contains;

Episode short_play(const LoadedGame& game) { return game.play({.iterations = 2, .weights = {1, 1, 0, 0, 0}}, 7); }

TEST_CASE(
    "another level is as if loaded itself, on any thread and after the first has gone, and nothing more is said") {
    for (const EngineChoice engine : {EngineChoice::automatic, EngineChoice::interpreted}) {
        const GameSources other = find_sources("zelda", "1", {});
        int said = 0;
        const auto count = [&](const std::string&) { ++said; };
        LoadedGame first = load_game(find_sources("zelda", "0", {}), {.engine = engine, .watcher = {count, count}});
        CHECK(said == (engine == EngineChoice::automatic ? 1 : 0));
        said = 0;

        auto elsewhere = std::async(std::launch::async, first.with_level, other.level);
        const LoadedGame here = first.with_level(other.level);
        const LoadedGame there = elsewhere.get();
        CHECK_THROWS_AS(first.with_level({"empty", ""}), InputError);
        first = {};
        const Episode expected = short_play(load_game(other, {}));
        for (const LoadedGame& game : {here, there}) {
            CHECK(short_play(game).actions == expected.actions);
            CHECK(short_play(game).statistics == expected.statistics);
            CHECK(game.flaws().empty());
        }
        CHECK(said == 0);
    }
}

TEST_CASE("a playback outlives its game, and is the same on either engine") {
    for (const char* name : {"zelda", "starhunt"}) {
        const std::shared_ptr<Playback> quick = load_game(find_sources(name, "0", {}), {}).start(3);
        const std::shared_ptr<Playback> inspected = load_game(find_sources(name, "0", {}), {}).inspect(3);
        for (int tick = 0; tick < 20 && quick->outcome() == Outcome::running; ++tick) {
            quick->step(tick % 5);
            inspected->step(tick % 5);
            REQUIRE((quick->changing_figures() == inspected->changing_figures()));
        }
        CHECK(quick->possessions().alive);
    }
}

TEST_CASE("a trace has the path, what was touched and left, and the rules that fired") {
    const Source rules{"game", R"(BasicGame
  SpriteSet
    coin > Immovable
    avatar > MovingAvatar
  InteractionSet
    avatar wall > stepBack
    coin avatar > killSprite
  TerminationSet
    SpriteCounter stype=coin win=True
  LevelMapping
    c > coin
)"};
    const PlayTrace trace = trace_of(
        load_game({rules, {"level", "wwwww\nwAccw\nwwwww\n"}}, {.engine = EngineChoice::interpreted}), {1, {4}});
    CHECK(trace.path == std::vector<Tile>{6, 7});
    CHECK(trace.touched.size() == 1);
    CHECK(trace.left.size() == 2);
    CHECK(trace.fired == std::set{7});
    CHECK(trace.outcome == Outcome::running);
}

TEST_CASE("a native game is named by its one line, and takes the user's categories") {
    const GameSources sources{{"game", "\xEF\xBB\xBFnativegame\tStarHunt\r\n"}, {"level", "A.*e\n"}};
    const LoadedGame first = load_game(sources, {}, {{.items = {{"Blade"}}}});
    const LoadedGame game = first.with_level({"wider", "Ax..*\n"});
    CHECK(game.info.width == 5);
    for (const TypeInfo& type : game.info.types) CHECK(type.item == (type.name == "blade"));
    CHECK_THROWS_WITH_AS(first.with_level({"bare", "A.\n"}), Contains("bare: the level has no star"), InputError);
    CHECK_THROWS_WITH_AS(static_cast<void>(load_game(sources, {}, {{.enemies = {{"enemi"}}}})), Contains("'enemy'"),
                         InputError);
    CHECK_THROWS_WITH_AS(static_cast<void>(load_game({{"game", "NativeGame pong"}, sources.level}, {})),
                         Contains("unknown native game 'pong'"), InputError);
}

TEST_CASE("the legend of a native game follows from what its levels start with") {
    const std::vector<Source> levels{{"one", "A.*\n#e#\n"}, {"two", "*.A\r\n###\r\n"}};
    const LoadedGame game = load_game({find_game("starhunt", {}), levels[0]}, {});
    const Legend legend = game.legend(levels);
    std::string meanings;
    for (const auto& [text, types] : legend.letters) {
        meanings += text;
        for (const TypeId type : types) meanings += (legend.types[type].is_avatar ? "@" : "") + legend.types[type].name;
        meanings += ' ';
    }
    CHECK(meanings == "#wall *star . A@player eenemy ");
    CHECK_THROWS_WITH_AS(game.legend(std::vector<Source>{{"spaced", "A.*\n\n###\n"}}),
                         Contains("spaced: a search edits a level that has one character for each tile"), InputError);
}

TEST_CASE("a proof names the game's own actions, and reads back") {
    const Recording recording{5, {0, 1, 5}};
    for (const auto& [name, text] : {std::pair{"zelda", "5 1 3.0 2\nACTION_NIL\nACTION_UP\nACTION_USE\n"},
                                     {"starhunt", "5 1 3.0 2\nACTION_WAIT\nACTION_NORTH\nACTION_ATTACK\n"}}) {
        const LoadedGame game = load_game(find_sources(name, "0", {}), {});
        CHECK(proof_text(game, recording, true, 3) == text);
        const Recording read = read_proof(game, {"log", text});
        CHECK(read.seed == recording.seed);
        CHECK(read.actions == recording.actions);
    }
}

}  // namespace
}  // namespace troupe
