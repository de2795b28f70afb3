#include "core/packing.hpp"

#include <new>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>

namespace troupe {
namespace {

namespace iterators = boost::archive::iterators;

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string stream(size, '\0');
    const int status = compress(reinterpret_cast<Bytef*>(stream.data()), &size,
                                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    if (status != Z_OK) throw std::bad_alloc();  // with that much room, nothing else can fail
    stream.resize(size);
    return stream;
}

std::optional<std::string> inflated(std::string_view stream, std::size_t size) {
    std::string bytes(size, '\0');
    uLongf written = size;
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                                  reinterpret_cast<const Bytef*>(stream.data()), stream.size());
    if (status != Z_OK || written != size) return std::nullopt;
    return bytes;
}

std::string to_base64(std::string_view bytes) {
    using Letters = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
    std::string text(Letters(bytes.data()), Letters(bytes.data() + bytes.size()));
    return text.append((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace

std::optional<std::string> from_base64(std::string_view text) {
    using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    if (text.size() % 4 != 0) return std::nullopt;  // the iterator would step over the end
    try {
        std::string bytes(Bytes(text.data()), Bytes(text.data() + text.size()));
        bytes.resize(bytes.size() - (text.ends_with("==") ? 2 : std::size_t{text.ends_with('=')}));
        return bytes;
    } catch (const iterators::dataflow_exception&) {
        return std::nullopt;
    }
}

std::string packed(std::string_view bytes) { return to_base64(deflated(bytes)); }

std::optional<std::string> unpacked(std::string_view text, std::size_t size) {
    const std::optional<std::string> stream = from_base64(text);
    return stream ? inflated(*stream, size) : std::nullopt;
}

}  // namespace troupe
