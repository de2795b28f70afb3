#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <vector>

namespace tinygltf {
class Model;
}

namespace troupe::terrain::detail {

struct Vertex {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Box {
    static constexpr double kFar = std::numeric_limits<double>::infinity();
    Vertex low{kFar, kFar, kFar};
    Vertex high{-kFar, -kFar, -kFar};

    void add(const Vertex& v) {
        low = {std::min(low.x, v.x), std::min(low.y, v.y), std::min(low.z, v.z)};
        high = {std::max(high.x, v.x), std::max(high.y, v.y), std::max(high.z, v.z)};
    }
    [[nodiscard]] bool empty() const { return low.x > high.x; }
};

/// An affine map, as glTF stores one: four columns of four.
struct Transform {
    std::array<double, 16> m{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

    [[nodiscard]] Vertex operator()(const std::array<float, 3>& p) const {
        return {m[0] * p[0] + m[4] * p[1] + m[8] * p[2] + m[12], m[1] * p[0] + m[5] * p[1] + m[9] * p[2] + m[13],
                m[2] * p[0] + m[6] * p[1] + m[10] * p[2] + m[14]};
    }
};

struct Mesh {
    std::vector<std::array<float, 3>> vertices;  ///< all finite, and only those that are drawn
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// Decodes each mesh of a model once, when it is first asked for.
class Meshes {
public:
    explicit Meshes(const tinygltf::Model& model) : model_(model) {}

    /// Throws InputError if the mesh is faulty, or if all so far are too large together.
    [[nodiscard]] const Mesh& at(int place);

private:
    const tinygltf::Model& model_;
    std::map<int, Mesh> decoded_;
    std::size_t elements_ = 0;
};

}  // namespace troupe::terrain::detail
