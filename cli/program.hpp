#pragma once

#include "arena/catalogue.hpp"

namespace troupe {

/// Runs the command that the arguments name, reports any error, and returns the exit status. Call it once.
/// `catalogue` is a Registry.
int main(int argc, char** argv, const Catalogue& catalogue = {});

}  // namespace troupe
