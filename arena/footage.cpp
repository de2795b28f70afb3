#include "arena/footage.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "arena/detail/frame_writer.hpp"
#include "arena/loaded_game.hpp"
#include "core/packing.hpp"

namespace troupe {
namespace {

/// A page unpacks a whole replay at once.
constexpr std::size_t kMostUnpackedBytes = 8'000'000;

/// Puts the first frames in `footage`: all, or nearly as many as fit.
void pack(const detail::FrameWriter& writer, std::size_t most_bytes, Footage& footage) {
    constexpr double kMargin = 0.95;  // fewer frames pack a little worse
    const std::vector<std::size_t>& ends = writer.ends();
    for (auto frames = std::ssize(ends); frames > 0;) {
        const std::size_t end = ends[frames - 1];
        std::string text = packed(std::string_view(writer.bytes()).substr(0, end));
        if (text.size() <= most_bytes) {
            footage.shown = static_cast<int>(frames - 1);
            footage.frames = std::move(text);
            return;
        }
        const double share = kMargin * static_cast<double>(most_bytes) / static_cast<double>(text.size());
        const auto fitting = static_cast<std::size_t>(share * static_cast<double>(end));
        frames = std::ranges::upper_bound(ends, fitting) - ends.begin();
    }
}

}  // namespace

Scene scene_of(const LoadedGame& level) {
    const GameInfo& info = level.info;
    Scene scene{.width = info.width, .height = info.height, .tile_size = info.tile_size};
    for (std::size_t type = 0; type < info.types.size(); ++type) {
        scene.kinds.push_back({info.types[type].name, level.roles.at(type)});
    }
    scene.figures = level.start(0)->figures();
    return scene;
}

// Each figure is the step from the one before, since those repeat.
PackedScene packed_scene(Scene scene) {
    std::string steps;
    Figure last;
    for (const Figure& figure : std::exchange(scene.figures, {})) {
        fmt::format_to(std::back_inserter(steps), "{}{},{},{}", steps.empty() ? "" : ",", figure.type,
                       figure.x - last.x, figure.y - last.y);
        last = figure;
    }
    return {std::move(scene), packed('[' + steps + ']')};
}

// GameInfo has the limit of any game of its kind. The rules may set an earlier one, which holds on every level.
int last_tick_of(const LoadedGame& level) {
    const int limit = level.legend ? level.legend({}).time_limit : 0;
    return limit > 0 ? std::min(limit, level.info.last_tick) : level.info.last_tick;
}

Footage film(const LoadedGame& level, const Recording& recording, std::size_t most_bytes) {
    const Scene scene = scene_of(level);
    const std::shared_ptr<Playback> game = level.playback_of(recording);
    detail::FrameWriter writer(scene);
    writer.add(scene.figures, game->figures(), game->score());  // other dice may give another start

    const bool had_avatar = game->possessions().alive;
    Footage footage;
    std::vector<Figure> before = game->changing_figures();
    for (const Action action : recording.actions) {
        if (game->outcome() != Outcome::running) break;
        game->step(action);
        ++footage.ticks;
        if (writer.bytes().size() >= kMostUnpackedBytes) continue;
        std::vector<Figure> after = game->changing_figures();
        writer.add(before, after, game->score());
        before = std::move(after);
    }
    footage.outcome = game->outcome();
    footage.score = game->score();
    if (footage.outcome == Outcome::loss)
        footage.loss = defeat_of(had_avatar && !game->possessions().alive, footage.ticks, last_tick_of(level));
    pack(writer, most_bytes, footage);
    return footage;
}

}  // namespace troupe
