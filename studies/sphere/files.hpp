#pragma once

#include <string>

#include "qd/scheduler.hpp"
#include "studies/sphere/study.hpp"

namespace troupe::sphere {

[[nodiscard]] std::string archive_json(const SphereRequest& request, const qd::Scheduler& search, bool finished);

/// In pyribs's columns.
[[nodiscard]] std::string archive_csv(const qd::Archive& archive);

}  // namespace troupe::sphere
