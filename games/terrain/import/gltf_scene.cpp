#include "games/terrain/import/detail/gltf_scene.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <string_view>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>
#include <tiny_gltf.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe::terrain::detail {
namespace {

using Role = Part::Role;

/// Rodrigues' formula, for a quaternion of any length. Eigen::Quaternion rounds differently in the last bit, and a
/// search resumes only on the very level that its checkpoint holds.
Eigen::Matrix3d rotation_by(const Vertex& v, double w) {
    const Eigen::Matrix3d identity = Eigen::Matrix3d::Identity();
    const Eigen::Matrix3d cross = identity.colwise().cross(-v);
    return identity + 2 / (v.head<2>().squaredNorm() + v.z() * v.z() + w * w) * (cross * cross + w * cross);
}

Transform own_transform(const tinygltf::Node& node) {
    Transform own = Transform::Identity();
    if (!node.matrix.empty()) own.matrix() = Eigen::Matrix4d(node.matrix.data());
    if (!node.rotation.empty()) own.linear() = rotation_by(Vertex(node.rotation.data()), node.rotation[3]);
    if (!node.scale.empty()) own.scale(Vertex(node.scale.data()));
    if (!node.translation.empty()) own.translation() = Vertex(node.translation.data());
    return own;
}

/// The name less what editors add to a copy's: ".001" or " (3)", any number of times.
std::string_view stem(std::string_view name) {
    for (;;) {
        const bool is_bracketed = name.ends_with(')');
        const std::string_view numbered = name.substr(0, name.size() - (is_bracketed ? 1 : 0));
        const std::string_view rest = numbered.substr(0, numbered.find_last_not_of("0123456789") + 1);
        const std::string_view mark = is_bracketed ? " (" : ".";
        if (rest.size() == numbered.size() || !rest.ends_with(mark)) return name;
        name = rest.substr(0, rest.size() - mark.size());
    }
}

std::string type_of(const tinygltf::Node& node) {
    for (const std::string& key : node.extras.Keys()) {
        if (!boost::iequals(key, "type")) continue;
        const tinygltf::Value& type = node.extras.Get(key);
        if (type.IsInt()) return std::to_string(type.GetNumberAsInt());
        if (!type.IsString()) {
            throw InputError(fmt::format("node {}: its property \"type\" must be text", in_quotes(node.name)));
        }
        if (!type.Get<std::string>().empty()) return type.Get<std::string>();
    }
    const std::string_view name = stem(node.name);
    return std::string(name.empty() ? "object" : name);
}

struct Branch {
    const tinygltf::Node* node;
    std::size_t parent;
    bool is_terrain = false;
    bool is_group = false;  // its children are judged one by one
    bool holds_spawn = false;
};

/// The scene's nodes in the file's order, depth first, after one that stands for the scene itself.
std::vector<Branch> flatten(const tinygltf::Model& model) {
    const auto scene = static_cast<std::size_t>(std::max(model.defaultScene, 0));
    if (scene >= model.scenes.size()) throw InputError(fmt::format("there is no scene {}", scene));
    static const tinygltf::Node kScene;
    std::vector<Branch> branches{{.node = &kScene, .parent = 0, .is_group = true}};
    std::vector<Branch> waiting;
    std::vector<bool> met(model.nodes.size());
    const auto meet = [&](const std::vector<int>& children) {
        for (const int child : children | std::views::reverse) {
            const auto place = static_cast<std::size_t>(child);
            if (place >= met.size()) throw InputError(fmt::format("there is no node {}", child));
            if (met[place]) {
                throw InputError(fmt::format("node {} ({}) is its own ancestor, or has two parents", child,
                                             in_quotes(model.nodes[place].name)));
            }
            met[place] = true;
            waiting.push_back({&model.nodes[place], branches.size() - 1});
        }
    };
    meet(model.scenes[scene].nodes);
    while (!waiting.empty()) {
        branches.push_back(waiting.back());
        waiting.pop_back();
        meet(branches.back().node->children);
    }
    return branches;
}

bool is_spawn(const Branch& branch) { return boost::istarts_with(branch.node->name, "spawn"); }

/// A mesh's own name counts only if no node has the name, since Blender leaves it on a copy that became something else.
void mark_terrain(std::vector<Branch>& branches, const tinygltf::Model& model) {
    for (Branch& branch : branches) branch.is_terrain = boost::istarts_with(branch.node->name, "terrain");
    if (std::ranges::any_of(branches, &Branch::is_terrain)) return;
    for (Branch& branch : branches) {
        const auto mesh = static_cast<std::size_t>(branch.node->mesh);
        branch.is_terrain = mesh < model.meshes.size() && boost::istarts_with(model.meshes[mesh].name, "terrain");
    }
}

void mark_groups(std::vector<Branch>& branches, std::span<const std::string> groups) {
    for (const std::string& group : groups) {
        std::vector<std::string> others;
        for (Branch& branch : branches) {
            const std::string& name = branch.node->name;
            if (boost::iequals(name, group) || boost::iequals(stem(name), group)) {
                branch.is_group = true;
            } else {
                others.push_back(name);
            }
        }
        if (others.size() == branches.size()) {
            throw InputError(fmt::format("the group {} names no node{}", in_quotes(group), suggestion(group, others)));
        }
    }
    for (Branch& branch : branches | std::views::drop(1) | std::views::reverse) {
        branch.is_group |= branch.is_terrain;
        branches[branch.parent].is_group |= branch.is_group;
        branches[branch.parent].holds_spawn |= branch.holds_spawn || is_spawn(branch);
    }
}

}  // namespace

std::vector<Part> scene_parts(const tinygltf::Model& model, std::span<const std::string> groups) {
    std::vector<Branch> branches = flatten(model);
    mark_terrain(branches, model);
    mark_groups(branches, groups);

    std::vector<Part> parts(branches.size());
    std::set<std::pair<std::size_t, std::string_view>> children;  // of empties that head objects
    for (std::size_t i = 1; i < branches.size(); ++i) {
        Branch& branch = branches[i];
        const tinygltf::Node& node = *branch.node;
        const Branch& parent = branches[branch.parent];
        const Part& above = parts[branch.parent];
        Part& part = parts[i];
        part.name = node.name;
        part.mesh = node.mesh;
        part.transform = above.transform.matrix() * own_transform(node).matrix();
        if (!(part.transform.matrix().array().abs() < 1e12).all()) {
            throw InputError(fmt::format("node {}: its transform is NaN or huge", in_quotes(node.name)));
        }
        if (node.extensions.contains("EXT_mesh_gpu_instancing")) {
            throw InputError(fmt::format("node {} has GPU instances; export it without them", in_quotes(node.name)));
        }

        if (is_spawn(branch)) {
            const bool only_holds = branch.holds_spawn && !boost::iequals(stem(node.name), "spawn");
            part.role = only_holds ? Role::unused : Role::spawn;
        } else if (branch.is_terrain || (above.role == Role::terrain && above.mesh < 0)) {
            part.role = Role::terrain;
            branch.is_group = true;
        } else if (parent.is_group) {
            part.role = Role::object;
            part.head = i;
            part.type = type_of(node);
        } else if (above.role == Role::object) {
            part.role = Role::object;
            part.head = above.head;
            if (above.head == branch.parent && above.mesh < 0 && !stem(node.name).empty() &&
                !children.emplace(branch.parent, stem(node.name)).second)
                parts[branch.parent].holds_copies = true;
        }
    }
    return parts;
}

}  // namespace troupe::terrain::detail
