#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "experiments/detail/json_field.hpp"
#include "experiments/means.hpp"
#include "experiments/search/problem.hpp"

/// The kind `levels`. All throw InputError.
namespace troupe::levels {

[[nodiscard]] std::unique_ptr<Experiment> from_config(const detail::JsonField& config,
                                                      const std::filesystem::path& folder, std::optional<Seed> seed,
                                                      const Means& means);

/// For playing a search's games on another rank. `stored` has its config and inputs, as its archive will.
[[nodiscard]] std::unique_ptr<Experiment> from_inputs(const detail::JsonField& stored, const Means& means);

/// For retesting its elites. It warns of each whose proof does not win.
[[nodiscard]] std::unique_ptr<Experiment> from_archive(const detail::JsonField& archive, const Means& means);

/// The keys of every level search, beside which a space has its own.
[[nodiscard]] std::vector<std::string> with_common_keys(std::vector<std::string> keys);

}  // namespace troupe::levels
