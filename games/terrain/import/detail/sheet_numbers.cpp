#include "games/terrain/import/detail/sheet_numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>

namespace troupe::terrain::importing {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// One to three digits that start with no zero, a mark, and three digits.
bool may_be_thousands(std::string_view cell) {
    cell.remove_prefix(cell.find_first_of("0123456789.,"));
    const std::size_t mark = cell.find_first_not_of(kDigits);
    return mark >= 1 && mark <= 3 && cell[0] != '0' && cell.size() == mark + 4 &&
           cell.find_last_not_of(kDigits) == mark;
}

}  // namespace

std::optional<double> sheet_number(std::string_view cell) {
    std::string plain(cell);
    boost::replace_all(plain, "\u2212", "-");
    std::ranges::replace(plain, ',', '.');
    if (plain.starts_with('+') && !plain.starts_with("+-")) plain.erase(0, 1);
    double value = 0;
    const char* const end = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

void DecimalMarks::see(std::string_view cell, std::size_t line) {
    const std::size_t place = cell.find_first_of(".,");
    if (place == std::string_view::npos) return;
    Mark& mark = cell[place] == '.' ? point_ : comma_;
    if (!may_be_thousands(cell)) {
        mark.is_shown_decimal = true;
    } else if (!mark.first_doubt) {
        mark.first_doubt = {std::string(cell), line};
    }
}

std::optional<DecimalMarks::Doubt> DecimalMarks::doubt(char delimiter) const {
    const bool is_shown = point_.is_shown_decimal || comma_.is_shown_decimal;
    const bool has_points = is_shown ? !comma_.is_shown_decimal : delimiter == ',';
    const bool has_commas = is_shown ? !point_.is_shown_decimal : delimiter == ';';
    if (point_.first_doubt && !has_points) return point_.first_doubt;
    return has_commas ? std::nullopt : comma_.first_doubt;
}

}  // namespace troupe::terrain::importing
