#include "core/earlier_files.hpp"

#include "core/files.hpp"

namespace troupe {

bool file_equals(const std::filesystem::path& file, std::string_view text) {
    std::error_code missing;
    return std::filesystem::file_size(file, missing) == text.size() && read_file(file, text.size()) == text;
}

bool file_holds(const std::filesystem::path& file, std::string_view text) {
    constexpr std::size_t kMostBytes = 200'000'000;
    std::error_code missing;  // the size is then the largest that there is
    return std::filesystem::file_size(file, missing) <= kMostBytes &&
           read_file(file, kMostBytes).find(text) != std::string::npos;
}

bool write_if_changed(const std::filesystem::path& file, std::string_view text) {
    if (file_equals(file, text)) return false;
    write_atomically(file, text);
    return true;
}

}  // namespace troupe
