#include "report/gallery_page.hpp"

#include <doctest/doctest.h>

#include "core/json/reader.hpp"

namespace troupe::report {
namespace {

TEST_CASE("a gallery keeps to its room, and the levels that are left out keep their measures") {
    constexpr int kLevels = 40;
    const auto [game, level] = find_sources("zelda", "0", {});
    levels::Collection collection{
        .roster = {.statistics = {"ticks"}, .features = {{"ticks", 0, kLevels, 1}}, .fitness = "ticks"}, .game = game};
    for (int id = 0; id < kLevels; ++id) {
        collection.roster.elites.push_back({.id = static_cast<std::uint64_t>(id),
                                            .cell = {id},
                                            .games = 1,
                                            .stats = {{.mean = static_cast<double>(id)}},
                                            .texts = {{"level", level.text}, {"proof", "1 0 0.0 1\nACTION_NIL\n"}}});
    }
    const levels::Gallery gallery = make_gallery(collection, {});
    const std::size_t room = gallery_json(gallery, "archive.json").size() / 2;
    const std::string page = gallery_json(gallery, "archive.json", room);
    CHECK(page.size() <= room);

    const auto elites = JsonField::parse("page", page).at("elites").items(kLevels, kLevels);
    CHECK_FALSE(elites.front().at("scene").is_null());
    CHECK_FALSE(elites.back().at("scene").is_null());
    CHECK(elites[1].at("scene").is_null());
    CHECK(elites[1].at("stats").at("ticks").at("mean").real() == 1);
    CHECK(elites[1].at("fault").text() == "The proof does not win: the game is not over at tick 1.");
}

}  // namespace
}  // namespace troupe::report
