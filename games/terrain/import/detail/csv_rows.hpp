#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::terrain::importing {

/// The rows of a CSV text as RFC 4180 has them, with any delimiter and any line ends. Blank rows are passed over.
class CsvRows {
public:
    static constexpr std::size_t kMostCells = 16384;  ///< in a row: as wide as a spreadsheet gets

    CsvRows(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    /// Moves to the next row. False at the end of the text, or at a fault.
    [[nodiscard]] bool next();

    /// Without quotes, and without the space round them.
    [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
    /// Where the row starts, from 1.
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] char delimiter() const { return delimiter_; }
    /// Why reading stopped early; empty if it did not.
    [[nodiscard]] std::string_view fault() const { return fault_; }

private:
    void read_row();
    std::string read_cell();
    char take();
    bool skip(char wanted);

    std::string_view rest_;
    char delimiter_;
    std::vector<std::string> cells_;
    std::size_t line_ = 0;
    std::size_t lines_ended_ = 0;
    std::string_view fault_;
};

}  // namespace troupe::terrain::importing
