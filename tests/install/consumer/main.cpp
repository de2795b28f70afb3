#include <troupe/qd.hpp>

#include "core/random.hpp"

static_assert(kOwnDie == 6, "the project gets its own core/random.hpp");
static_assert(__cplusplus >= 202002L);

int main() {
    using namespace troupe::qd;
    return cell_of(Bins{.min = 0, .max = 1, .count = 10}, 0.35) == 3 ? 0 : 1;
}
