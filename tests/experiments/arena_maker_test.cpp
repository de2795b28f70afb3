#include "experiments/arena_maker.hpp"

#include <future>

#include <doctest/doctest.h>

#include "core/error.hpp"

namespace troupe {
namespace {

using doctest::Contains;

Episode short_play(const Arena& arena) { return arena.play({.iterations = 2, .weights = {1, 1, 0, 0, 0}}, 7); }

TEST_CASE("a bound game makes the arenas that loading each level does, on any thread, and says nothing more") {
    for (const EngineChoice engine : {EngineChoice::automatic, EngineChoice::interpreted}) {
        const GameSources other = find_sources("zelda", "1", {});
        int said = 0;
        const auto count = [&](const std::string&) { ++said; };
        ArenaMaker maker = bind_game(find_sources("zelda", "0", {}), {.engine = engine, .warn = count, .note = count});
        CHECK(said == (engine == EngineChoice::automatic ? 1 : 0));

        said = 0;
        auto elsewhere = std::async(std::launch::async, maker, other.level);
        const Arena here = maker(other.level);
        const Arena there = elsewhere.get();
        CHECK_THROWS_AS(maker({"empty", ""}), InputError);
        maker = nullptr;
        const Episode expected = short_play(make_vgdl_arena(other, {}));
        for (const Arena& arena : {here, there}) {
            CHECK(short_play(arena).actions == expected.actions);
            CHECK(short_play(arena).statistics == expected.statistics);
            CHECK(arena.flaws().empty());
        }
        CHECK(said == 0);
    }
}

TEST_CASE("a native game is bound by its one line, and takes the user's categories") {
    const GameSources sources{{"game", "\xEF\xBB\xBFnativegame\tStarHunt\r\n"}, {"level", "A.*e\n"}};
    const ArenaMaker maker = bind_game(sources, {.items = {{"Blade"}}});
    const Arena arena = maker({"wider", "Ax..*\n"});
    CHECK(arena.info.width == 5);
    for (const TypeInfo& type : arena.info.types) CHECK(type.item == (type.name == "blade"));

    CHECK_THROWS_WITH_AS(maker({"bare", "A.\n"}), Contains("bare: the level has no star"), InputError);
    CHECK_THROWS_WITH_AS(static_cast<void>(bind_game(sources, {.enemies = {{"enemi"}}})), Contains("'enemy'"),
                         InputError);
    CHECK_THROWS_WITH_AS(static_cast<void>(bind_game({{"game", "NativeGame pong"}, sources.level}, {})),
                         Contains("unknown native game 'pong'"), InputError);
}

TEST_CASE("a proof names the game's own actions, and reads back") {
    const Recording recording{5, {0, 1, 5}};
    for (const auto& [name, text] : {std::pair{"zelda", "5 1 3.0 2\nACTION_NIL\nACTION_UP\nACTION_USE\n"},
                                     {"starhunt", "5 1 3.0 2\nACTION_WAIT\nACTION_NORTH\nACTION_ATTACK\n"}}) {
        const Source game = find_game(name, {});
        CHECK(proof_text(game, recording, true, 3) == text);
        const Recording read = read_proof(game, {"log", text});
        CHECK(read.seed == recording.seed);
        CHECK(read.actions == recording.actions);
    }
}

}  // namespace
}  // namespace troupe
