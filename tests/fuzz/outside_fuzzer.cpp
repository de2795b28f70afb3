// A libFuzzer target. An input is read as a map of Tiled's and of LDtk's, as an outside game's file, and as its
// answers. Any exception but InputError is a finding, as is whatever the sanitizers report.

#include <cstdint>
#include <string>
#include <vector>

#include "arena/remote/protocol.hpp"
#include "games/editors/maps.hpp"
#include "games/editors/painting.hpp"
#include "games/remote/game_file.hpp"
#include "tests/fuzz/allowing_refusal.hpp"

namespace troupe {
namespace {

void try_map(const std::string& name, const std::string& text) {
    static const editors::Alphabet kAlphabet{{"floor", "wall", "coin", "rat", "avatar"},
                                             {true, false, false, false, false},
                                             {{".", {0}}, {"w", {1}}, {"c", {0, 2}}, {"r", {3}}, {"A", {4}}},
                                             true};
    const editors::Files files{{name, text}, {"self", text}};
    for (const editors::Drawing& level : editors::read_maps(name, "", &files)) {
        static_cast<void>(editors::spell(level, kAlphabet, name));
        const editors::Remarks remarks{&level, {{"fail", "<\"", {{0, 0}, {-1, 2}}}}};
        static_cast<void>(editors::with_remarks({&remarks, 1}, "out"));
        static_cast<void>(editors::map_of("wAc\nr.\n", level, kAlphabet));
    }
}

void try_answers(const std::string& text) {
    const JsonField answer = JsonField::parse("answer", text);
    const remote::Cast cast = remote::read_cast(answer);
    static_cast<void>(remote::read_frame(answer, cast, remote::read_grid(answer, cast), {true, true, true}));
}

}  // namespace
}  // namespace troupe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    troupe::allowing_refusal([&] { troupe::try_map("a.tmx", text); });
    troupe::allowing_refusal([&] { troupe::try_map("a.ldtk", text); });
    troupe::allowing_refusal([&] { return troupe::remote::read_game_file({"game.json", text}); });
    troupe::allowing_refusal([&] { troupe::try_answers(text); });
    return 0;
}
