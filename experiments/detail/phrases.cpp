#include "experiments/detail/phrases.hpp"

#include <charconv>
#include <cmath>

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace troupe::detail {

std::string trimmed(std::string_view text) { return boost::trim_copy(std::string(text)); }

std::vector<std::string> comma_parts(std::string_view text) {
    std::vector<std::string> parts;
    boost::split(parts, text, [](char letter) { return letter == ','; });
    for (std::string& part : parts) boost::trim(part);
    return parts;
}

std::optional<double> parse_real(std::string_view text) {
    const std::string digits = trimmed(text);
    const char* const end = digits.data() + digits.size();
    double value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace troupe::detail
