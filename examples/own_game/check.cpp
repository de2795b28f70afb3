// Puts the game to troupe's conformance test.

#include <cstdio>

#include <troupe/conformance.hpp>

#include "rink.hpp"

int main() {
    const Rink game(troupe::LevelText({.name = "the pond", .text = kPond}));
    const std::vector<std::string> broken = troupe::broken_promises(game);
    for (const std::string& promise : broken) std::puts(promise.c_str());
    return broken.empty() ? 0 : 1;
}
