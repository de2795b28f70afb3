#include "games/terrain/import/detail/csv_rows.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace troupe::terrain::importing {

bool CsvRows::next() {
    while (!rest_.empty() && fault_.empty()) {
        read_row();
        if (!std::ranges::all_of(cells_, &std::string::empty)) return fault_.empty();
    }
    return false;
}

void CsvRows::read_row() {
    line_ = lines_ended_ + 1;
    cells_.clear();
    do {
        if (cells_.size() == kMostCells) fault_ = "the row has more columns than a spreadsheet can hold";
        cells_.push_back(read_cell());
    } while (fault_.empty() && skip(delimiter_));
    if (!rest_.empty()) take();
}

std::string CsvRows::read_cell() {
    std::string cell;
    while (skip(' ')) continue;
    const auto lines_before = lines_ended_;
    if (skip('"')) {
        // Two quotes stand for one, and a single one closes the cell.
        while (!skip('"') || rest_.starts_with('"')) {
            if (rest_.empty()) {
                fault_ = "a quote is opened and never closed";
                break;
            }
            cell += take();
        }
    }
    const std::size_t quoted = cell.size();
    while (!rest_.empty() && rest_[0] != delimiter_ && rest_[0] != '\n' && rest_[0] != '\r') cell += take();
    // What ended it was a later cell's opening quote.
    if (lines_ended_ != lines_before && cell.find_first_not_of(' ', quoted) != std::string::npos)
        fault_ = "a quote is opened and never closed";
    if (!cell.empty()) {
        boost::replace_all(cell, "\u00a0", " ");
        boost::trim_if(cell, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    }
    return cell;
}

/// Every kind of line end is one '\n'.
char CsvRows::take() {
    const char letter = rest_[0];
    rest_.remove_prefix(1);
    if (letter != '\r' && letter != '\n') return letter;
    if (letter == '\r') skip('\n');
    ++lines_ended_;
    return '\n';
}

bool CsvRows::skip(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
}

}  // namespace troupe::terrain::importing
