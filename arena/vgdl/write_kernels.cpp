// A step of the build: writes the source of each built-in game's kernel, and their list, into the folder given.

#include <cstdlib>
#include <exception>
#include <filesystem>

#include <fmt/format.h>

#include "arena/vgdl/kernel_source.hpp"
#include "core/files.hpp"
#include "games/vgdl/planner.hpp"
#include "games/vgdl/text/game_file.hpp"

namespace {

void write_kernels(const std::filesystem::path& folder) {
    using namespace troupe;  // NOLINT(google-build-using-namespace)
    std::string declarations;
    std::string rows;
    for (const BuiltinGame& game : builtin_games()) {
        vgdl::Warnings warnings;
        const vgdl::Plan plan = vgdl::make_plan(vgdl::read_game(find_game(game.name, {}), warnings).rules);
        const std::string symbol = fmt::format("{}_{}", vgdl::kKernelSymbol, game.name);
        write_atomically(folder / (game.name + "_kernel.cpp"), vgdl::kernel_source(plan, symbol));
        declarations += fmt::format("extern \"C\" KernelFactory {};\n", symbol);
        rows += fmt::format("        {{R\"source({})source\", {}}},\n", vgdl::kernel_source(plan), symbol);
    }
    write_atomically(folder / "builtin_kernels.cpp", fmt::format(R"(#include "arena/vgdl/builtin_kernels.hpp"

namespace troupe::vgdl {{

{}
std::span<const BuiltinKernel> builtin_kernels() {{
    static constexpr BuiltinKernel kKernels[] = {{
{}    }};
    return kKernels;
}}

}}  // namespace troupe::vgdl
)",
                                                                 declarations, rows));
}

}  // namespace

int main(int count, char** arguments) try {
    if (count != 2) return EXIT_FAILURE;
    write_kernels(arguments[1]);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return EXIT_FAILURE;
}
