#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "core/detail/json_field.hpp"
#include "experiments/means.hpp"
#include "experiments/search/problem.hpp"

/// Explorers as a kind of search: a genome is the weights of the metrics, and a game is an episode from one spawn.
namespace troupe::explorer {

[[nodiscard]] std::unique_ptr<Experiment> from_config(const troupe::detail::JsonField& config,
                                                      const std::filesystem::path& folder, std::optional<Seed> seed,
                                                      const Means& means);
[[nodiscard]] std::unique_ptr<Experiment> from_inputs(const troupe::detail::JsonField& stored, const Means& means);
[[nodiscard]] std::unique_ptr<Experiment> from_archive(const troupe::detail::JsonField& archive, const Means& means);

}  // namespace troupe::explorer
