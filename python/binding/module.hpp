#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

/// The module troupe._core. It only carries values across; troupe/_core.pyi lists what it has.
namespace troupe::python {

namespace py = pybind11;

/// For a call that lets other threads of Python run.
using Unlocked = py::call_guard<py::gil_scoped_release>;

void bind_archives(py::module_& module);
void bind_environments(py::module_& module);
void bind_errands(py::module_& module);
void bind_searches(py::module_& module);

}  // namespace troupe::python
