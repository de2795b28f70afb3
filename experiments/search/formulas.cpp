#include "experiments/search/formulas.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <muParser.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "qd/portable_math.hpp"

namespace troupe {
namespace {

constexpr std::size_t kLongestName = 64;
constexpr std::size_t kLongestFormula = 1000;
/// Its square, and the sum of a billion of those, is still finite.
constexpr double kLargestValue = 1e15;

const std::vector<std::string> kFunctions = {"abs", "ceil", "exp", "floor", "log", "max", "min", "round", "sqrt"};

/// With every byte of a letter beyond ASCII, as a sprite's name may have.
std::string name_letters() {
    std::string letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (int byte = 0x80; byte <= 0xFF; ++byte) letters += static_cast<char>(byte);
    return letters;
}

double tamed(double value) { return std::isnan(value) ? 0 : std::clamp(value, -kLargestValue, kLargestValue) + 0.0; }
double truth(bool holds) { return holds ? 1 : 0; }
double quotient(double a, double b) { return b == 0 ? 0 : tamed(a / b); }
double exponential(double x) {
    constexpr double kLargestExponent = 699;
    return tamed(qd::portable::exp(std::clamp(x, -kLargestExponent, kLargestExponent)));
}

double power(double base, double exponent) {
    if (exponent == std::floor(exponent)) {
        const double product = qd::portable::pow(base, static_cast<std::uint64_t>(std::abs(tamed(exponent))));
        return exponent < 0 ? quotient(1, product) : tamed(product);
    }
    return base > 0 ? exponential(exponent * qd::portable::log(base)) : 0;
}

/// muparser's own operators divide by zero, assign with =, and reorder sums; its functions differ between machines.
void teach(mu::Parser& parser) {
    parser.EnableBuiltInOprt(false);
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineNameChars((name_letters() + '.').c_str());
    parser.DefineOprtChars("+-*/^<>=!&|");
    parser.DefineOprt(
        "||", [](double a, double b) { return truth(a != 0 || b != 0); }, mu::prLOR);
    parser.DefineOprt(
        "&&", [](double a, double b) { return truth(a != 0 && b != 0); }, mu::prLAND);
    parser.DefineOprt(
        "<", [](double a, double b) { return truth(a < b); }, mu::prCMP);
    parser.DefineOprt(
        "<=", [](double a, double b) { return truth(a <= b); }, mu::prCMP);
    parser.DefineOprt(
        ">", [](double a, double b) { return truth(a > b); }, mu::prCMP);
    parser.DefineOprt(
        ">=", [](double a, double b) { return truth(a >= b); }, mu::prCMP);
    parser.DefineOprt(
        "==", [](double a, double b) { return truth(a == b); }, mu::prCMP);
    parser.DefineOprt(
        "!=", [](double a, double b) { return truth(a != b); }, mu::prCMP);
    parser.DefineOprt(
        "+", [](double a, double b) { return tamed(a + b); }, mu::prADD_SUB);
    parser.DefineOprt(
        "-", [](double a, double b) { return tamed(a - b); }, mu::prADD_SUB);
    parser.DefineOprt(
        "*", [](double a, double b) { return tamed(a * b); }, mu::prMUL_DIV);
    parser.DefineOprt("/", quotient, mu::prMUL_DIV);
    parser.DefineOprt("^", power, mu::prPOW, mu::oaRIGHT);
    parser.DefineFun(
        "abs", +[](double x) { return std::abs(x); });
    parser.DefineFun(
        "ceil", +[](double x) { return std::ceil(x); });
    parser.DefineFun("exp", exponential);
    parser.DefineFun(
        "floor", +[](double x) { return std::floor(x); });
    parser.DefineFun(
        "log", +[](double x) { return x > 0 && x != 1 ? qd::portable::log(x) : 0; });
    parser.DefineFun(
        "max", +[](const double* all, int count) { return *std::max_element(all, all + count); });
    parser.DefineFun(
        "min", +[](const double* all, int count) { return *std::min_element(all, all + count); });
    parser.DefineFun(
        "round", +[](double x) { return std::round(x); });
    parser.DefineFun(
        "sqrt", +[](double x) { return x > 0 ? std::sqrt(x) : 0; });
}

[[noreturn]] void refuse_formula(const Definition& definition, std::size_t byte, std::string_view problem) {
    const std::string_view before = std::string_view(definition.formula).substr(0, byte);
    const auto letters = std::ranges::count_if(before, [](unsigned char each) { return (each & 0xC0) != 0x80; });
    throw InputError(fmt::format("define.{}: at character {} of {}: {}", printable(definition.name), letters + 1,
                                 in_quotes(definition.formula), problem));
}

/// Where the name first stands as a whole word.
std::size_t place_of_word(const std::string& formula, const std::string& name) {
    const std::string letters = name_letters() + '.';
    for (std::size_t start = formula.find_first_of(letters); start != std::string::npos;) {
        const std::size_t end = formula.find_first_not_of(letters, start);
        if (formula.substr(start, end - start) == name) return start;
        start = formula.find_first_of(letters, end);
    }
    return 0;
}

/// muparser wants a function in lower case, and its bracket straight after it. All else keeps its place.
std::string with_tidy_calls(std::string formula) {
    const std::string letters = name_letters() + '.';
    for (std::size_t start = formula.find_first_of(letters); start != std::string::npos;) {
        const std::size_t end = formula.find_first_not_of(letters, start);
        const std::size_t next = formula.find_first_not_of(' ', end);
        const std::optional<std::size_t> function = find_name(formula.substr(start, end - start), kFunctions);
        if (function && next != std::string::npos && formula[next] == '(') {
            formula.replace(start, end - start, kFunctions[*function]);
            std::swap(formula[end], formula[next]);
        }
        start = formula.find_first_of(letters, end);
    }
    return formula;
}

std::string problem_of(const mu::ParserError& error, const std::string& formula, std::size_t byte) {
    switch (error.GetCode()) {
        case mu::ecUNEXPECTED_EOF:
        case mu::ecEMPTY_EXPRESSION: return "a number or a name is missing";
        case mu::ecMISSING_PARENS: return "a bracket is not closed";
        case mu::ecMISSING_ELSE_CLAUSE: return "a '?' has no ':'";
        case mu::ecTOO_MANY_PARAMS:
        case mu::ecTOO_FEW_PARAMS:
            return "the function " + in_quotes(error.GetToken()) + " takes another number of values";
        default: break;
    }
    const std::string rest = formula.substr(std::min(byte, formula.size()));
    if (rest.starts_with('=')) return "write == to compare";
    if (rest.starts_with('('))
        return fmt::format("a bracket is unexpected here; the functions are {}", fmt::join(kFunctions, ", "));
    return (rest.empty() ? "the end" : in_quotes(rest)) + " is unexpected here";
}

}  // namespace

/// One definition, compiled.
struct Formulas::Formula {
    struct Variable {
        double value = 0;
        std::size_t place = 0;  ///< among the inputs, or the definitions
        bool is_defined = false;
    };

