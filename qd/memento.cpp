#include "qd/memento.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

namespace troupe::qd {
namespace {

/// Keeps one member of all the solutions, as one list. Their number is settled.
template <class Member>
void keep_column(const Memento& memento, const std::string& name, std::vector<Solution>& solutions,
                 Member Solution::*member) {
    std::vector<Member> column;
    column.reserve(solutions.size());
    for (Solution& solution : solutions) column.push_back(std::move(solution.*member));
    memento.keep_all(name, column);
    memento.require(column.size() == solutions.size(), name);
    for (std::size_t i = 0; i < column.size(); ++i) solutions[i].*member = std::move(column[i]);
}

}  // namespace

void Memento::require(bool fits, const std::string& name) const {
    if (!fits) throw std::invalid_argument(fmt::format("the list '{}{}' is missing, or does not fit", prefix_, name));
}

void Memento::keep_all(const std::string& name, std::vector<double>& numbers) const {
    if (restores()) {
        require(read_->contains(prefix_ + name), name);
        numbers = read_->at(prefix_ + name);
    } else {
        (*written_)[prefix_ + name] = numbers;
    }
}

void Memento::keep(const std::string& name, std::span<double> numbers) const {
    std::vector<double> list(numbers.begin(), numbers.end());
    keep_all(name, list);
    require(list.size() == numbers.size(), name);
    std::ranges::copy(list, numbers.begin());
}

void Memento::keep_all(const std::string& name, std::vector<std::uint64_t>& counts) const {
    std::vector<double> list(counts.begin(), counts.end());
    keep_all(name, list);
    const auto is_count = [](double number) { return number >= 0 && number < 0x1p53 && number == std::floor(number); };
    require(std::ranges::all_of(list, is_count), name);
    counts.assign(list.begin(), list.end());
}

void Memento::keep(const std::string& name, std::uint64_t& count) const {
    std::vector<std::uint64_t> list{count};
    keep_all(name, list);
    require(list.size() == 1, name);
    count = list[0];
}

void Memento::keep(const std::string& name, Random& random) const {
    const auto state = std::bit_cast<std::uint64_t>(random);
    std::vector<std::uint64_t> halves{state >> 32, state & 0xFFFF'FFFF};
    keep_all(name, halves);
    require(halves.size() == 2 && (halves[0] | halves[1]) >> 32 == 0, name);
    random = std::bit_cast<Random>(halves[0] << 32 | halves[1]);
}

void Memento::keep_all(const std::string& name, std::vector<std::vector<double>>& rows) const {
    // A length for each row, since rows may be empty, and a bare count of those could ask for any memory.
    std::vector<std::uint64_t> lengths;
    std::vector<double> numbers;
    for (const std::vector<double>& row : rows) {
        lengths.push_back(row.size());
        numbers.insert(numbers.end(), row.begin(), row.end());
    }
    keep_all(name + "_lengths", lengths);
    keep_all(name, numbers);
    if (!restores()) return;

    rows.clear();
    std::span<const double> rest = numbers;
    for (const std::uint64_t length : lengths) {
        require(length <= rest.size(), name);
        rows.emplace_back(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(length));
        rest = rest.subspan(length);
    }
    require(rest.empty(), name);
}

void Memento::keep_all(const std::string& name, std::vector<Solution>& solutions) const {
    std::vector<std::uint64_t> ids;
    for (const Solution& solution : solutions) {
        if (solution.tally.games() > 0) throw std::logic_error("a noisy search is resumed from its batches");
        ids.push_back(solution.id);
    }
    const Memento own = part(name);
    own.keep_all("ids", ids);
    solutions.resize(ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) solutions[i].id = ids[i];
    keep_column(own, "genomes", solutions, &Solution::genome);
    keep_column(own, "objectives", solutions, &Solution::objective);
    keep_column(own, "further_objectives", solutions, &Solution::further_objectives);
    keep_column(own, "measures", solutions, &Solution::measures);
    keep_column(own, "violations", solutions, &Solution::violation);
}

}  // namespace troupe::qd
