#include "games/editors/detail/folder.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::editors {
namespace {

/// Of all the files of one map or project together.
constexpr std::size_t kMostMapBytes = 64'000'000;

}  // namespace

bool has_extension(const std::filesystem::path& file, std::string_view extension) {
    return same_letters(file.extension().string(), extension);
}

std::string normal_path(const std::filesystem::path& path) { return path.lexically_normal().string(); }

std::string path_within(const std::filesystem::path& path) {
    std::filesystem::path within;
    for (const std::filesystem::path& part : path.lexically_normal().relative_path()) {
        if (part != "..") within /= part;
    }
    return within.string();
}

bool Folder::has(const std::string& path) const {
    std::error_code ignored;
    return stored_ != nullptr ? stored_->contains(normal_path(path)) : std::filesystem::exists(path_ / path, ignored);
}

const std::string& Folder::text(const std::string& path) {
    const std::string key = normal_path(path);
    if (const auto known = files_->find(key); known != files_->end()) return known->second;
    if (stored_ != nullptr && !has(key)) throw InputError("the archive does not hold " + in_quotes(key));
    if (std::error_code ignored; stored_ == nullptr && std::filesystem::is_other(path_ / path, ignored))
        throw InputError(printable(name_of(path)) + ": it is not a plain file");
    std::string text = stored_ != nullptr ? stored_->at(key) : read_file(path_ / path, kMostMapBytes);
    bytes_ += text.size();
    if (bytes_ > kMostMapBytes) {
        throw InputError(fmt::format("{}: with it, the map's files are larger than the limit of {} bytes",
                                     printable(name_of(path)), kMostMapBytes));
    }
    return (*files_)[key] = std::move(text);
}

}  // namespace troupe::editors
