#include "arena/vgdl/kernel_code.hpp"

#include <bit>

#include <dlfcn.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include "arena/vgdl/compiler.hpp"
#include "arena/vgdl/kernel_cache.hpp"
#include "arena/vgdl/kernel_source.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "heuristics/team_behaviour_heuristic.hpp"

namespace troupe::vgdl {

KernelCode load_code(std::string_view bytes, std::string_view name) {
    // It is never closed: the loader knows a library by its name, so this number must not come to mean another.
    const int copy = memfd_create("troupe-kernel", MFD_CLOEXEC);
    if (copy < 0 || ::write(copy, bytes.data(), bytes.size()) != std::ssize(bytes))
        throw CompileError(fmt::format("{}: it cannot be copied into memory", printable(name)));
    if (void* const handle = dlopen(fmt::format("/proc/self/fd/{}", copy).c_str(), RTLD_NOW | RTLD_LOCAL)) {
        KernelCode code{reinterpret_cast<KernelFactory*>(dlsym(handle, kKernelSymbol.data())), {handle, dlclose}};
        if (code.factory != nullptr) return code;
    }
    const char* const reason = dlerror();  // NOLINT(concurrency-mt-unsafe): each thread has its own
    throw CompileError(fmt::format("{}: {}", printable(name), reason != nullptr ? reason : "it holds no game"));
}

KernelCode load_code(const std::filesystem::path& library) {
    return load_code(read_file(library, KernelCache::kMostBytes), library.string());
}

void rehearse(Stage stage, const std::filesystem::path& library, const StopToken& stop) {
    constexpr std::uint64_t kIterationsAlone = 30'000, kIterationsTogether = 300'000;
    constexpr Seed kMostGames = 100;
    constexpr std::int32_t kMostNewSprites = 500;  // a game that floods its level would take a minute
    stage.most_sprites = static_cast<std::int32_t>(stage.placements.size()) + kMostNewSprites;
    const KernelCode code = load_code(library);
    const std::unique_ptr<const Kernel> kernel(code.factory(&stage));
    Player player{.iterations = 15, .weights = std::vector<double>(PaperTeam::kNames.size(), 1)};

    std::uint64_t iterations = 0;
    for (Seed seed = 0; seed < kMostGames && iterations < kIterationsAlone; ++seed) {
        stop.throw_if_requested();
        iterations += kernel->play(player, seed).effort.iterations;
    }
    if (const std::unique_ptr<Table> table{kernel->open_table()}) {
        Seed seed = 0;
        while (seed < static_cast<Seed>(table->lanes())) table->seat(player, seed++);
        for (iterations = 0; iterations < kIterationsTogether && seed < kMostGames * table->lanes();) {
            stop.throw_if_requested();
            iterations += table->play_together(player.iterations);
            if (table->over() == 0) continue;
            static_cast<void>(table->leave(std::countr_zero(table->over())));
            table->seat(player, seed++);
        }
    }
    player.agent = AgentKind::one_step;
    static_cast<void>(kernel->play(player, 0));
}

}  // namespace troupe::vgdl
