#pragma once

#include <cstddef>
#include <string>

#include "experiments/levels/gallery.hpp"

namespace troupe::report {

/// What a gallery's data may take. With the page's own code, that is under 10 MB.
inline constexpr std::size_t kGalleryBytes = 9'000'000;

/// A text that only archives of the same search share. Their pages hold it.
[[nodiscard]] std::string gallery_mark(const levels::Collection& collection);

/// The GalleryPage of report/page/gallery/data.ts. `file` is the archive's name in its folder. Measures always have
/// room, and the rest of `most_bytes` goes to the most different levels first.
[[nodiscard]] std::string gallery_json(const levels::Gallery& gallery, const std::string& file,
                                       std::size_t most_bytes = kGalleryBytes);

[[nodiscard]] std::string gallery_html(const levels::Gallery& gallery, const std::string& file);

}  // namespace troupe::report
