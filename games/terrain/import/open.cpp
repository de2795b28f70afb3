#include "games/terrain/import/open.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "games/terrain/builtin.hpp"
#include "games/terrain/import/detail/level_file.hpp"
#include "games/terrain/import/gltf.hpp"

namespace troupe::terrain {

Layout open_layout(std::string_view world, const std::filesystem::path& folder, const ImportOptions& options) {
    const std::filesystem::path path = folder / world;
    const std::string extension = boost::to_lower_copy(path.extension().string());
    if (extension == ".gltf" || extension == ".glb") return read_gltf(path, options);

    const auto& names = builtin_world_names();
    const std::optional<std::size_t> builtin = find_name(world, names);
    if (!builtin && extension != ".json") {
        throw InputError(unknown_name("world", world, names) + ". A level of your own is a .json, .gltf or .glb file");
    }
    if (!options.groups.empty()) {
        throw InputError(fmt::format("{} has no groups to look inside; only a glTF file has", in_quotes(world)));
    }
    if (builtin) return builtin_world(names[*builtin]);
    return importing::read_level_file(path, [&](const std::string& warning) {
        if (options.warn) options.warn(warning);
    });
}

}  // namespace troupe::terrain
