#include "experiments/search/formulas.hpp"

#include <doctest/doctest.h>

#include "core/error.hpp"

namespace troupe {
namespace {

/// With ticks = 200, kills = 4 and score = 0.
std::vector<double> values_of(const std::vector<Definition>& definitions) {
    return Formulas(definitions, std::vector<std::string>{"ticks", "kills", "score"})
        .values(std::vector{200.0, 4.0, 0.0});
}

double worked_out(const std::string& formula) { return values_of({{"x", formula}})[0]; }

TEST_CASE("formulas follow the rules of arithmetic") {
    const std::vector<std::pair<std::string, double>> cases = {{"100 * kills / ticks", 2},
                                                               {"1 + 2 * 3", 7},
                                                               {"10 - 4 - 3", 3},
                                                               {"2 ^ 3 ^ 2", 512},
                                                               {"-kills ^ 2", -16},
                                                               {"2 ^ -1", 0.5},
                                                               {"(1 + 2) * -3", -9},
                                                               {"kills--1", 5},
                                                               {"\tKILLS\r\n+ .5 + 1e1", 14.5},
                                                               {"max(1, kills, 2)", 4},
                                                               {"MIN (kills, 3)", 3},
                                                               {"abs(-2) + sqrt(kills)", 4},
                                                               {"round(2.5) + floor(-0.5) + ceil(0.1)", 3},
                                                               {"kills >= 4", 1},
                                                               {"kills<4", 0},
                                                               {"kills != 4 || ticks == 200", 1},
                                                               {"1 || 0 && 0", 1},
                                                               {"score > 0 ? 1 : ticks", 200},
                                                               {"1 + 1 == 2", 1},
                                                               {"8 / 2 / 2", 2}};
    for (const auto& [formula, value] : cases) CHECK_MESSAGE(worked_out(formula) == value, formula);
    CHECK(worked_out("log(exp(2)) + kills ^ 0.5") == doctest::Approx(4));
}

TEST_CASE("what has no value is 0, and the rest of the formula stands") {
    for (const char* formula : {"kills / score", "0 / 0", "log(0)", "sqrt(-1)", "(-8) ^ 0.5", "0 ^ -1"})
        CHECK_MESSAGE(worked_out(std::string("1 + ") + formula) == 1, formula);
    CHECK(worked_out("ticks ^ ticks") == 1e15);
}

TEST_CASE("definitions may use each other in any order, but not in a ring") {
    CHECK(values_of({{"a", "B + 1"}, {"b", "2 * c"}, {"c", "kills"}}) == std::vector<double>{9, 8, 4});
    CHECK_THROWS_WITH_AS(values_of({{"a", "b"}, {"b", "a"}}), "define.a: it is defined by way of itself", InputError);
}

TEST_CASE("a mistake is refused with its place") {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"kills + kill", "character 9 of 'kills + kill': unknown statistic 'kill'"},
        {"kills +", "character 8 of 'kills +': a number or a name is missing"},
        {"", "character 1 of '': a number or a name is missing"},
        {"(kills", "a bracket is not closed"},
        {"kills = 4", "character 7 of 'kills = 4': write == to compare"},
        {"1,5 * kills", "character 2 of '1,5 * kills': a comma only parts"},
        {"2 kills", "character 3 of '2 kills': 'kills' is unexpected"},
        {"kills * * 2", "character 9 of"},
        {"kills % 2", "character 7 of"},
        {"sin(kills)", "character 4 of 'sin(kills)': a bracket is unexpected here; the functions are abs,"},
        {"abs(1, 2)", "takes another number of values"},
        {"kills ? 1", "a '?' has no ':'"},
        {"\"kills\"", "no texts"},
        {std::string(2000, '('), "at most 1000 bytes"}};
    for (const auto& fault : cases)
        CHECK_THROWS_WITH_AS(worked_out(fault.first), doctest::Contains(fault.second.c_str()), InputError);
}

}  // namespace
}  // namespace troupe
