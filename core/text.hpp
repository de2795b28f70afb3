#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Text as people type it and read it. It is valid UTF-8, and a view that is returned points into what was given.
namespace troupe {

/// Without the byte order mark that some editors put first.
[[nodiscard]] std::string_view without_bom(std::string_view text);

/// Lines end at LF, CRLF or CR. A byte order mark is dropped, and a last line end starts no further line.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

/// Words are parted by white space, which includes the no-break spaces that web pages indent with.
[[nodiscard]] std::vector<std::string_view> split_words(std::string_view line);

/// One for each code point.
[[nodiscard]] std::vector<std::string_view> split_letters(std::string_view text);

/// What stands between the commas, trimmed. Even an empty text has one part.
[[nodiscard]] std::vector<std::string> comma_parts(std::string_view list);

[[nodiscard]] std::string trimmed(std::string_view text);

[[nodiscard]] std::string_view leading_space(std::string_view line);
[[nodiscard]] std::string_view without_comment(std::string_view line);
[[nodiscard]] bool is_blank(std::string_view line);

/// Equal but for the case of ASCII letters.
[[nodiscard]] bool same_letters(std::string_view a, std::string_view b);

[[nodiscard]] std::optional<std::int32_t> to_whole(std::string_view word);

/// Nothing unless the whole word, spaces around it aside, is a finite number.
[[nodiscard]] std::optional<double> to_real(std::string_view word);

/// "1 game", "2 games".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Text as a field that no spreadsheet takes for a formula.
[[nodiscard]] std::string csv_field(std::string text);

}  // namespace troupe
