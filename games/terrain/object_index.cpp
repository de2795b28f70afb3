#include "games/terrain/object_index.hpp"

#include <numeric>
#include <utility>

namespace troupe::terrain {

ObjectIndex::ObjectIndex(const Layout& layout) {
    constexpr int kCoarser = 4;
    double narrower = 0;  // radii up to this are in finer grids
    for (int side = kSquare; side <= kLongestSide; side *= kCoarser) {
        Grid grid{.side = static_cast<double>(side),
                  .columns = static_cast<std::size_t>(layout.width / side + 1),
                  .rows = static_cast<std::size_t>(layout.depth / side + 1)};
        for (std::uint32_t id = 0; id < layout.objects.size(); ++id) {
            const Object& object = layout.objects[id];
            if (object.r <= narrower || (object.r > side && side < kLongestSide)) continue;
            grid.entries.push_back({object, id});
            grid.widest = std::max(grid.widest, object.r);
        }
        narrower = side;
        if (grid.entries.empty()) continue;

        const auto square = [&](const Entry& entry) {
            return grid.row(entry.object.at.z) * grid.columns + grid.column(entry.object.at.x);
        };
        std::ranges::sort(grid.entries, {}, [&](const Entry& entry) { return std::pair(square(entry), entry.id); });
        grid.starts.resize(grid.columns * grid.rows + 1);
        for (const Entry& entry : grid.entries) ++grid.starts[square(entry) + 1];
        std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
        grids_.push_back(std::move(grid));
    }
}

}  // namespace troupe::terrain
