#include "experiments/levels/parameters/specimen.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "core/error.hpp"

namespace troupe::levels::parameters {
namespace {

constexpr double kMostRepaired = 20;
/// No level at all falls wholly short of all three constraints.
constexpr double kRefused = 3;

std::optional<double> share_of_templates_used(const generators::Recipe& recipe, const generators::Generated& level) {
    std::set<std::string> unused;
    for (const generators::Pass& pass : recipe.passes) {
        for (const generators::Template& piece : pass.templates) unused.insert(piece.name);
    }
    if (unused.empty()) return std::nullopt;
    const auto all = static_cast<double>(unused.size());
    for (const generators::Room& room : level.rooms) unused.erase(room.interior);
    return (all - static_cast<double>(unused.size())) / all;
}

Feature in_ten_bins(const char* name, double min, double max) { return {name, min, max, {}, 10}; }

}  // namespace

const std::vector<Feature>& specimen_statistics() {
    static const std::vector<Feature> kStatistics = {in_ten_bins("tour", 100, 500),
                                                     in_ten_bins("damage", 0, 20),
                                                     in_ten_bins("variety", 0, 1),
                                                     in_ten_bins("ticks", 100, 1100),
                                                     {"deaths", 0, 5, 1},
                                                     in_ten_bins("second_over_first", 0.2, 1.2),
                                                     in_ten_bins("maze_share", 0, 1),
                                                     in_ten_bins("rooms_entered", 0, 1),
                                                     in_ten_bins("loops", 0, 10),
                                                     in_ten_bins("blocked_share", 0.1, 0.6),
                                                     in_ten_bins("enemies_near_tour", 0, 30),
                                                     in_ten_bins("maze_way", 0, 200),
                                                     in_ten_bins("dead_end_rooms", 0, 10),
                                                     in_ten_bins("repaired", 0, kMostRepaired)};
    return kStatistics;
}

Specimen::Specimen(const generators::Recipe& recipe, Seed seed) {
    try {
        level_ = generators::generate(recipe, seed);
        measures_ = generators::measure(level_);
        game_.emplace(level_.map);
    } catch (const InputError& refusal) {
        violation_ = kRefused;
        obstacle_ = refusal.what();
        return;
    }
    templates_used_ = share_of_templates_used(recipe, level_);
    if (level_.repaired > kMostRepaired) violation_ += 1 - kMostRepaired / level_.repaired;
    if (measured("solvable") == 0) {
        violation_ += 1;
        obstacle_ = "no blade-free way leads from the start to every star; end the drawing passes with a 'repair' pass";
    }
}

Specimen::Played Specimen::play(Seed seed, std::uint64_t games) const {
    scout::Memory memory;
    std::vector<scout::Play> plays = {scout::play(game(), {}, derive(seed, 0), memory)};
    while (plays.size() < games) plays.push_back(scout::play(game(), {}, derive(seed, plays.size())));
    const auto mean = [&](auto measure) {
        double sum = 0;
        for (const scout::Play& play : plays) sum += std::invoke(measure, play);
        return sum / static_cast<double>(games);
    };
    const double ticks = mean(&scout::Play::ticks);
    const double second_ticks = scout::play(game(), {}, derive(seed, games), memory).ticks;
    const double entered = mean([this](const scout::Play& play) { return share_of_rooms_entered(play); });
    Played played{.statistics = {measured("tour"), mean(&scout::Play::damage),
                                 (entered + templates_used_.value_or(entered)) / 2, ticks, mean(&scout::Play::deaths),
                                 second_ticks / plays.front().ticks, mean(&scout::Play::maze_ticks) / ticks, entered},
                  .unfinished = mean([](const scout::Play& play) { return play.finished ? 0 : 1; }),
                  .ticks = ticks};
    for (std::size_t rest = played.statistics.size(); rest < specimen_statistics().size(); ++rest)
        played.statistics.push_back(measured(specimen_statistics()[rest].name));
    return played;
}

double Specimen::measured(std::string_view name) const {
    return measures_.at(std::ranges::find(measures_, name, &generators::Measure::name) - measures_.begin()).value;
}

/// A doorway belongs to neither of its rooms.
double Specimen::share_of_rooms_entered(const scout::Play& play) const {
    if (level_.rooms.empty()) return 0;
    const int width = level_.map.width;
    const auto is_entered = [&](const generators::Room& room) {
        const generators::Rect inside{room.area.x + 1, room.area.y + 1, room.area.width - 2, room.area.height - 2};
        return std::ranges::any_of(play.visited,
                                   [&](Tile tile) { return inside.contains(tile % width, tile / width); });
    };
    return static_cast<double>(std::ranges::count_if(level_.rooms, is_entered)) /
           static_cast<double>(level_.rooms.size());
}

}  // namespace troupe::levels::parameters
