#pragma once

#include "core/detail/json_field.hpp"  // IWYU pragma: export
