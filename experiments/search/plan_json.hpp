#pragma once

#include <span>

#include "core/json/reader.hpp"
#include "experiments/search/plan.hpp"

/// Reading and writing the keys that all configs share.
namespace troupe {

/// Some of the `known` names, each once. `kind` says what they are.
[[nodiscard]] std::vector<std::string> read_names(const JsonField& list, std::string_view kind,
                                                  const std::vector<std::string>& known);
/// The key `level` or `levels`: one name or a list.
[[nodiscard]] std::vector<std::string> read_level_names(const JsonField& root);
/// `known` are the statistics.
[[nodiscard]] std::vector<Feature> read_features(const JsonField& list, const std::vector<std::string>& known);
/// The key `seed`, or 1.
[[nodiscard]] Seed read_seed(const JsonField& config);

/// The key `define`, unchecked but for its names, of which none may be among `taken`.
[[nodiscard]] std::vector<Definition> read_definitions(const JsonField& config, const std::vector<std::string>& taken);

/// A word that `fitness` takes in one kind of search.
struct NamedGoal {
    std::string name;
    Goal goal;
};

/// `keys`, and those of a Plan and `kind`.
[[nodiscard]] std::vector<std::string> with_plan_keys(std::vector<std::string> keys);
/// `plan` has the defaults, and its definitions have been read. `statistics` are the kind's own.
void read_plan(const JsonField& config, Plan& plan, std::vector<std::string> statistics,
               std::span<const NamedGoal> words);
/// Adds what read_plan() and read_definitions() read back.
void write_plan(Json& config, const Plan& plan, std::span<const NamedGoal> words);

/// `search` has the defaults.
[[nodiscard]] SearchConfig read_search(const JsonField& object, SearchConfig search = {});

[[nodiscard]] Goal read_goal(const JsonField& object, const std::vector<std::string>& statistics);
[[nodiscard]] Json goal_json(const Goal& goal);

/// Refuses a config whose numbers, each allowed by itself, add up to more games than a search may have.
void check_planned_games(const JsonField& config, std::uint64_t games);

[[nodiscard]] Json features_json(std::span<const Feature> features);
[[nodiscard]] Json search_json(const SearchConfig& search);

}  // namespace troupe
