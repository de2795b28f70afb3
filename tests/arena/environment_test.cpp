#include <algorithm>
#include <array>
#include <iterator>

#include <doctest/doctest.h>

#include "arena/environment_batch.hpp"
#include "arena/load.hpp"

namespace troupe {
namespace {

using Planes = std::vector<std::uint8_t>;

std::shared_ptr<const Playground> ground_of(const std::string& game, EngineChoice engine = EngineChoice::automatic) {
    return std::make_shared<Playground>(load_game(find_sources(game, "0", {}), {.engine = engine}));
}

Planes planes_of(const Environment& environment) {
    Planes planes(environment.ground().scenery.size());
    environment.observe(planes);
    return planes;
}

TEST_CASE("the planes that an environment keeps up are those of the game drawn afresh") {
    for (const BuiltinGame& game : all_builtin_games()) {
        for (const EngineChoice engine : {EngineChoice::automatic, EngineChoice::interpreted}) {
            CAPTURE(game.name);
            Environment environment(ground_of(game.name, engine), 1);
            const GameInfo& info = environment.ground().level.info;
            Random random(1);
            for (int tick = 0; tick < 300; ++tick) {
                if (environment.is_over() || tick == 200) environment.restart();
                environment.step(random.below(environment.ground().controls.size()));
                if (tick % 7 == 0) environment = Environment(environment);

                Planes fresh(environment.ground().scenery.size());
                for (const Figure& figure : environment.game().figures()) {
                    if (const Tile tile = tile_of(figure, info); tile != kNoTile)
                        fresh[static_cast<std::size_t>(figure.type) * info.width * info.height + tile] = 1;
                }
                REQUIRE(planes_of(environment) == fresh);
            }
        }
    }
}

TEST_CASE("a batch on threads equals its environments alone") {
    constexpr std::size_t kCount = 500;
    const auto ground = ground_of("zelda");
    EnvironmentBatch batch({ground}, kCount, 3);
    Planes planes(kCount * ground->scenery.size());
    std::array<double, kCount> rewards{};
    std::array<double, kCount> scores{};
    std::array<std::array<bool, kCount>, 3> flags{};
    const EnvironmentBatch::Readout out{planes, rewards, flags[0], flags[1], scores, flags[2]};
    std::vector<std::optional<Seed>> seeds;
    for (Seed seed = 0; seed < kCount; ++seed) seeds.emplace_back(seed);
    batch.reset(seeds, out);

    std::vector<Environment> alone = batch.members();
    Random random(1);
    for (int tick = 0; tick < 100; ++tick) {
        std::vector<std::int64_t> controls;
        for (Environment& environment : alone) {
            controls.push_back(random.below(ground->controls.size()));
            environment.is_over() ? environment.restart() : static_cast<void>(environment.step(controls.back()));
        }
        batch.step(controls, out);
    }
    Planes expected;
    for (const Environment& environment : alone)
        std::ranges::copy(planes_of(environment), std::back_inserter(expected));
    CHECK(planes == expected);
    CHECK(std::ranges::any_of(alone, [](const Environment& environment) { return environment.number() > 0; }));
}

}  // namespace
}  // namespace troupe
