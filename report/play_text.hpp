#pragma once

#include <span>
#include <string>
#include <vector>

#include "arena/bench.hpp"
#include "arena/check.hpp"
#include "arena/replay.hpp"
#include "experiments/authors/gameplay.hpp"

/// What `play`, `replay`, `check` and `bench` print, for a terminal and with --json.
namespace troupe::report {

[[nodiscard]] std::string solo_text(const SoloResult& result);
[[nodiscard]] std::string solo_json(const SoloResult& result);

/// The same for each level. The JSON begins with all their games together.
[[nodiscard]] std::string gameplay_text(std::span<const authors::PlayedLevel> levels);
[[nodiscard]] std::string gameplay_json(std::span<const authors::PlayedLevel> levels);

[[nodiscard]] std::string replay_text(const ReplayResult& result);
[[nodiscard]] std::string replay_json(const ReplayResult& result);

[[nodiscard]] std::string check_text(const CheckResult& result);
[[nodiscard]] std::string check_json(const CheckResult& result);

[[nodiscard]] std::string bench_text(const std::vector<BenchRow>& rows);
[[nodiscard]] std::string bench_json(const std::vector<BenchRow>& rows);

}  // namespace troupe::report
