#include "python/binding/module.hpp"

#include <system_error>

#include "core/error.hpp"
#include "core/executor.hpp"
#include "core/files.hpp"

namespace troupe::python {
namespace {

py::handle refusal;  ///< troupe.InputError, which is never freed

/// A message may quote a file's name, which need not be UTF-8.
py::object message_of(const std::exception& fault) {
    return py::bytes(fault.what()).attr("decode")("utf-8", "replace");
}

void translate(std::exception_ptr thrown) try {  // NOLINT(performance-unnecessary-value-param): pybind11's type
    if (thrown) std::rethrow_exception(thrown);
} catch (const InputError& fault) {
    PyErr_SetObject(refusal.ptr(), message_of(fault).ptr());
} catch (const std::system_error& failure) {
    PyErr_SetObject(PyExc_OSError, py::make_tuple(failure.code().value(), message_of(failure)).ptr());
}

}  // namespace
}  // namespace troupe::python

PYBIND11_MODULE(_core, module) {  // NOLINT: the macro's own code
    using namespace troupe::python;
    module.attr("version") = TROUPE_VERSION;
    module.def("default_threads", troupe::default_threads);
    module.def(
        "write_file", [](const std::string& path, std::string_view text) { troupe::write_atomically(path, text); },
        UnlockedCall());

    refusal = py::exception<troupe::InputError>(module, "InputError", PyExc_ValueError).release();
    refusal.attr("__module__") = "troupe";
    refusal.attr("__doc__") = "Something that you gave is wrong. The message is that of the command line.";
    py::register_local_exception_translator(translate);

    bind_environments(module);
    bind_errands(module);
    bind_archives(module);
    bind_searches(module);
}
