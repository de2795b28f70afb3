#include <algorithm>

#include "games/generators/level_text.hpp"
#include "games/generators/passes/kinds.hpp"

namespace troupe::generators {
namespace {

void draw_start(Canvas& canvas, const Pass& pass, Random& /*random*/) {
    const int width = canvas.width();
    const int height = canvas.height();
    for (const Rect side :
         {Rect{0, 0, width, 1}, {0, height - 1, width, 1}, {0, 0, 1, height}, {width - 1, 0, 1, height}}) {
        canvas.fill(side, Code::wall);
    }
    if (std::ranges::find(canvas.map().codes, Code::start) != canvas.map().codes.end()) return;
    const Rect clearing = Rect::around(pass.whole("x"), pass.whole("y"), 1);
    canvas.require_inside(clearing, "the start's clearing");
    canvas.fill(clearing, Code::floor);
    canvas.place_start(pass.whole("x"), pass.whole("y"));
}

}  // namespace

PassKind start_pass() {
    using enum Parameter::Kind;
    return {"start", draw_start, {{"x", whole, 64, 0, kLongestSide}, {"y", whole, 70, 0, kLongestSide}}};
}

}  // namespace troupe::generators
