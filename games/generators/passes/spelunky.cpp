// Spelunky's levels, as Darius Kazemi describes them: a grid of rooms, with a sure path from the top row to the bottom.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "core/error.hpp"
#include "games/generators/detail/walk.hpp"
#include "games/generators/passes/kinds.hpp"
#include "games/generators/passes/rooms.hpp"
#include "games/generators/passes/site.hpp"
#include "games/generators/passes/spelunky_templates.hpp"

namespace troupe::generators {
namespace spelunky {
namespace {

class Builder {
public:
    Builder(Canvas& canvas, const Pass& pass, Random& random)
        : canvas_(canvas),
          pass_(pass),
          random_(random),
          site_(prepare_site(canvas, pass)),
          columns_(pass.whole("columns")),
          rows_(pass.whole("rows")),
          plan_{canvas.width(), canvas.height(), std::vector(canvas.map().codes.size(), Code::rock)} {
        for (const Template& piece : pass.templates) stock_[use_of(piece)].push_back(piece);
    }

    void build() {
        require_space(site_, columns_, rows_, kRoomWidth, kRoomHeight);
        const std::vector<int> path = lay_path();
        std::vector<Tile> spots;
        for (int cell = 0; const Use use : uses_along(path)) {
            const Template& room = pick(use);
            const Tile corner = corner_of(cell++);
            draw(room, corner);
            for (const Tile block : blocks_in(room)) draw(pick(Use::block), within(corner, block));
            spots.push_back(within(corner, sure_spot(room)));
            rooms_.push_back(
                {{corner % plan_.width - 1, corner / plan_.width - 1, kRoomWidth + 2, kRoomHeight + 2}, room.name});
        }
        for (int cell = 0; cell < columns_ * rows_; ++cell) {
            if (cell % columns_ > 0) find_door(cell, cell - 1, kRoomHeight, plan_.width, -1);
            if (cell >= columns_) find_door(cell, cell - columns_, kRoomWidth, 1, -plan_.width);
        }
        const Tile start = spots[path.front()];
        const Tile end = spots[path.back()];
        furnish_site(canvas_, pass_, std::move(rooms_), {start, {end, off_the_way(start, end)}});
    }

private:
    /// The cells in order. It never turns back in a row, and ends where it would leave the bottom.
    std::vector<int> lay_path() {
        std::vector<int> path;
        int column = static_cast<int>(random_.below(columns_));
        for (int row = 0; row < rows_; ++row) {
            const bool at_side = column == 0 || column == columns_ - 1;
            const bool goes_right = at_side ? column == 0 : random_.below(2) == 0;
            const int last = goes_right ? columns_ - 1 : 0;
            path.push_back(row * columns_ + column);
            while (column != last && random_.uniform() >= pass_.real("down")) {
                column += goes_right ? 1 : -1;
                path.push_back(row * columns_ + column);
            }
        }
        return path;
    }

    /// By cell.
    [[nodiscard]] std::vector<Use> uses_along(const std::vector<int>& path) const {
        std::vector<Use> uses(static_cast<std::size_t>(columns_) * rows_, Use::side);
        uses[path.front()] = Use::corridor;
        for (std::size_t step = 1; step < path.size(); ++step) {
            const bool falls = path[step] / columns_ > path[step - 1] / columns_;
            uses[path[step]] = falls ? Use::landing : Use::corridor;
            if (Use& above = uses[path[step - 1]]; falls) above = above == Use::landing ? Use::shaft : Use::drop;
        }
        return uses;
    }

    const Template& pick(Use use) {
        constexpr std::array kNames{"side room", "corridor", "drop", "landing", "shaft", "obstacle block"};
        if (!stock_.contains(use)) {
            throw InputError(
                fmt::format("it has no template for any {}; add one, or leave the ready-made ones as drawn",
                            kNames.at(static_cast<std::size_t>(use))));
        }
        return pick_template(stock_[use], random_);
    }

    [[nodiscard]] Tile corner_of(int cell) const {
        return plan_.tile(site_.x + cell % columns_ * kRoomWidth, site_.y + cell / columns_ * kRoomHeight);
    }
    [[nodiscard]] Tile within(Tile corner, Tile of_room) const {
        return corner + plan_.tile(of_room % kRoomWidth, of_room / kRoomWidth);
    }

    Code roll(char letter) {
        if (letter == kMaybeWall) return random_.uniform() < pass_.real("walls") ? Code::wall : Code::floor;
        if (letter == kMaybeBlade) return random_.uniform() < pass_.real("blades") ? Code::blade : Code::floor;
        return letter == kBlock ? Code::floor : static_cast<Code>(letter);
    }

    void draw(const Template& piece, Tile corner) {
        for (int y = 0; y < std::ssize(piece.rows); ++y) {
            for (int x = 0; x < std::ssize(piece.rows[y]); ++x) {
                const Tile tile = corner + plan_.tile(x, y);
                plan_.codes[tile] = roll(piece.rows[y][x]);
                canvas_.set(tile, plan_.codes[tile]);
            }
        }
    }

    /// Notes the first opening, if any, in the side that runs `along` from the cell's corner.
    void find_door(int cell, int other, int length, int along, int outwards) {
        for (int step = 0; step < length; ++step) {
            const Tile tile = corner_of(cell) + step * along;
            if (blocks(canvas_.map().codes[tile]) || blocks(canvas_.map().codes[tile + outwards])) continue;
            rooms_[cell].doors.push_back({tile, other});
            rooms_[other].doors.push_back({tile, cell});
            return;
        }
    }

    /// The tile farthest from the shortest way, of those that are nearer to the start than the way's end is.
    /// Open ground comes first, since in some games the star is a thing to push.
    [[nodiscard]] Tile off_the_way(Tile start, Tile end) const {
        const std::vector<int> from_start = detail::steps_from(plan_, start);
        const std::vector<Tile> way = detail::way_back(plan_, from_start, end);
        const std::vector<int> from_way = detail::steps_from(plan_, way);
        const auto rank = [&](Tile tile) {
            int open_sides = 0;
            detail::for_neighbours(plan_, tile,
                                   [&](Tile next) { open_sides += detail::is_safe(plan_.codes[next]) ? 1 : 0; });
            return std::pair(open_sides == 4, from_way[tile]);
        };
        Tile best = way.front();
        for (Tile tile = 0; tile < std::ssize(from_way); ++tile) {
            if (tile != start && from_start[tile] < from_start[end] && rank(tile) > rank(best)) best = tile;
        }
        return best;
    }

    Canvas& canvas_;
    const Pass& pass_;
    Random& random_;
    Rect site_;
    int columns_;
    int rows_;
    TileMap plan_;  ///< the rooms as they would be without locks, so the path is whole
    std::map<Use, std::vector<Template>> stock_;
    std::vector<Room> rooms_;  ///< by cell
};

void draw_rooms(Canvas& canvas, const Pass& pass, Random& random) { Builder(canvas, pass, random).build(); }

}  // namespace
}  // namespace spelunky

PassKind spelunky_pass() {
    using enum Parameter::Kind;
    return {.name = "spelunky",
            .run = spelunky::draw_rooms,
            .parameters = with_site_parameters({{"columns", whole, 4, 1, 90},
                                                {"rows", whole, 4, 2, 120},
                                                {"down", real, 0.2, 0, 1, 0, 0.8},
                                                {"walls", real, 0.5, 0, 1, 0, 1},
                                                {"blades", real, 0.33, 0, 1, 0, 1}}),
            .templates = spelunky::ready_made(),
            .check_template = spelunky::check};
}

}  // namespace troupe::generators
