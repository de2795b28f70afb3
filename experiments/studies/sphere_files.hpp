#pragma once

#include <string>

#include "experiments/studies/sphere.hpp"
#include "qd/scheduler.hpp"

namespace troupe::sphere {

[[nodiscard]] std::string archive_json(const SphereRequest& request, const qd::Scheduler& search, bool finished);

/// In pyribs's columns.
[[nodiscard]] std::string archive_csv(const qd::Archive& archive);

}  // namespace troupe::sphere
