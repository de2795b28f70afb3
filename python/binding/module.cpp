#include "python/binding/module.hpp"

#include <system_error>

#include "core/error.hpp"
#include "core/executor.hpp"
#include "core/files.hpp"

PYBIND11_MODULE(_core, module) {  // NOLINT: the macro's own code
    using namespace troupe::python;
    module.attr("version") = TROUPE_VERSION;
    module.def("default_threads", troupe::default_threads);
    module.def(
        "write_file", [](const std::string& path, std::string_view text) { troupe::write_atomically(path, text); },
        Unlocked());

    const py::object refusal = py::register_exception<troupe::InputError>(module, "InputError", PyExc_ValueError);
    refusal.attr("__module__") = "troupe";
    refusal.attr("__doc__") = "Something that you gave is wrong. The message is that of the command line.";
    py::register_local_exception_translator([](std::exception_ptr thrown) {  // NOLINT(performance-*): pybind11's type
        try {
            if (thrown) std::rethrow_exception(thrown);
        } catch (const std::system_error& failure) {
            PyErr_SetObject(PyExc_OSError, py::make_tuple(failure.code().value(), failure.what()).ptr());
        }
    });

    bind_environments(module);
    bind_errands(module);
    bind_archives(module);
    bind_searches(module);
}
