#include "core/names.hpp"

#include <vector>

#include <doctest/doctest.h>

namespace troupe {
namespace {

TEST_CASE("a name is found in any letter case, and a misspelt one gets a suggestion") {
    const std::vector<std::string> known{"kills", "Wins", "wins"};
    CHECK(find_name("KILLS", known) == 0);
    CHECK(find_name("wins", known) == 2);
    CHECK(!find_name("kils", known));
    CHECK(unknown_name("feature", "kils", known) ==
          "unknown feature 'kils'; did you mean 'kills'? Allowed: kills, Wins, wins");
    CHECK(unknown_name("feature", "zzzzzz", known) == "unknown feature 'zzzzzz'. Allowed: kills, Wins, wins");
}

TEST_CASE("a user's text commands neither a terminal nor a shell") {
    CHECK(printable("a\x1b[2J\n\xc2\x9b\xc3\xa9") == "a\\x1b[2J\\x0a\\x9b\xc3\xa9");
    CHECK(in_quotes(std::string(1000, 'x')) == "'" + std::string(60, 'x') + "...'");
    CHECK(shell_word("runs/zelda-1/archive.json") == "runs/zelda-1/archive.json");
    CHECK(shell_word("Bo's $HOME") == R"('Bo'\''s $HOME')");
    CHECK(shell_word("") == "''");
}

}  // namespace
}  // namespace troupe
