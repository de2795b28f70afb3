#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace troupe {

/// The bytes of a file, which may be a pipe.
/// Throws InputError if it cannot be read, is a folder, or holds more than `most_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

/// Replaces the file in one step: whatever happens, it holds either all of its old text or all of the new.
/// Throws std::system_error on failure.
void write_atomically(const std::filesystem::path& path, std::string_view text);

/// Removes what write_atomically() left beside the file if it was killed. No other process may be writing it.
void remove_drafts(const std::filesystem::path& path);

/// Keeps the first `offset` bytes of a file, or makes it, and puts `text` after them. It returns once all is on disk.
/// Throws std::system_error on failure.
void write_from(const std::filesystem::path& path, std::uintmax_t offset, std::string_view text);

}  // namespace troupe
