#include "arena/vgdl/compiler.hpp"

#include <doctest/doctest.h>

#include "core/files.hpp"

namespace troupe::vgdl {
namespace {

TEST_CASE("a compiler's identity holds its version, the flags and the headers, and does not vary") {
    constexpr std::size_t kMostHeaderBytes = 1'000'000;
    const std::string identity = Compiler().identity();
    const auto holds = [&](const std::string& text) { return identity.find(text) != std::string::npos; };
    CHECK(holds("#define __VERSION__"));
    CHECK(holds("#define __AVX2__") == (instructions_here() >= Instructions::avx2));
    CHECK(holds("-ffp-contract=off"));
    for (const char* header : {"core/game.hpp", "agents/mcts.hpp", "games/vgdl/engine/engine.hpp"}) {
        CAPTURE(header);
        CHECK(holds(read_file(std::filesystem::path(TROUPE_SOURCE_DIR) / header, kMostHeaderBytes)));
    }
    CHECK((Compiler().identity() == identity));
}

}  // namespace
}  // namespace troupe::vgdl
