#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "arena/agent.hpp"
#include "playtest/playtest.hpp"

namespace troupe::playtest {

inline constexpr std::size_t kUsualTesters = 8;

/// Eight ways of playing that make sense in any game. `behaviours` are all that the program has.
[[nodiscard]] std::vector<Tester> stock_testers(const std::vector<std::string>& behaviours,
                                                const std::optional<Thrift>& thrift = {});

}  // namespace troupe::playtest
