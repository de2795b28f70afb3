#include "studies/replay/band.hpp"

#include <algorithm>

#include "agents/scout/scout.hpp"
#include "core/executor.hpp"
#include "games/starhunt/game.hpp"

namespace troupe::replay_study {
namespace {

struct TestedLevel {
    bool admitted = false;
    std::vector<double> plain;  ///< the ticks of each fresh play
    std::vector<double> participants;
};

TestedLevel test_level(const generators::TileMap& map, const levels::Band& band, Seed players) {
    const starhunt::Game game(map);
    TestedLevel level{.admitted = band.admits(levels::difficulty_of(map))};
    Random random(players);
    for (std::size_t play = 0; play < kFreshPlays; ++play) {
        level.plain.push_back(scout::play(game, {}, random.seed()).ticks);
        const scout::Traits traits = scout::draw_participant(random.seed());
        level.participants.push_back(scout::play(game, traits, random.seed()).ticks);
    }
    return level;
}

/// `values_of` gives what one level adds to the sample.
Narrowing narrowing(const std::vector<TestedLevel>& tested, std::string_view players, std::string_view measure,
                    const std::function<std::vector<double>(const TestedLevel&)>& values_of) {
    std::vector<double> all;
    std::vector<double> admitted;
    for (const TestedLevel& level : tested) {
        for (const double value : values_of(level)) {
            all.push_back(value);
            if (level.admitted) admitted.push_back(value);
        }
    }
    const auto spread = [](const std::vector<double>& values) { return values.empty() ? Spread{} : spread_of(values); };
    return {players, measure, spread(all), spread(admitted)};
}

}  // namespace

BandTrial try_band(const levels::MapMaker& make, std::size_t seeds, Seed seed, Executor& executor,
                   const std::function<void(std::uint64_t)>& progress) {
    BandTrial trial{.band = levels::usual_band(make, executor), .seeds = seeds};

    const std::vector<TestedLevel> tested = executor.map(
        seeds,
        [&](std::size_t index) {
            const Seed own = derive(seed, index);
            return test_level(make(derive(own, 0)), trial.band, derive(own, 1));
        },
        progress);
    trial.rejected = static_cast<std::size_t>(std::ranges::count(tested, false, &TestedLevel::admitted));

    const auto add_rows = [&](std::string_view players, std::vector<double> TestedLevel::*plays) {
        trial.rows.push_back(
            narrowing(tested, players, "single play", [&](const TestedLevel& level) { return level.*plays; }));
        trial.rows.push_back(narrowing(tested, players, "level mean", [&](const TestedLevel& level) {
            return std::vector{summary_of(level.*plays).mean};
        }));
        // The few plays that are cut off swell the spread of all levels, which flatters the band.
        trial.rows.push_back(narrowing(tested, players, "finished play", [&](const TestedLevel& level) {
            std::vector<double> ticks = level.*plays;
            std::erase(ticks, starhunt::kMostTicks);
            return ticks;
        }));
    };
    add_rows("plain scout", &TestedLevel::plain);
    add_rows("participants", &TestedLevel::participants);
    return trial;
}

}  // namespace troupe::replay_study
