#pragma once

#include <stdexcept>

namespace troupe {

/// Something that the user gave is wrong. The message names the file, the place in it and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace troupe
