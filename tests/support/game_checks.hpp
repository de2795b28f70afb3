#pragma once

#include <string>

#include <doctest/doctest.h>

#include "troupe/conformance.hpp"

namespace troupe::testing {

using troupe::detail::Look, troupe::detail::step_and_look, troupe::detail::StickyPlayer;

template <Game G>
void check_conformance(const G& game, const Conformance& effort = {}) {
    for (const std::string& promise : broken_promises(game, effort)) FAIL(promise);
}

}  // namespace troupe::testing
