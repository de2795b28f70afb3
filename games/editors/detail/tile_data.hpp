#pragma once

#include <cstdint>
#include <vector>

#include "core/json/reader.hpp"

namespace troupe::editors {

/// The global ids of a Tiled layer, or of one of its chunks, without their flips. Throws InputError.
[[nodiscard]] std::vector<std::uint32_t> tile_ids(const JsonField& layer, const JsonField& data, std::size_t count);

/// The four highest bits flip and turn a tile.
[[nodiscard]] constexpr std::uint32_t unflipped(std::uint64_t id) { return id & 0x0FFF'FFFF; }

}  // namespace troupe::editors
