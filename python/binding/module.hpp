#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <unistd.h>

/// The module troupe._core. It only carries values across; troupe/_core.pyi lists what it has.
namespace troupe::python {

namespace py = pybind11;

/// While one lives, other threads of Python run.
class Unlocked {
public:
    Unlocked() : thread_(PyEval_SaveThread()) {}
    Unlocked(const Unlocked&) = delete;
    Unlocked& operator=(const Unlocked&) = delete;
    ~Unlocked() {
        try {
            PyEval_RestoreThread(thread_);
        } catch (...) {
            // Python is exiting, and ends this daemon thread by unwinding it, which C++ would answer with an abort.
            for (;;) pause();
        }
    }

private:
    PyThreadState* thread_;
};

using UnlockedCall = py::call_guard<Unlocked>;

void bind_archives(py::module_& module);
void bind_environments(py::module_& module);
void bind_errands(py::module_& module);
void bind_searches(py::module_& module);

}  // namespace troupe::python
