#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "agents/explorer/explorer.hpp"
#include "core/json/reader.hpp"
#include "core/random.hpp"
#include "experiments/search/plan.hpp"
#include "playtest/survey/settings_json.hpp"

namespace troupe::explorer {

/// A search for explorers, key for key as in its file.
struct Config : Plan {
    std::string world;
    std::vector<std::string> groups;  ///< of a glTF file
    Settings settings;
    std::vector<std::string> metrics;
    bool wide = false;                   ///< weights may be negative
    std::optional<std::uint64_t> games;  ///< of one candidate under map-elites; the spawns take turns

    friend bool operator==(const Config&, const Config&) = default;
};

/// Throws InputError, which names the file, the key and the allowed values.
[[nodiscard]] Config read_config(const JsonField& root, std::span<const MetricKind> known);
[[nodiscard]] Json config_json(const Config& config);

/// The world as results name it. They are shared, so an absolute path keeps only its file's name.
[[nodiscard]] std::string shared_name(const std::string& world);

}  // namespace troupe::explorer
