#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace troupe::authors {

struct Property {
    std::string key;
    std::string value;
    int line = 0;
};

/// The entries of a Java properties file, in order. A key ends at '=', ':' or a space; a line that starts with '#' or
/// '!' is a comment; one that ends with a backslash goes on in the next. Unlike Java, this drops spaces after a value,
/// and leaves other escapes as they are: no name or number has any.
[[nodiscard]] std::vector<Property> read_properties(std::string_view text);

}  // namespace troupe::authors
