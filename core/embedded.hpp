#pragma once

#include <string_view>

namespace troupe {

/// A text file that troupe_embed, in cmake/embed.cmake, put inside the program.
struct EmbeddedFile {
    std::string_view path;  ///< relative to the base folder, with forward slashes
    std::string_view text;
};

}  // namespace troupe
