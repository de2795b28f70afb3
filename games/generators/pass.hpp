#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "games/generators/canvas.hpp"

namespace troupe::generators {

/// A number that steers a pass.
struct Parameter {
    enum class Kind : std::uint8_t { real, whole, odd, flag };

    std::string name;
    Kind kind = Kind::real;
    double value = 0;  ///< the default in a PassKind; the present one in a recipe
    double least = 0;
    double most = 0;
    double search_least = 0;  ///< the range that a search varies it over; empty if it stays fixed
    double search_most = 0;

    [[nodiscard]] bool is_searched() const { return search_least < search_most; }

    friend bool operator==(const Parameter&, const Parameter&) = default;
};

/// A piece of a level as text, such as a room's interior. Its pass says what the characters mean.
struct Template {
    std::string name;
    std::vector<std::string> rows;  ///< of equal length
    double weight = 1;

    friend bool operator==(const Template&, const Template&) = default;
};

/// One step of a recipe: a kind of pass, and its settings.
struct Pass {
    std::string kind;
    std::string name;  ///< unique in the recipe; it names the pass's parameters and picks its random stream
    std::vector<Parameter> parameters;
    std::vector<Template> templates;
    void (*run)(Canvas& canvas, const Pass& pass, Random& random) = nullptr;  ///< its kind's

    /// These throw std::logic_error for a parameter that the kind does not have.
    [[nodiscard]] double real(std::string_view parameter) const;
    [[nodiscard]] int whole(std::string_view parameter) const { return static_cast<int>(real(parameter)); }

    friend bool operator==(const Pass&, const Pass&) = default;
};

/// Its functions throw InputError with the cause and what to try. Their callers add the file and the pass's name.
struct PassKind {
    std::string name;
    void (*run)(Canvas& canvas, const Pass& pass, Random& random) = nullptr;
    std::vector<Parameter> parameters;
    std::vector<Template> templates;                    ///< ready-made; a recipe may add to them
    void (*check_template)(const Template&) = nullptr;  ///< null if it takes none
};

[[nodiscard]] const std::vector<PassKind>& builtin_passes();

}  // namespace troupe::generators
