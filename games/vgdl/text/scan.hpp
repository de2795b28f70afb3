#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

/// Cuts valid UTF-8 into pieces. What is returned points into what was given.
namespace troupe::vgdl {

/// Lines end at LF, CRLF or CR. A byte order mark is dropped, and a last line end starts no further line.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

/// Words are parted by white space, which includes the no-break spaces that web pages indent with.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view line);

/// One for each code point.
[[nodiscard]] std::vector<std::string_view> split_letters(std::string_view text);

/// The entries of a comma list, empty ones included.
[[nodiscard]] std::vector<std::string_view> split_list(std::string_view list);

[[nodiscard]] std::string_view leading_space(std::string_view line);
[[nodiscard]] std::string_view without_comment(std::string_view line);
[[nodiscard]] bool is_blank(std::string_view line);

/// Equal but for the case of ASCII letters.
[[nodiscard]] bool same_letters(std::string_view a, std::string_view b);

[[nodiscard]] std::optional<std::int32_t> to_whole(std::string_view word);

/// Nothing unless the whole word is a finite number.
[[nodiscard]] std::optional<double> to_real(std::string_view word);

}  // namespace troupe::vgdl
