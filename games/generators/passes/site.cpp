#include "games/generators/passes/site.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/generators/level_text.hpp"

namespace troupe::generators {

std::vector<Parameter> with_site_parameters(std::vector<Parameter> own) {
    using enum Parameter::Kind;
    own.insert(own.end(), {{"x", whole, 1, 1, kLongestSide},
                           {"y", whole, 1, 1, kLongestSide},
                           {"width", whole, 0, 0, kLongestSide},  // 0 reaches to the rim
                           {"height", whole, 0, 0, kLongestSide},
                           {"solid", flag, 1, 0, 1},
                           {"start", flag, 1, 0, 1},
                           {"stars", whole, 2, 0, 2}});
    return own;
}

Rect prepare_site(Canvas& canvas, const Pass& pass) {
    Rect site{pass.whole("x"), pass.whole("y"), pass.whole("width"), pass.whole("height")};
    if (site.width == 0) site.width = std::max(1, canvas.width() - 1 - site.x);
    if (site.height == 0) site.height = std::max(1, canvas.height() - 1 - site.y);
    canvas.require_inside(site, "its area");
    if (pass.whole("solid") != 0) canvas.fill({site.x - 1, site.y - 1, site.width + 2, site.height + 2}, Code::rock);
    return site;
}

void require_space(const Rect& site, int columns, int rows, int room_width, int room_height) {
    if (site.width >= columns * room_width && site.height >= rows * room_height) return;
    throw InputError(fmt::format(
        "{} x {} rooms need at least {} x {} tiles, and have {} x {}; try fewer columns or rows, or more space",
        columns, rows, columns * room_width, rows * room_height, site.width, site.height));
}

std::vector<int> doors_from(std::span<const Room> rooms, int first) {
    std::vector<int> doors(rooms.size(), -1);
    doors[first] = 0;
    std::vector<int> queue{first};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Door& door : rooms[queue[next]].doors) {
            if (door.leads_to == Door::kOutside || doors[door.leads_to] >= 0) continue;
            doors[door.leads_to] = doors[queue[next]] + 1;
            queue.push_back(door.leads_to);
        }
    }
    return doors;
}

Goals far_apart(std::span<const Room> rooms, std::span<const Tile> spots, int first) {
    Goals goals{spots[first]};
    std::vector<int> to_nearest_goal = doors_from(rooms, first);
    while (goals.stars.size() < 2) {
        int farthest = first;
        for (int room = 0; room < std::ssize(rooms); ++room) {
            if (spots[room] != kNoTile && to_nearest_goal[room] > to_nearest_goal[farthest]) farthest = room;
        }
        goals.stars.push_back(spots[farthest]);
        std::ranges::transform(to_nearest_goal, doors_from(rooms, farthest), to_nearest_goal.begin(), std::ranges::min);
    }
    return goals;
}

void furnish_site(Canvas& canvas, const Pass& pass, std::vector<Room> rooms, const Goals& goals) {
    const auto earlier = static_cast<int>(canvas.rooms().size());
    for (Room& room : rooms) {
        for (Door& door : room.doors) door.leads_to += door.leads_to == Door::kOutside ? 0 : earlier;
        canvas.mark(room.area, Zone::dungeon);
        canvas.add_room(std::move(room));
    }
    const int width = canvas.width();
    for (const Tile star : std::span(goals.stars).first(pass.whole("stars"))) {
        canvas.place_star(star % width, star / width);
    }
    if (pass.whole("start") != 0) canvas.place_start(goals.start % width, goals.start / width);
}

}  // namespace troupe::generators
