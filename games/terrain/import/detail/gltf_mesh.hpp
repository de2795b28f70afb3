#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include <Eigen/Geometry>

namespace tinygltf {
class Model;
}

namespace troupe::terrain::detail {

using Vertex = Eigen::Vector3d;
using Box = Eigen::AlignedBox3d;
using Transform = Eigen::Affine3d;

struct Mesh {
    std::vector<Eigen::Vector3f> vertices;  ///< all finite, and only those that are drawn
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
