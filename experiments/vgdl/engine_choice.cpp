#include "experiments/vgdl/engine_choice.hpp"

#include <algorithm>
#include <functional>

#include <dlfcn.h>
#include <fmt/format.h>

#include "core/interruption.hpp"
#include "experiments/vgdl/builtin_kernels.hpp"
#include "experiments/vgdl/compiler.hpp"
#include "experiments/vgdl/kernel_cache.hpp"
#include "experiments/vgdl/kernel_of.hpp"
#include "experiments/vgdl/kernel_source.hpp"
#include "games/vgdl/interpreter.hpp"

namespace troupe::vgdl {
namespace {

/// Games × iterations a decision. For a game of a thousand ticks, interpreting this much takes as long as compiling.
constexpr double kEffortWorthCompiling = 2500;
/// From this much on, the tenth or more that tuning saves is worth a second compilation.
constexpr double kEffortWorthTuning = 100'000;
/// On a level of more sprites than this, a rehearsal could take longer than the compiler.
constexpr std::size_t kMostRehearsedSprites = 5000;

bool open_library(LoadedGame& game, const std::filesystem::path& path, const Stage& stage) {
    void* const handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle == nullptr) return false;
    game.library = {handle, dlclose};
    game.factory = reinterpret_cast<KernelFactory*>(dlsym(handle, kKernelSymbol.data()));
    if (game.factory != nullptr) game.kernel.reset(game.factory(&stage));
    return game.factory != nullptr;
}

/// Plays a few games with every behaviour. They decide only how fast the code is, never what it does.
void rehearse(Stage stage, const std::filesystem::path& library) {
    constexpr std::uint64_t kEnoughIterations = 30'000;
    constexpr Seed kMostGames = 100;
    constexpr std::int32_t kMostNewSprites = 500;  // a game that floods its level would take a minute
    stage.most_sprites = static_cast<std::int32_t>(stage.placements.size()) + kMostNewSprites;
    LoadedGame game;
    if (!open_library(game, library, stage)) throw CompileError(dlerror());  // NOLINT(concurrency-mt-unsafe)
    Player player{.iterations = 15, .weights = std::vector<double>(behaviour_names().size(), 1)};
    std::uint64_t iterations = 0;
    for (Seed seed = 0; seed < kMostGames && iterations < kEnoughIterations; ++seed) {
        iterations += game.kernel->play(player, seed).effort.iterations;
    }
    player.agent = AgentKind::one_step;
    static_cast<void>(game.kernel->play(player, 0));
}

/// Returns what it did, in words for the user. It leaves the game without a kernel if compiling would not pay.
std::string use_compiled(LoadedGame& game, const ArenaOptions& options) {
    const Stage& stage = game.setup->stage;
    const std::string source = kernel_source(game.setup->plan);
    const std::span<const BuiltinKernel> builtins = builtin_kernels();
    if (const auto builtin = std::ranges::find(builtins, source, &BuiltinKernel::source); builtin != builtins.end()) {
        game.factory = builtin->make;
        game.kernel.reset(game.factory(&stage));
        return "compiled, built in";
    }
    const bool automatic = options.engine == EngineChoice::automatic;
    if (automatic && !can_unroll(game.setup->plan))
        return "interpreted, as the game has too many rules to gain by compiling";

    const Compiler compiler;
    const KernelCache cache(KernelCache::usual_folder());
    const bool tunes = (!automatic || options.planned_effort >= kEffortWorthTuning) && compiler.can_tune() &&
                       can_compile_twice(game.setup->plan) && stage.placements.size() <= kMostRehearsedSprites;
    const auto recipe = [&](bool tuned) { return compiler.identity() + source + (tuned ? "tuned" : ""); };
    for (const bool tuned : {true, tunes}) {
        const auto entry = cache.find(recipe(tuned));
        if (entry && open_library(game, *entry, stage)) return "compiled, from the cache";
    }
    if (automatic && options.planned_effort < kEffortWorthCompiling) {
        return "interpreted, as the job is too small for compiling to pay";
    }
    const GentleInterruption gentle;  // so that the compiler is stopped, and its files are removed
    options.note("compiling the rules, which takes a few seconds the first time");
    const Compiler::Rehearsal rehearsal = tunes ? std::bind_front(rehearse, stage) : Compiler::Rehearsal{};
    const auto entry =
        cache.add(recipe(tunes), [&](const auto& folder) { return compiler.compile(source, folder, rehearsal); });
    if (interrupted()) throw Interrupted();
    if (!open_library(game, entry, stage)) throw CompileError(dlerror());  // NOLINT(concurrency-mt-unsafe)
    return "compiled";
}

void use_interpreter(LoadedGame& game) {
    game.kernel = std::make_unique<KernelOf<Interpreter>>(std::shared_ptr<const Setup>(game.setup));
}

}  // namespace

void choose_engine(LoadedGame& game, const ArenaOptions& options) {
    if (options.engine != EngineChoice::interpreted) {
        std::string choice;
        try {
            choice = use_compiled(game, options);
        } catch (const Interrupted&) {
            throw;
        } catch (const std::runtime_error& error) {
            if (options.engine == EngineChoice::compiled) {
                throw CompileError(fmt::format("cannot compile the game: {}", error.what()));
            }
            choice = fmt::format("interpreted, as the game cannot be compiled: {}", error.what());
        }
        if (options.engine == EngineChoice::automatic) options.note("engine: " + choice);
    }
    if (!game.kernel) use_interpreter(game);
}

void share_engine(LoadedGame& game, const LoadedGame& other) {
    game.library = other.library;
    game.factory = other.factory;
    if (game.factory != nullptr) {
        game.kernel.reset(game.factory(&game.setup->stage));
    } else {
        use_interpreter(game);
    }
}

}  // namespace troupe::vgdl
