#include "games/generators/passes/isaac_interiors.hpp"

#include <array>
#include <string>
#include <utility>

#include "games/generators/passes/rooms.hpp"

namespace troupe::generators {
namespace {

/// An interior that is the same in each quarter, from its top left one, with the middle row and column.
Template mirrored_interior(std::string name, std::vector<std::string> rows) {
    for (std::string& row : rows) row += std::string(row.rbegin() + 1, row.rend());
    for (std::size_t row = rows.size() - 1; row-- > 0;) rows.push_back(rows[row]);
    return {std::move(name), std::move(rows)};
}

}  // namespace

std::vector<Template> isaac_interiors() {
    std::vector<Template> interiors = ready_made_interiors();
    interiors.insert(interiors.end(), {mirrored_interior("pool", {".....", ".....", "...,,", "..,~~", "..,~~"}),
                                       mirrored_interior("rubble", {"^^...", "^....", "....^", ".....", "..^.."}),
                                       mirrored_interior("teeth", {"x.x..", ".....", "x...x", ".....", "..x.."}),
                                       mirrored_interior("causeway", {"~~~,.", "~~~,.", "~~x..", ",,...", "...xx"}),
                                       mirrored_interior("thicket", {".....", ".xx.x", ".x...", "...x.", ".x..."})});
    return interiors;
}

const Template& special_interior(SpecialRoom room) {
    static const std::array kInteriors{mirrored_interior("start", {".....", ".....", ".....", ".....", "....."}),
                                       mirrored_interior("boss", {"xx...", "x....", "..xxx", "..x..", "....."}),
                                       mirrored_interior("item", {".....", ".....", "..~~.", "..~,.", "....."}),
                                       mirrored_interior("shop", {".....", ".###.", ".....", ".....", "....."}),
                                       mirrored_interior("secret", {",,,,,", ",,,,,", ",,,,,", ",,,,,", ",,,,,"})};
    return kInteriors.at(static_cast<std::size_t>(room));
}

}  // namespace troupe::generators