    mu::Parser parser;
    std::deque<Variable> variables;  ///< the parser points at their values

    Formula(const Definition& definition, const std::vector<std::string>& defined, const Formulas::Lookup& lookup) {
        const std::string& text = definition.formula;
        if (text.size() > kLongestFormula)
            refuse_formula(definition, kLongestFormula, fmt::format("a formula has at most {} bytes", kLongestFormula));
        if (const std::size_t odd = text.find_first_of(std::string_view("\"\0", 2)); odd != std::string::npos)
            refuse_formula(definition, odd, "a formula holds numbers and names, and no texts");
        try {
            teach(parser);
            parser.SetExpr(with_tidy_calls(text));
            for (const auto& [name, unused] : mu::varmap_type(parser.GetUsedVar())) {
                const std::optional<std::size_t> own = find_name(name, defined);
                try {
                    variables.push_back({.place = own ? *own : lookup(name), .is_defined = own.has_value()});
                } catch (const InputError& fault) {
                    refuse_formula(definition, place_of_word(text, name), fault.what());
                }
                parser.DefineVar(name, &variables.back().value);
            }
            static_cast<void>(parser.Eval());
        } catch (const mu::ParserError& error) {
            const std::size_t byte =
                error.GetPos() < 0 ? text.size() : std::min<std::size_t>(error.GetPos(), text.size());
            refuse_formula(definition, byte, problem_of(error, text, byte));
        }
        if (parser.GetNumResults() != 1)
            refuse_formula(definition, text.rfind(','),
                           "a comma only parts the values of a function; write 1.5, not 1,5");
    }
};

struct Formulas::Program {
    std::deque<Formula> formulas;    ///< by definition
    std::vector<std::size_t> order;  ///< each after those that it uses
    std::mutex mutex;                ///< a formula takes well under a microsecond, so threads seldom meet here
};

std::string fault_of_name(const std::string& name) {
    if (name.empty() || name.size() > kLongestName || name.find_first_not_of(name_letters()) != std::string::npos ||
        (name[0] >= '0' && name[0] <= '9') || printable(name) != name) {
        return fmt::format("a name has 1 to {} letters, digits and underscores, and starts with no digit",
                           kLongestName);
    }
    return find_name(name, kFunctions) ? "that is the name of a function; choose another" : "";
}

Formulas::Formulas(std::span<const Definition> definitions, const Lookup& lookup)
    : program_(std::make_shared<Program>()) {
    const std::vector<std::string> defined = names_of(definitions);
    for (const Definition& definition : definitions) program_->formulas.emplace_back(definition, defined, lookup);

    enum class State { waiting, open, done };
    std::vector<State> states(definitions.size(), State::waiting);
    const std::function<void(std::size_t)> schedule = [&](std::size_t place) {
        if (states[place] == State::done) return;
        if (std::exchange(states[place], State::open) == State::open)
            throw InputError(fmt::format("define.{}: it is defined by way of itself", printable(defined[place])));
        for (const Formula::Variable& variable : program_->formulas[place].variables) {
            if (variable.is_defined) schedule(variable.place);
        }
        states[place] = State::done;
        program_->order.push_back(place);
    };
    for (std::size_t place = 0; place < definitions.size(); ++place) schedule(place);
}

Formulas::Formulas(std::span<const Definition> definitions, const std::vector<std::string>& statistics)
    : Formulas(definitions, [&](const std::string& name) { return place_of("statistic", name, statistics); }) {}

std::vector<double> Formulas::values(std::span<const double> inputs) const {
    std::vector<double> values(program_->order.size());
    if (values.empty()) return values;
    const std::scoped_lock lock(program_->mutex);
    for (const std::size_t place : program_->order) {
        Formula& formula = program_->formulas[place];
        for (auto& [value, from, is_defined] : formula.variables) value = is_defined ? values[from] : inputs[from];
        values[place] = tamed(formula.parser.Eval());
    }
    return values;
}

}  // namespace troupe
