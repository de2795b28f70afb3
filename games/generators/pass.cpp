#include "games/generators/pass.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "games/generators/passes/kinds.hpp"

namespace troupe::generators {
namespace {

std::vector<PassKind>& known_kinds() {
    static std::vector<PassKind> kinds{
        overworld_pass(),   //
        maze_pass(),        //
        dungeon_pass(),     //
        connectors_pass(),  //
        isaac_pass(),       //
        rogue_pass(),       //
        start_pass(),       //
        repair_pass(),      //
        enemies_pass(),     //
    };
    return kinds;
}

}  // namespace

double Pass::real(std::string_view parameter) const {
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    if (found == parameters.end()) throw std::logic_error(kind + " has no parameter " + std::string(parameter));
    return found->value;
}

const std::vector<PassKind>& pass_kinds() { return known_kinds(); }

void add_pass_kind(PassKind kind) {
    if (std::ranges::find(pass_kinds(), kind.name, &PassKind::name) != pass_kinds().end()) {
        throw std::logic_error("there is already a pass called " + kind.name);
    }
    known_kinds().push_back(std::move(kind));
}

}  // namespace troupe::generators
