#include "playtest/survey/survey.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"

namespace troupe::explorer {
namespace {

/// A wall at x = 40 cuts off the east. One stone is near the spawn, one in sight beyond the wall, and one too far.
Survey survey_of_yard(int threads) {
    terrain::Layout yard{.name = "yard",
                         .width = 200,
                         .depth = 10,
                         .heights = std::vector<float>(2211),
                         .blocked = std::vector<std::uint8_t>(2000),
                         .types = {"stone"},
                         .objects = {{0, {20, 5}, 1, 1}, {0, {70, 5}, 1, 1}, {0, {190, 5}, 1, 1}},
                         .spawns = {{2, 5}, {5, 3}}};
    for (std::size_t z = 0; z < 10; ++z) yard.blocked[200 * z + 40] = 1;
    const Ground ground(std::make_shared<const terrain::World>(yard), {.seconds = 10}, {"sim"});
    Executor executor(threads);
    return survey(ground, {{"sim=1", {{1}}}, {"random", {{0}, true}}}, 1, executor);
}

Survey read(const std::string& text) { return read_survey(JsonField::parse("survey.json", text)); }

TEST_CASE("a survey finds what nobody saw, visited or could reach") {
    const Survey result = survey_of_yard(1);
    CHECK(result.unseen == std::vector<std::uint32_t>{2});
    CHECK(result.unvisited == std::vector<std::uint32_t>{1});
    CHECK(percent_of(result, Footing::reachable) == 20);
    CHECK(percent_of(result, Footing::unwalkable) == 0.5);
    CHECK(result.heat == std::vector<double>{10, 0, 0, 0});
    CHECK(result.explorers[1].walks[1].path.front() == terrain::Point{5, 3});
    CHECK(result == survey_of_yard(3));
}

TEST_CASE("a survey is read back as it was written, unless it is damaged") {
    const Survey result = survey_of_yard(1);
    CHECK(read(survey_json(result)) == result);
    for (void (*damage)(Survey&) : std::initializer_list<void (*)(Survey&)>{
             [](Survey& s) { s.unseen = {3}; }, [](Survey& s) { s.ground.pop_back(); },
             [](Survey& s) { s.likeness.merges[0].right = 2; }, [](Survey& s) { s.explorers[0].walks.pop_back(); },
             [](Survey& s) { s.columns = 5; }}) {
        Survey damaged = result;
        damage(damaged);
        CHECK_THROWS_AS((void)read(survey_json(damaged)), InputError);
    }
}

}  // namespace
}  // namespace troupe::explorer
