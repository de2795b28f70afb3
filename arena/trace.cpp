#include "arena/trace.hpp"

namespace troupe {

PlayTrace trace_of(const LoadedGame& level, const Recording& recording) {
    const std::shared_ptr<Playback> game = level.playback_of(recording, /*inspects=*/true);
    PlayTrace trace{.ticks = static_cast<int>(recording.actions.size())};
    const auto follow = [&] {
        if (game->avatar_tile() != kNoTile) trace.path.push_back(game->avatar_tile());
    };
    follow();
    for (const Action action : recording.actions) {
        game->step(action);
        follow();
        for (const Event& event : game->events()) trace.touched.emplace(event.other, event.tile);
    }

    trace.outcome = game->outcome();
    trace.last_events = game->events();
    for (const Figure& figure : game->figures()) {
        const Role role = level.roles.at(figure.type);
        if (role != Role::floor && role != Role::wall) trace.left.push_back(figure);
    }
    for (std::size_t rule = 0; rule < level.rules.size(); ++rule) {
        if (game->has_fired(rule)) trace.fired.insert(level.rules[rule].line);
    }
    return trace;
}

}  // namespace troupe
