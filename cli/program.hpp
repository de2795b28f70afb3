#pragma once

#include "experiments/additions.hpp"

namespace troupe {

/// Runs the command that the arguments name, reports any error, and returns the exit status. Call it once.
/// `additions` is a Registry.
int main(int argc, char** argv, const Additions& additions = {});

}  // namespace troupe
