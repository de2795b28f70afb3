#pragma once

#include <functional>
#include <string_view>

#include "games/editors/drawing.hpp"

namespace troupe::editors {

/// For painted sprites that no layer of the model has.
inline const std::string kSpareLayer = "Troupe_sprites";

/// Where a path that a map names must point from a copy of that map.
using Relocation = std::function<std::string(const std::string&)>;

[[nodiscard]] bool has_extension(const std::filesystem::path& file, std::string_view extension);
/// As Files has it.
[[nodiscard]] std::string normal_path(const std::filesystem::path& path);
/// The same, less whatever would lead out of a folder.
[[nodiscard]] std::string path_within(const std::filesystem::path& path);

/// A map's folder, on the disk or in an archive. It keeps each file that it is asked for.
class Folder {
public:
    Folder(std::filesystem::path path, const Files* stored) : path_(std::move(path)), stored_(stored) {}

    [[nodiscard]] bool has(const std::string& path) const;
    /// Throws InputError.
    [[nodiscard]] const std::string& text(const std::string& path);
    /// For messages.
    [[nodiscard]] std::string name_of(const std::string& path) const { return normal_path(path_ / path); }
    [[nodiscard]] std::shared_ptr<const Files> files() const { return files_; }

private:
    std::filesystem::path path_;
    const Files* stored_;
    std::shared_ptr<Files> files_ = std::make_shared<Files>();
    std::size_t bytes_ = 0;
};

}  // namespace troupe::editors
