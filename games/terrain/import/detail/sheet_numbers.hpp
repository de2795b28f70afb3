#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace troupe::terrain::importing {

/// A finite number with a decimal point or a decimal comma, and no mark between thousands.
[[nodiscard]] std::optional<double> sheet_number(std::string_view cell);

/// 1,250 and 1.250 each mean one and a quarter in some countries, and over a thousand in others. This finds those that
/// the rest of their file does not show to be decimals.
class DecimalMarks {
public:
    struct Doubt {
        std::string cell;
        std::size_t line;
    };

    /// Takes note of a cell that sheet_number() accepts.
    void see(std::string_view cell, std::size_t line);

    /// Where no number settles it, the delimiter may: semicolons go with decimal commas, and commas with points.
    [[nodiscard]] std::optional<Doubt> doubt(char delimiter) const;

private:
    struct Mark {
        bool is_shown_decimal = false;
        std::optional<Doubt> first_doubt;
    };

    Mark point_;
    Mark comma_;
};

}  // namespace troupe::terrain::importing
