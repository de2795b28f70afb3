#include "arena/remote/level.hpp"

#include "arena/native/load.hpp"
#include "arena/remote/auditor.hpp"

namespace troupe::remote {

Level::Level(std::shared_ptr<Host> host, const Source& source, const Categories& categories)
    : stage(std::move(host), source),
      info{.width = stage.grid.width,
           .height = stage.grid.height,
           .tile_size = kTileSize,
           .last_tick = stage.host->file.time_limit - 1,
           .navigable = std::vector(static_cast<std::size_t>(stage.grid.width) * stage.grid.height, true)} {
    const Cast& cast = stage.host->cast;
    for (std::size_t kind = 0; kind < cast.kinds.size(); ++kind) {
        const Role role = cast.roles[kind];
        const bool is_met = role != Role::avatar && role != Role::floor;
        info.types.push_back({cast.kinds[kind], is_met, role == Role::enemy, role == Role::item, is_met, is_met});
    }
    info = native::with_categories(std::move(info), categories);

    // Nothing is known of how the avatar gets about, so only walls themselves are ruled out.
    is_there_at_start.resize(cast.kinds.size());
    for (const Figure& figure : stage.grid.scenery) {
        is_there_at_start[figure.type] = true;
        const Tile tile = tile_of(figure, info);
        if (tile != kNoTile && cast.roles[figure.type] == Role::wall) info.navigable[tile] = false;
    }
    const State start = Line(stage, {.extras = {.things = true}}).start(0);
    for (const Figure& figure : start.frame->things) is_there_at_start[figure.type] = true;
}

const Audit& Level::audit() {
    const std::scoped_lock lock(mutex_);
    if (!audit_) audit_ = audit_of(stage);
    return *audit_;
}

}  // namespace troupe::remote
