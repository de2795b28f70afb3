#include "games/terrain/import/detail/gltf_mesh.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <optional>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe::terrain::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they lie");

// Vertices and indices together. The largest level, with a vertex at every unit, has 117 million.
constexpr std::size_t kMostElements = 200'000'000;

template <class T>
const T& entry(const std::vector<T>& list, int place, const char* kind) {
    if (static_cast<std::size_t>(place) >= list.size()) throw InputError(fmt::format("there is no {} {}", kind, place));
    return list[static_cast<std::size_t>(place)];
}

/// The elements of an accessor, known to lie within their buffer.
struct Elements {
    const unsigned char* first;
    std::size_t count;
    std::size_t size;
    std::size_t stride;

    template <class T>
    [[nodiscard]] T at(std::size_t place) const {
        T value{};
        std::memcpy(&value, first + place * stride, size);
        return value;
    }
};

Elements elements(const tinygltf::Model& model, int place, int type, std::initializer_list<int> components) {
    const auto refusal = [&](const char* why) { return InputError(fmt::format("accessor {} {}", place, why)); };
    const tinygltf::Accessor& accessor = entry(model.accessors, place, "accessor");
    if (accessor.sparse.isSparse || accessor.bufferView < 0)
        throw refusal("is sparse or compressed; export plain meshes");
    if (accessor.type != type || std::ranges::count(components, accessor.componentType) == 0) {
        throw refusal("holds the wrong kind of number");
    }
    const tinygltf::BufferView& view = entry(model.bufferViews, accessor.bufferView, "buffer view");
    const std::vector<unsigned char>& data = entry(model.buffers, view.buffer, "buffer").data;

    const int bytes = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType)) *
                      tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type));
    const auto size = static_cast<std::size_t>(bytes);
    const std::size_t stride = std::max(view.byteStride, size);
    // Each term is bounded before it enters a sum, so that none can wrap round.
    if (std::max({view.byteOffset, view.byteLength, accessor.byteOffset, accessor.count}) > data.size() ||
        view.byteOffset + view.byteLength > data.size() ||
        accessor.byteOffset + accessor.count * stride + size > view.byteLength + stride) {
        throw refusal("reaches past the end of its data");
    }
    return {data.data() + view.byteOffset + accessor.byteOffset, accessor.count, size, stride};
}

void append(Mesh& mesh, const Elements& positions, const std::optional<Elements>& indices, int mode) {
    constexpr std::uint32_t kUnused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> places(positions.count, kUnused);
    const auto corner = [&](std::size_t i) {
        const std::size_t index = indices ? indices->at<std::uint32_t>(i) : i;
        if (index >= positions.count) throw InputError(fmt::format("there is no vertex {}", index));
        if (places[index] == kUnused) {
            places[index] = static_cast<std::uint32_t>(mesh.vertices.size());
            const auto [x, y, z] = positions.at<std::array<float, 3>>(index);
            if (!mesh.vertices.emplace_back(x, y, z).allFinite()) {
                throw InputError(fmt::format("vertex {} is NaN or infinite", index));
            }
        }
        return places[index];
    };
    const std::size_t count = indices ? indices->count : positions.count;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t last = corner(i);
        if (mode == TINYGLTF_MODE_TRIANGLES ? i % 3 == 2 : mode > TINYGLTF_MODE_TRIANGLES && i >= 2) {
            mesh.triangles.push_back({corner(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2), corner(i - 1), last});
        }
    }
}

}  // namespace

const Mesh& Meshes::at(int place) {
    const tinygltf::Mesh& source = entry(model_.meshes, place, "mesh");
    const auto [found, is_new] = decoded_.try_emplace(place);
    if (!is_new) return found->second;
    try {
        for (const tinygltf::Primitive& primitive : source.primitives) {
            const auto position = primitive.attributes.find("POSITION");
            if (position == primitive.attributes.end()) continue;
            const Elements positions =
                elements(model_, position->second, TINYGLTF_TYPE_VEC3, {TINYGLTF_COMPONENT_TYPE_FLOAT});
            std::optional<Elements> indices;
            if (primitive.indices >= 0) {
                indices = elements(model_, primitive.indices, TINYGLTF_TYPE_SCALAR,
                                   {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT});
            }
            elements_ += positions.count + (indices ? indices->count : 0);
            if (elements_ > kMostElements) {
                throw InputError(fmt::format("the meshes exceed the limit of {} vertices and indices", kMostElements));
            }
            append(found->second, positions, indices, primitive.mode);
        }
    } catch (const InputError& error) {
        throw InputError(fmt::format("mesh {} ({}): {}", place, in_quotes(source.name), error.what()));
    }
    return found->second;
}

}  // namespace troupe::terrain::detail
