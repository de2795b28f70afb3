#include "games/editors/maps.hpp"

#include "games/editors/detail/folder.hpp"
#include "games/editors/detail/ldtk.hpp"
#include "games/editors/detail/tiled.hpp"

namespace troupe::editors {
namespace {

bool is_project(const std::filesystem::path& file) { return has_extension(file, ".ldtk"); }

}  // namespace

bool is_map(const std::filesystem::path& file) {
    return is_project(file) || has_extension(file, ".tmx") || has_extension(file, ".tmj");
}

std::vector<Drawing> read_maps(const std::filesystem::path& file, const std::string& part, const Files* stored) {
    Folder folder(file.parent_path(), stored);
    const std::string name = file.filename();
    std::vector<Drawing> levels =
        is_project(file) ? read_ldtk(folder, name, part) : std::vector{read_tiled(folder, name)};
    if (folder.has(kSpritesFile)) static_cast<void>(folder.text(kSpritesFile));
    for (Drawing& level : levels) {
        level.file = file;
        level.files = folder.files();
    }
    return levels;
}

std::string with_remarks(std::span<const Remarks> levels, const std::filesystem::path& folder) {
    const std::filesystem::path& file = levels[0].level->file;
    const Relocation relocation = [&](const std::string& path) {
        const std::filesystem::path target = std::filesystem::absolute(file.parent_path() / path);
        return std::filesystem::proximate(target, std::filesystem::absolute(folder)).string();
    };
    return is_project(file) ? ldtk_with_remarks(levels, relocation) : tiled_with_remarks(levels[0], relocation);
}

std::string painted(const Drawing& model, const Painting& painting) {
    if (is_project(model.file)) return painted_ldtk(model, painting);
    return painted_tiled(model, painting, [&](const std::string& path) {
        return model.files->contains(normal_path(path)) ? path_within(path) : path;
    });
}

Files companions_of(const Drawing& model) {
    Files companions;
    for (const auto& [path, text] : *model.files) {
        const bool is_tileset = !is_project(model.file) && !is_map(path) && !has_extension(path, ".tx");
        if (path == kSpritesFile || is_tileset) companions[path_within(path)] = text;
    }
    return companions;
}

}  // namespace troupe::editors
