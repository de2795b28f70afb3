#include "games/editors/detail/tile_data.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/endian/conversion.hpp>
#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include "core/names.hpp"
#include "core/packing.hpp"
#include "core/text.hpp"
#include "games/editors/detail/canvas.hpp"

namespace troupe::editors {
namespace {

/// From zlib's form or gzip's. Gives how many bytes there were, or 0 if it is damaged or too long.
std::size_t inflate_into(std::string& bytes, std::string& stream) {
    constexpr int kEitherHeader = MAX_WBITS + 32;
    z_stream state{.next_in = reinterpret_cast<Bytef*>(stream.data()),
                   .avail_in = static_cast<uInt>(stream.size()),
                   .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                   .avail_out = static_cast<uInt>(bytes.size())};
    const bool is_whole = inflateInit2(&state, kEitherHeader) == Z_OK && inflate(&state, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&state);
    return is_whole ? state.total_out : 0;
}

std::vector<double> from_bytes(const JsonField& layer, const JsonField& data, std::size_t count) {
    std::string letters = data.text();
    std::erase_if(letters, [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); });
    std::optional<std::string> stream = from_base64(letters);
    if (!stream) data.refuse("it is not base64");

    const std::string compression = text_in(layer, "compression");
    std::string bytes(4 * count, '\0');
    std::size_t size = 0;
    if (compression.empty()) {
        size = (bytes = *stream).size();
    } else if (compression == "zlib" || compression == "gzip") {
        size = inflate_into(bytes, *stream);
    } else if (compression == "zstd") {
        size = ZSTD_decompress(bytes.data(), bytes.size(), stream->data(), stream->size());
    } else {
        layer.refuse("unknown compression " + in_quotes(compression));
    }
    if (size != 4 * count) data.refuse(fmt::format("it does not unpack to {}", counted(count, "tile")));

    std::vector<double> ids;
    for (std::size_t at = 0; at < size; at += 4)
        ids.push_back(boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[at])));
    return ids;
}

std::vector<double> from_list(const JsonField& data, std::size_t count) {
    if (data.is_list()) return data.reals(count);
    std::vector<double> ids;
    for (const std::string& part : comma_parts(data.text())) {
        const std::optional<double> id = to_real(part);
        if (!id) data.refuse(in_quotes(part) + " is not a tile's number");
        ids.push_back(*id);
    }
    if (ids.size() != count) data.refuse(fmt::format("it has {}, and not {}", counted(ids.size(), "tile"), count));
    return ids;
}

}  // namespace

std::vector<std::uint32_t> tile_ids(const JsonField& layer, const JsonField& data, std::size_t count) {
    std::vector<std::uint32_t> ids;
    for (const double id :
         text_in(layer, "encoding") == "base64" ? from_bytes(layer, data, count) : from_list(data, count)) {
        if (id < 0 || id > std::numeric_limits<std::uint32_t>::max() || id != std::floor(id))
            data.refuse(fmt::format("{} is not a tile's number", id));
        ids.push_back(unflipped(static_cast<std::uint64_t>(id)));
    }
    return ids;
}

}  // namespace troupe::editors
