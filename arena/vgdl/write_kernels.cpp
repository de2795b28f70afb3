// A step of the build: compiles the built-in games, and writes their libraries as the source that defines their list.
//
//     write_kernels CACHE_FOLDER SOURCE_FILE

#include <cstdio>
#include <cstdlib>
#include <exception>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/vgdl/kernel_source.hpp"
#include "arena/vgdl/recipe.hpp"
#include "core/executor.hpp"
#include "core/files.hpp"
#include "games/vgdl/text/game_file.hpp"
#include "games/vgdl/text/level_file.hpp"

namespace troupe::vgdl {
namespace {

std::string row_of(const BuiltinGame& game, const std::filesystem::path& cache) {
    Warnings warnings;
    const GameSources sources = find_sources(game.name, "0", {});
    const GameFile file = read_game(sources.game, warnings);
    const auto setup = std::make_shared<const Setup>(file.rules, read_level(sources.level, file, warnings));
    const Recipe recipe(setup, kernel_source(setup->plan), cache, {});
    // Tuning would double this step, and these games gain under 5% by it, as their time goes to lanes.
    const std::optional<std::filesystem::path> entry = recipe.find(/*tuned=*/false);
    std::string bytes;
    for (const char byte : read_file(entry ? *entry : recipe.make(/*tuned=*/false, {}), KernelCache::kMostBytes)) {
        bytes += fmt::format("\\{:o}", static_cast<unsigned char>(byte));
    }
    return fmt::format(R"({{R"source({})source", Instructions{{{}}}, "{}"sv}})", kernel_source(setup->plan),
                       static_cast<int>(instructions_here()), bytes);
}

void write_kernels(const std::filesystem::path& cache, const std::filesystem::path& source) {
    const auto& games = builtin_games();
    const auto rows =
        Executor(default_threads()).map(games.size(), [&](std::size_t game) { return row_of(games[game], cache); });
    write_atomically(source, fmt::format(R"(#include "arena/vgdl/builtin_kernels.hpp"

#pragma GCC diagnostic ignored "-Woverlength-strings"

std::span<const troupe::vgdl::BuiltinKernel> troupe::vgdl::builtin_kernels() {{
    using namespace std::string_view_literals;
    static constexpr BuiltinKernel kKernels[] = {{{}}};
    return kKernels;
}}
)",
                                         fmt::join(rows, ",\n")));
}

}  // namespace
}  // namespace troupe::vgdl

int main(int count, char** arguments) try {
    if (count != 3) return EXIT_FAILURE;
    troupe::vgdl::write_kernels(arguments[1], arguments[2]);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return EXIT_FAILURE;
}
