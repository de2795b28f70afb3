#include "studies/replay/arms.hpp"

#include "agents/scout/scout.hpp"
#include "games/generators/level_text.hpp"
#include "games/generators/measures.hpp"
#include "games/source.hpp"
#include "games/starhunt/game.hpp"

namespace troupe::replay_study {
namespace {

enum SittingStream : std::uint64_t { kTraitStream, kLevelStream, kPlayStream };

Record record_play(const generators::TileMap& map, const scout::Traits& traits, Seed seed, scout::Memory& memory) {
    const scout::Play play = scout::play(map, traits, seed, memory);
    const auto ticks = static_cast<double>(play.ticks);
    return {.ticks = ticks,
            .deaths = static_cast<double>(play.deaths),
            .damage = static_cast<double>(play.damage),
            .unfinished = play.finished ? 0.0 : 1.0,
            .over_tour = ticks / static_cast<double>(generators::shortest_tour(map).value().size()),
            .newness = play.newness};
}

}  // namespace

Laboratory::Laboratory()
    : prebuilt_(generators::read_level_text(find_sources("starhunt", "0", {}).level)),
      usual_(generators::open_recipe("starhunt")),
      matched_(usual_) {
    set_parameter(matched_, "maze.cells", 11);
    set_parameter(matched_, "enemies.count", 12);
}

Sitting Laboratory::sit(Seed participant, std::size_t plays) const {
    const scout::Traits traits = scout::draw_participant(derive(participant, kTraitStream));
    scout::Traits forgetful = traits;
    forgetful.retention = 0;
    const auto level = [&](const generators::Recipe& recipe, std::size_t play) {
        return generate(recipe, derive(derive(participant, kLevelStream), play)).map;
    };
    const generators::TileMap repeated = level(usual_, 0);

    Sitting sitting;
    std::array<scout::Memory, kArms.size()> memories;
    for (std::size_t play = 0; play < plays; ++play) {
        const auto take = [&](ArmId arm, const generators::TileMap& map, const scout::Traits& who) {
            sitting[arm].push_back(
                record_play(map, who, derive(derive(participant, kPlayStream), play), memories[arm]));
        };
        memories[kGenerated].clear();
        memories[kMatched].clear();
        take(kPrebuilt, prebuilt_, traits);
        take(kGenerated, level(usual_, play), traits);
        take(kRepeated, repeated, traits);
        take(kForgetful, prebuilt_, forgetful);
        take(kMatched, level(matched_, play), traits);
    }
    return sitting;
}

std::vector<Times> times_of(const std::vector<Sitting>& sittings, std::size_t arm) {
    std::vector<Times> times;
    times.reserve(sittings.size());
    for (const Sitting& sitting : sittings) {
        times.push_back(
            {sitting[arm][0].ticks * starhunt::kTickSeconds, sitting[arm][1].ticks * starhunt::kTickSeconds});
    }
    return times;
}

}  // namespace troupe::replay_study
