#pragma once

#include <span>

#include "experiments/detail/json_field.hpp"
#include "experiments/search/plan.hpp"

/// Reading and writing the keys that all configs share.
namespace troupe::detail {

/// Some of the `known` names, each once. `kind` says what they are.
[[nodiscard]] std::vector<std::string> read_names(const JsonField& list, std::string_view kind,
                                                  const std::vector<std::string>& known);
/// The key `level` or `levels`: one name or a list.
[[nodiscard]] std::vector<std::string> read_level_names(const JsonField& root);
/// `known` are the statistics.
[[nodiscard]] std::vector<Feature> read_features(const JsonField& list, const std::vector<std::string>& known);
/// `search` has the defaults.
[[nodiscard]] SearchConfig read_search(const JsonField& object, SearchConfig search = {});

[[nodiscard]] nlohmann::ordered_json features_json(std::span<const Feature> features);
[[nodiscard]] nlohmann::ordered_json search_json(const SearchConfig& search);

}  // namespace troupe::detail
