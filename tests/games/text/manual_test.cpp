#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/interpreter.hpp"
#include "games/vgdl/text/action_log.hpp"
#include "tests/games/text/sample.hpp"

namespace troupe::vgdl::test {
namespace {

std::string manual() { return read_source(TROUPE_SOURCE_DIR "/docs/vgdl.md").text; }

std::string listing(const std::string& language) {
    const std::string text = manual();
    const std::string fence = "```" + language + "\n";
    REQUIRE(text.find(fence) != std::string::npos);
    const std::size_t start = text.find(fence) + fence.size();
    return text.substr(start, text.find("```", start) - start);
}

TEST_CASE("the manual's first game has ten lines, and plays") {
    CHECK(std::ranges::count(listing("vgdl"), '\n') == 10);
    Sample sample(listing("vgdl"));
    const Level level = sample.level(listing("level"));
    CHECK(sample.said() == "");

    const ActionLog log = read_action_log({"log", listing("actions")});
    const Interpreter game(sample.rules(), level);
    auto state = game.start(static_cast<Seed>(log.seed));
    const auto play = [&](const std::vector<Action>& actions) {
        for (const Action action : actions) {
            REQUIRE(game.outcome(state) == Outcome::running);
            Events events;
            game.step(state, action, events);
        }
    };
    play(log.actions);
    CHECK(game.score(state) == log.score);
    play({kGoRight, kGoDown, kGoDown, kGoLeft, kGoLeft, kGoLeft});  // the first meets the wall
    CHECK(game.score(state) == 2);
    CHECK(game.outcome(state) == Outcome::win);
}

TEST_CASE("the manual names every class, effect and termination") {
    const std::string text = manual();
    for (const auto entries : {sprite_classes(), effects(), terminations()}) {
        for (const Entry& entry : entries) {
            const std::string name = "`" + std::string(entry.name) + "`";
            CHECK_MESSAGE(text.find(name) != std::string::npos, name);
        }
    }
}

}  // namespace
}  // namespace troupe::vgdl::test
