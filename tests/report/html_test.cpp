#include "report/html.hpp"

#include <string>

#include <doctest/doctest.h>

#include "report/markup.hpp"

using namespace std::string_literals;
using troupe::report::markup_text;
using troupe::report::page_html;

TEST_CASE("markup stays text, and letters stay as they are") {
    CHECK(markup_text("<a b=\"c\" d='e'>&amp;") == "&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;amp;");
    CHECK(markup_text("clé 鍵 🗝") == "clé 鍵 🗝");
    CHECK(markup_text("").empty());
}

TEST_CASE("what XML cannot hold is spelt out or replaced") {
    CHECK(markup_text("a\0b\x1b\n"s) == "a\\x00b\\x1b\\x0a");
    CHECK(markup_text("\xFF") == "\uFFFD");
    CHECK(markup_text("\xC3<") == "\uFFFD&lt;");                 // a letter cut short spares the next
    CHECK(markup_text("\xE9\x8D") == "\uFFFD\uFFFD");            // and at the end
    CHECK(markup_text("\xC0\xBC") == "\uFFFD\uFFFD");            // an overlong <
    CHECK(markup_text("\xED\xA0\x80") == "\uFFFD\uFFFD\uFFFD");  // a surrogate
    CHECK(markup_text("\xEF\xBF\xBF") == "\uFFFD");              // U+FFFF
}

TEST_CASE("neither the title nor the data can leave its element") {
    const std::string page = page_html("</title>{data}", R"({"name":"</script><!--{script}"})");
    CHECK(page.find("<title>&lt;/title&gt;{data}</title>") != std::string::npos);
    CHECK(page.find(R"({"name":"\u003c/script>\u003c!--{script}"})") != std::string::npos);
    CHECK(page.find("default-src 'none'") < page.find("<script"));
}
