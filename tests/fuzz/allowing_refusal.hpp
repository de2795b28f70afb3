#pragma once

#include "core/error.hpp"

namespace troupe {

void allowing_refusal(const auto& work) {
    try {
        static_cast<void>(work());
    } catch (const InputError&) {
        // Refusing bad input is what the readers are for.
    }
}

}  // namespace troupe
