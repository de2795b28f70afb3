#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "arena/footage.hpp"
#include "arena/means.hpp"
#include "experiments/levels/collection.hpp"

/// Looking at the levels of a collection. Damage is told in the result, and not thrown.
namespace troupe::levels {

/// A level and its proof, as far as they can be played.
struct Exhibit {
    std::optional<PackedScene> scene;
    std::optional<Footage> footage;
    std::string fault;  ///< a sentence; empty if all is well
};

/// A sentence on why the elite's proof does not win its level; empty if it does.
[[nodiscard]] std::string fault_of(const Source& game, const Elite& elite, const Means& means);

/// What a report of levels needs beyond their archive.
struct Gallery {
    Collection collection;
    std::string program;                                         ///< for the commands that it suggests
    std::optional<std::string> builtin;                          ///< the name of its game, if the program has that
    std::vector<std::pair<std::string, PackedScene>> originals;  ///< by name, those that can be loaded
    std::vector<std::pair<std::uint64_t, Exhibit>> shown;        ///< by id, the most different elites first
};

/// Warns of levels that are at fault.
[[nodiscard]] Gallery make_gallery(Collection collection, const Means& means);

}  // namespace troupe::levels
