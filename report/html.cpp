#include "report/html.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "core/embedded.hpp"
#include "report/markup.hpp"

namespace troupe::report {

std::span<const EmbeddedFile> page_files();

namespace {

std::string_view page_file(std::string_view path) {
    return std::ranges::find(page_files(), path, &EmbeddedFile::path)->text;
}

/// Only `<` can end a script element or change how it is read, and in JSON it stands only inside strings.
std::string inert(std::string_view json) {
    std::string text;
    text.reserve(json.size());
    for (const char byte : json) {
        if (byte == '<') {
            text += "\\u003c";
        } else {
            text += byte;
        }
    }
    return text;
}

}  // namespace

std::string page_html(std::string_view title, std::string_view json) {
    return fmt::format(fmt::runtime(page_file("shell.html")), fmt::arg("title", markup_text(title)),
                       fmt::arg("style", page_file("main.css")), fmt::arg("data", inert(json)),
                       fmt::arg("script", page_file("main.js")));
}

}  // namespace troupe::report
