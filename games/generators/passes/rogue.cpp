// Rogue's levels: a room in each cell of a grid, and bent corridors between neighbours.

#include <algorithm>
#include <utility>

#include "games/generators/passes/kinds.hpp"
#include "games/generators/passes/site.hpp"

namespace troupe::generators {
namespace {

constexpr int kSmallestRogueRoom = 5;                       ///< with its walls
constexpr int kSmallestRogueCell = kSmallestRogueRoom + 2;  ///< corridors bend in the margin
constexpr int kFewestRogueRooms = 3;                        ///< for the start and two stars

using CellPair = std::pair<int, int>;  ///< the second lies east or south of the first

class RogueBuilder {
public:
    RogueBuilder(Canvas& canvas, const Pass& pass, Random& random)
        : canvas_(canvas),
          pass_(pass),
          random_(random),
          site_(prepare_site(canvas, pass)),
          columns_(pass.whole("columns")),
          rows_(pass.whole("rows")) {}

    void build() {
        require_space(site_, columns_, rows_, kSmallestRogueCell, kSmallestRogueCell);
        int spare = cells() - kFewestRogueRooms;
        for (int cell = 0; cell < cells(); ++cell) {
            const bool omitted = random_.uniform() < pass_.real("omit") && spare-- > 0;
            omitted ? draw_junction(cell) : draw_room(cell);
        }
        for (const CellPair& link : choose_links()) draw_corridor(link);

        int first = between(0, cells() - 1);
        while (spots_[first] == kNoTile) first = (first + 1) % cells();
        const Goals goals = far_apart(rooms_, spots_, first);
        furnish_site(canvas_, pass_, std::move(rooms_), goals);
    }

private:
    [[nodiscard]] int cells() const { return columns_ * rows_; }
    int between(int least, int most) { return least + static_cast<int>(random_.below(most - least + 1)); }

    [[nodiscard]] Rect cell_area(int cell) const {
        const int width = site_.width / columns_;
        const int height = site_.height / rows_;
        return {site_.x + cell % columns_ * width, site_.y + cell / columns_ * height, width, height};
    }

    [[nodiscard]] std::vector<int> neighbours(int cell) const {
        std::vector<int> found;
        if (cell >= columns_) found.push_back(cell - columns_);
        if (cell % columns_ + 1 < columns_) found.push_back(cell + 1);
        if (cell + columns_ < cells()) found.push_back(cell + columns_);
        if (cell % columns_ > 0) found.push_back(cell - 1);
        return found;
    }

    /// A random walk that backs up when it is stuck, and then a few links more.
    std::vector<CellPair> choose_links() {
        std::vector<CellPair> links;
        std::vector<CellPair> unused;
        std::vector<bool> linked(cells());
        std::vector<int> trail{between(0, cells() - 1)};
        while (!trail.empty()) {
            const int here = trail.back();
            linked[here] = true;
            std::vector<int> ahead = neighbours(here);
            std::erase_if(ahead, [&](int cell) { return linked[cell]; });
            if (!ahead.empty()) {
                trail.push_back(ahead[random_.below(ahead.size())]);
                links.emplace_back(std::minmax(here, trail.back()));
                continue;
            }
            // Any other neighbour that is still on the trail is one that the walk never linked to this cell.
            trail.pop_back();
            for (const int cell : neighbours(here)) {
                if (std::ranges::count(trail, cell) > 0 && cell != trail.back()) {
                    unused.emplace_back(std::minmax(here, cell));
                }
            }
        }
        for (int extra = between(0, pass_.whole("extra_links")); extra > 0 && !unused.empty(); --extra) {
            std::swap(unused[random_.below(unused.size())], unused.back());
            links.push_back(unused.back());
            unused.pop_back();
        }
        return links;
    }

    Rect somewhere_in(const Rect& cell, int width, int height) {
        return {cell.x + between(1, cell.width - 1 - width), cell.y + between(1, cell.height - 1 - height), width,
                height};
    }

    /// What is left of an omitted room: the tile where its corridors meet.
    void draw_junction(int cell) {
        const Rect area = somewhere_in(cell_area(cell), 3, 3);
        canvas_.set(area.x + 1, area.y + 1, Code::floor);
        rooms_.push_back({area, "junction"});
        spots_.push_back(kNoTile);
    }

    void draw_room(int cell) {
        const Rect space = cell_area(cell);
        const int width = between(std::max(kSmallestRogueRoom, space.width * 2 / 5), space.width - 2);
        const int height = between(std::max(kSmallestRogueRoom, space.height * 2 / 5), space.height - 2);
        const Rect area = somewhere_in(space, width, height);
        canvas_.fill(area, Code::wall);
        canvas_.fill({area.x + 1, area.y + 1, width - 2, height - 2}, Code::floor);

        // Blades an odd way from the centre on both axes, and clear of the walls, cannot shut anything in.
        const int centre_x = area.x + width / 2;
        const int centre_y = area.y + height / 2;
        for (int y = area.y + 2; y < area.y + height - 2; ++y) {
            for (int x = area.x + 2; x < area.x + width - 2; ++x) {
                const bool allowed = (x - centre_x) % 2 != 0 && (y - centre_y) % 2 != 0;
                if (allowed && random_.uniform() < pass_.real("blades")) canvas_.set(x, y, Code::blade);
            }
        }
        rooms_.push_back({area, "room"});
        spots_.push_back(canvas_.map().tile(centre_x, centre_y));
    }

    /// It bends on the edge between the cells, where it meets no other corridor.
    void draw_corridor(const CellPair& link) {
        const bool eastward = link.second == link.first + 1;
        // From here on x runs along the corridor, and y across it.
        const auto turned = [eastward](const Rect& r) { return eastward ? r : Rect{r.y, r.x, r.height, r.width}; };
        const auto tile = [&](int x, int y) { return eastward ? canvas_.map().tile(x, y) : canvas_.map().tile(y, x); };
        const Rect from = turned(rooms_[link.first].area);
        const Rect to = turned(rooms_[link.second].area);
        const int from_x = from.x + from.width - 1;
        const int from_y = from.y + between(1, from.height - 2);
        const int to_y = to.y + between(1, to.height - 2);
        const int bend = turned(cell_area(link.second)).x;

        for (int x = from_x; x <= to.x; ++x) canvas_.set(tile(x, x < bend ? from_y : to_y), Code::floor);
        for (int y = std::min(from_y, to_y); y <= std::max(from_y, to_y); ++y) canvas_.set(tile(bend, y), Code::floor);
        rooms_[link.first].doors.push_back({tile(from_x, from_y), link.second});
        rooms_[link.second].doors.push_back({tile(to.x, to_y), link.first});
    }

    Canvas& canvas_;
    const Pass& pass_;
    Random& random_;
    Rect site_;
    int columns_;
    int rows_;
    std::vector<Room> rooms_;  ///< by cell
    std::vector<Tile> spots_;  ///< by cell
};

}  // namespace

PassKind rogue_pass() {
    using enum Parameter::Kind;
    return {.name = "rogue",
            .run = [](Canvas& canvas, const Pass& pass, Random& random) { RogueBuilder(canvas, pass, random).build(); },
            .parameters = with_site_parameters({{"columns", whole, 3, 2, 30, 2, 5},
                                                {"rows", whole, 3, 2, 30, 2, 4},
                                                {"omit", real, 0.15, 0, 1, 0, 0.5},
                                                {"extra_links", whole, 2, 0, 1000, 0, 6},
                                                {"blades", real, 0.15, 0, 1, 0, 0.6}})};
}

}  // namespace troupe::generators
