#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "arena/vgdl/compiler.hpp"
#include "arena/vgdl/kernel_cache.hpp"
#include "games/vgdl/setup.hpp"

namespace troupe::vgdl {

/// How one game becomes an entry of a cache, with or without tuning. All of it throws std::runtime_error.
class Recipe {
public:
    /// `source` is the kernel_source() of its plan. The level is only for the games by which it is tuned.
    Recipe(std::shared_ptr<const Setup> setup, std::string source, const std::filesystem::path& cache,
           const StopToken& stop);

    [[nodiscard]] bool can_tune() const;
    [[nodiscard]] std::optional<std::filesystem::path> find(bool tuned) const { return cache_.find(key(tuned)); }
    [[nodiscard]] std::filesystem::path make(bool tuned, const StopToken& stop) const;
    /// The same for a job that is in no hurry. If several processes want it, as the ranks of a node do, only one makes
    /// it.
    [[nodiscard]] std::filesystem::path make_in_turn(bool tuned, const StopToken& stop) const;

private:
    [[nodiscard]] std::string key(bool tuned) const { return compiler_.identity() + source_ + (tuned ? "tuned" : ""); }

    std::shared_ptr<const Setup> setup_;
    std::string source_;
    Compiler compiler_;
    KernelCache cache_;
};

}  // namespace troupe::vgdl
