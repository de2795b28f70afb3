#include "arena/vgdl/engine_choice.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/vgdl/builtin_kernels.hpp"
#include "arena/vgdl/kernel_source.hpp"
#include "arena/vgdl/recipe.hpp"
#include "core/error.hpp"
#include "core/stop.hpp"

namespace troupe::vgdl {
namespace {

/// Shares of the time that is left.
constexpr double kSavedByCompiling = 0.85, kSavedByTuning = 0.1;

/// A name decides its code, so a process needs only one copy of each.
KernelCode once_for(const std::string& name, const auto& load) {
    static std::mutex mutex;
    static std::map<std::string, KernelCode> loaded;
    const std::scoped_lock lock(mutex);
    if (!loaded.contains(name)) loaded.emplace(name, load());
    return loaded.at(name);
}

KernelCode code_of(const std::filesystem::path& entry) {
    return once_for(entry, [&] { return load_code(entry); });
}

KernelCode built_in(const std::string& source) {
    for (const BuiltinKernel& kernel : builtin_kernels()) {
        if (kernel.source != source || kernel.instructions > instructions_here()) continue;
        return once_for(source, [&] { return load_code(kernel.library, "a built-in game"); });
    }
    return {};
}

KernelCode cached(const Recipe& recipe, bool tuned) try {
    const std::optional<std::filesystem::path> entry = recipe.find(tuned);
    return entry ? code_of(*entry) : KernelCode{};
} catch (const std::runtime_error&) {
    return {};  // another process has dropped it, or the libraries that it needs have changed
}

struct Choice {
    std::string words;  ///< for the user
    KernelCode code = {};
    std::vector<Forge::Stage> stages = {};
};

Choice try_compiled(const std::shared_ptr<const Setup>& setup, double effort, const Means& means) {
    const std::string source = kernel_source(setup->plan);
    if (KernelCode code = built_in(source); code.factory != nullptr) return {"compiled, built in", code};
    const bool automatic = means.engine == EngineChoice::automatic;
    if (automatic && !can_unroll(setup->plan))
        return {"interpreted, as the game has too many rules to gain by compiling"};

    const auto recipe = std::make_shared<const Recipe>(setup, source, KernelCache::usual_folder(), means.stop);
    const bool waits = !automatic || std::isinf(effort);
    Choice choice{"compiled, from the cache", cached(*recipe, /*tuned=*/true)};
    if (choice.code.factory != nullptr) return choice;
    if (!waits || !recipe->can_tune()) choice.code = cached(*recipe, /*tuned=*/false);
    if (waits && choice.code.factory == nullptr) {
        const GentleStop gentle(means.stop);  // so that the compiler is stopped, and its files are removed
        means.watcher.note("compiling the rules, which takes a while the first time");
        const std::filesystem::path entry = recipe->make(recipe->can_tune(), means.stop);
        means.stop.throw_if_requested();
        return {"compiled", code_of(entry)};
    }

    const auto add_stage = [&](bool tuned, double saving) {
        const auto make = [recipe, tuned](const StopToken& stop) { return code_of(recipe->make_in_turn(tuned, stop)); };
        if (effort > 0) choice.stages.push_back({make, (tuned ? 2 : 1) * seconds_to_compile(setup->plan), saving});
    };
    if (choice.code.factory == nullptr) {
        choice.words = effort > 0 ? "interpreted, and compiled meanwhile if the job is long enough to gain"
                                  : "interpreted, as the job has no use for compiled rules";
        add_stage(/*tuned=*/false, kSavedByCompiling);
    }
    if (recipe->can_tune()) add_stage(/*tuned=*/true, kSavedByTuning);
    return choice;
}

Choice make_choice(const std::shared_ptr<const Setup>& setup, double effort, const Means& means) {
    const bool must_compile = means.engine == EngineChoice::compiled;
    if (means.catalogue->has_own_team()) {  // a kernel holds only the built-in behaviours
        const std::string reason = "this program's own behaviours and statistics need the interpreter";
        if (must_compile) throw InputError("--engine compiled: " + reason);
        return {"interpreted, as " + reason};
    }
    try {
        return try_compiled(setup, effort, means);
    } catch (const Interrupted&) {
        throw;
    } catch (const std::runtime_error& error) {
        if (must_compile) throw CompileError(fmt::format("cannot compile the game: {}", error.what()));
        return {fmt::format("interpreted, as the game cannot be compiled: {}", error.what())};
    }
}

}  // namespace

std::shared_ptr<Forge> choose_engine(const std::shared_ptr<const Setup>& setup, double effort, const Means& means) {
    Choice choice = means.engine == EngineChoice::interpreted ? Choice{} : make_choice(setup, effort, means);
    if (means.engine == EngineChoice::automatic) means.watcher.note("engine: " + choice.words);
    const auto excuse = [note = means.watcher.note](const std::string& reason) {
        note("engine: it stayed as it was, as the game cannot be compiled: " + reason);
    };
    return std::make_shared<Forge>(std::move(choice.code), std::move(choice.stages), effort, excuse);
}

}  // namespace troupe::vgdl
