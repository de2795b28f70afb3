#pragma once

#include <cstdint>

#include "core/json/reader.hpp"
#include "heuristics/metrics/metric.hpp"

namespace troupe::explorer {

inline constexpr std::uint64_t kMostSeconds = 1'000'000;  // Ground has the last word

/// Throws InputError.
[[nodiscard]] Settings read_settings(const JsonField& object);
[[nodiscard]] Json settings_json(const Settings& settings);

}  // namespace troupe::explorer
