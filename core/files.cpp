#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {
namespace {

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

[[noreturn]] void refuse(const std::filesystem::path& path, std::string_view reason) {
    throw InputError(fmt::format("{}: cannot be read: {}", printable(path.string()), reason));
}

bool write_to_disk(const File& file, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() && std::fflush(file.get()) == 0 &&
           fsync(fileno(file.get())) == 0;
}

std::system_error write_failure(const std::filesystem::path& path, int error) {
    return {error, std::generic_category(), printable(path.string()) + ": cannot be written"};
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    if (path.native().find('\0') != std::string::npos) refuse(path, "a file's name cannot hold a zero byte");
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) refuse(path, std::generic_category().message(errno));

    std::string text;
    std::array<char, 1 << 16> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        text.append(block.data(), size);
        if (text.size() > most_bytes) refuse(path, fmt::format("it is larger than the limit of {} bytes", most_bytes));
    }
    if (std::ferror(file.get()) != 0) refuse(path, std::generic_category().message(errno));
    return text;
}

void write_atomically(const std::filesystem::path& path, std::string_view text) {
    const std::string draft = fmt::format("{}.{}.tmp", path.string(), getpid());
    const File file(std::fopen(draft.c_str(), "wb"));
    // Without the fsync, a power cut could leave the new name on an empty file.
    if (file && write_to_disk(file, text) && std::rename(draft.c_str(), path.c_str()) == 0) return;
    const int error = errno;
    std::remove(draft.c_str());
    throw write_failure(path, error);
}

void remove_drafts(const std::filesystem::path& path) {
    for (const std::filesystem::directory_entry& found : std::filesystem::directory_iterator(path.parent_path())) {
        const std::filesystem::path& entry = found.path();
        const std::string process = entry.stem().extension().string();
        const bool is_numbered = process.size() > 1 && process.find_first_not_of("0123456789", 1) == std::string::npos;
        if (entry.extension() == ".tmp" && is_numbered && entry.stem().stem() == path.filename()) remove(entry);
    }
}

void write_from(const std::filesystem::path& path, std::uintmax_t offset, std::string_view text) {
    const File file(std::fopen(path.c_str(), "ab"));
    if (file && ftruncate(fileno(file.get()), static_cast<off_t>(offset)) == 0 && write_to_disk(file, text)) return;
    throw write_failure(path, errno);
}

}  // namespace troupe
