#pragma once

#include "arena/audit.hpp"
#include "arena/remote/host.hpp"

namespace troupe::remote {

/// Plays some games at random, in two new processes and in several ways, and compares them.
[[nodiscard]] Audit audit_of(const Stage& stage);

}  // namespace troupe::remote
