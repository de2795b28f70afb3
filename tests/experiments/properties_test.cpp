#include "experiments/authors/properties.hpp"

#include <doctest/doctest.h>

namespace troupe::authors {
namespace {

std::string listed(std::string_view text) {
    std::string list;
    for (const auto& [key, value, line] : read_properties(text)) list += std::to_string(line) + key + '<' + value + '>';
    return list;
}

TEST_CASE("a property's key ends at an equals sign, a colon or a space") {
    CHECK(listed("a=1\nb : 2\nc 3\n\td\t=\t4 \ne\nf==g:h") == "1a<1>2b<2>3c<3>4d<4>5e<>6f<=g:h>");
}

TEST_CASE("comments, blank lines, a byte order mark and any line ends leave the properties as they are") {
    CHECK(listed("\xEF\xBB\xBF#Mon Mar 01\\\r\na=1\r\n \r\n ! b=2\rc=3\r") == "2a<1>5c<3>");
}

TEST_CASE("an odd number of backslashes joins lines") {
    CHECK(listed("a=ZE\\\n   LDA\nb=x\\\\\nc=\\") == "1a<ZELDA>3b<x\\\\>4c<>");
}

}  // namespace
}  // namespace troupe::authors
