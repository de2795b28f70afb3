#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include <pybind11/numpy.h>

#include "python/binding/module.hpp"
#include "qd/memento.hpp"
#include "qd/scheduler.hpp"

/// From NumPy's arrays to the library's values, and back.
namespace troupe::python {

/// An argument. One of another type or order is converted if that loses nothing.
template <class T>
using Array = py::array_t<T, py::array::c_style>;

template <class T>
[[nodiscard]] std::span<const T> values_of(const Array<T>& array) {
    return {array.data(), static_cast<std::size_t>(array.size())};
}

template <class T>
[[nodiscard]] std::span<T> room_of(Array<T>& array) {
    return {array.mutable_data(), static_cast<std::size_t>(array.size())};
}

[[nodiscard]] inline std::vector<std::vector<double>> rows_of(const Array<double>& matrix) {
    const auto rows = matrix.unchecked<2>();
    std::vector<std::vector<double>> all;
    all.reserve(rows.shape(0));
    for (py::ssize_t row = 0; row < rows.shape(0); ++row)
        all.emplace_back(rows.data(row, 0), rows.data(row, 0) + rows.shape(1));
    return all;
}

/// One value of each item.
template <class T, class Part = std::identity>
[[nodiscard]] Array<T> column_of(const auto& items, const Part& part = {}) {
    Array<T> column(std::ranges::ssize(items));
    std::ranges::transform(items, column.mutable_data(), part);
    return column;
}

/// One row of each item. Throws std::invalid_argument unless all have that length.
template <class T, class Part = std::identity>
[[nodiscard]] Array<T> matrix_of(const auto& items, py::ssize_t length, const Part& part = {}) {
    Array<T> matrix({static_cast<py::ssize_t>(std::ranges::size(items)), length});
    for (T* next = matrix.mutable_data(); const auto& item : items) {
        const auto& row = std::invoke(part, item);
        if (std::ssize(row) != length) throw std::invalid_argument("a solution has the wrong length");
        next = std::ranges::copy(row, next).out;
    }
    return matrix;
}

/// Each row of `results` has that many objectives, then a violation, and then the measures.
[[nodiscard]] inline std::vector<qd::Evaluation> evaluations_of(const Array<double>& results, py::ssize_t objectives) {
    const auto rows = results.unchecked<2>();
    if (objectives < 1 || objectives >= rows.shape(1)) throw std::invalid_argument("the results lack a column");
    std::vector<qd::Evaluation> all;
    all.reserve(rows.shape(0));
    for (py::ssize_t i = 0; i < rows.shape(0); ++i) {
        const double* const row = rows.data(i, 0);
        all.push_back(
            {row[0], {row + objectives + 1, row + rows.shape(1)}, row[objectives], {row + 1, row + objectives}});
    }
    return all;
}

/// Their statuses, as pyribs numbers them, and their values.
[[nodiscard]] inline py::tuple admissions_of(std::span<const qd::Admission> admissions) {
    return py::make_tuple(column_of<std::int32_t>(admissions, [](auto each) { return static_cast<int>(each.status); }),
                          column_of<double>(admissions, &qd::Admission::value));
}

/// Gives a class that has a keep() the methods save() and restore(), whose lists are arrays by name.
template <class Class>
void bind_keeping(Class& bound) {
    using Part = typename Class::type;
    bound.def("save", [](Part& part) {
        qd::Memento::Lists lists;
        part.keep(qd::Memento::saving_to(lists));
        py::dict arrays;
        for (const auto& [name, list] : lists) arrays[py::str(name)] = column_of<double>(list);
        return arrays;
    });
    bound.def("restore", [](Part& part, const std::map<std::string, Array<double>>& arrays) {
        qd::Memento::Lists lists;
        for (const auto& [name, array] : arrays) lists[name].assign(array.data(), array.data() + array.size());
        part.keep(qd::Memento::restoring_from(lists));
    });
}

}  // namespace troupe::python
