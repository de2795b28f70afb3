#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/stop.hpp"

namespace troupe::vgdl {

/// Compiled games, kept between runs. Any number of processes may use one folder at once.
///
/// An entry is a shared library with a checksum after its end, and it gets its name only once it is whole.
/// All functions throw std::runtime_error if the folder cannot be used.
class KernelCache {
public:
    static constexpr std::uintmax_t kMostBytes = 100'000'000;

    /// Makes a library in the empty folder that it is given, and returns its path.
    using Builder = std::function<std::filesystem::path(const std::filesystem::path& folder)>;

    /// troupe/ in XDG_CACHE_HOME, or else in ~/.cache.
    [[nodiscard]] static std::filesystem::path usual_folder();

    /// Code is run from the folder, so it must be this user's; it is made private.
    explicit KernelCache(std::filesystem::path folder, std::uintmax_t most_bytes = kMostBytes);

    /// The entry made from `recipe`, unless it is missing or damaged.
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view recipe) const;

    /// Builds the entry, and drops the least recently used ones to make room. Files of other kinds are left alone.
    [[nodiscard]] std::filesystem::path add(std::string_view recipe, const Builder& build) const;

    /// Waits until no other process has the turn, and has it for as long as the result lasts. Throws Interrupted.
    [[nodiscard]] std::shared_ptr<void> await_turn(const StopToken& stop) const;

private:
    [[nodiscard]] std::filesystem::path entry(std::string_view recipe) const;
    void trim(const std::filesystem::path& keep) const;

    std::filesystem::path folder_;
    std::uintmax_t most_bytes_;
};

}  // namespace troupe::vgdl
