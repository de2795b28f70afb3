#pragma once

#include <span>

#include "games/editors/drawing.hpp"

/// Reading and writing maps, whichever editor they are from. All of it throws InputError.
namespace troupe::editors {

/// By its extension.
[[nodiscard]] bool is_map(const std::filesystem::path& file);

/// The one level of a Tiled map, or those of an LDtk project in their order: all, or only the one called `part`.
/// With `stored`, no file is read from the disk.
[[nodiscard]] std::vector<Drawing> read_maps(const std::filesystem::path& file, const std::string& part = "",
                                             const Files* stored = nullptr);

struct Remarks {
    const Drawing* level = nullptr;
    std::vector<Remark> remarks;
};

/// The text of the file that those levels are from, with a layer of remarks, for a copy in `folder`.
[[nodiscard]] std::string with_remarks(std::span<const Remarks> levels, const std::filesystem::path& folder);

/// The text of a map with the grid, the tilesets and the definitions of `model`, and nothing in it but the painting.
[[nodiscard]] std::string painted(const Drawing& model, const Painting& painting);

/// What must lie beside such a map for it to be read.
[[nodiscard]] Files companions_of(const Drawing& model);

}  // namespace troupe::editors
