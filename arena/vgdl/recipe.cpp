#include "arena/vgdl/recipe.hpp"

#include <utility>

#include "arena/vgdl/kernel_code.hpp"
#include "arena/vgdl/kernel_source.hpp"

namespace troupe::vgdl {

Recipe::Recipe(std::shared_ptr<const Setup> setup, std::string source, const std::filesystem::path& cache,
               const StopToken& stop)
    : setup_(std::move(setup)), source_(std::move(source)), compiler_(stop), cache_(cache) {}

bool Recipe::can_tune() const {
    constexpr std::size_t kMostRehearsedSprites = 5000;  // with more, a rehearsal could take longer than the compiler
    return compiler_.can_tune() && can_compile_twice(setup_->plan) &&
           setup_->stage.placements.size() <= kMostRehearsedSprites;
}

std::filesystem::path Recipe::make(bool tuned, const StopToken& stop) const {
    Compiler::Rehearsal rehearsal;
    if (tuned) rehearsal = [&](const std::filesystem::path& library) { rehearse(setup_->stage, library, stop); };
    return cache_.add(key(tuned),
                      [&](const auto& folder) { return compiler_.compile(source_, folder, rehearsal, stop); });
}

std::filesystem::path Recipe::make_in_turn(bool tuned, const StopToken& stop) const {
    const std::shared_ptr<void> turn = cache_.await_turn(stop);
    const std::optional<std::filesystem::path> entry = find(tuned);
    return entry ? *entry : make(tuned, stop);
}

}  // namespace troupe::vgdl
