#pragma once

#include <string_view>
#include <vector>

#include "games/vgdl/text/detail/reporter.hpp"

/// The syntax of a game file. Nothing here knows a class, an effect or a parameter by name.
namespace troupe::vgdl::detail {

struct Parameter {
    std::string_view name;
    std::string_view value;
    int line = 0;
    bool used = false;  ///< some class or effect has taken it
};

/// A line of the form `subjects > word parameters`, or some of that.
struct Statement {
    int line = 0;
    std::vector<std::string_view> subjects;
    std::string_view word;  ///< the class, effect or termination; a sprite may have none
    std::vector<Parameter> parameters;
};

inline constexpr int kNoParent = -1;

/// A line of the SpriteSet. It has one subject.
struct Declaration : Statement {
    std::string_view indent;
    int parent = kNoParent;  ///< an earlier declaration
};

struct MappingLine {
    int line = 0;
    std::string_view letter;
    std::vector<std::string_view> names;
};

struct Outline {
    Statement heading;
    std::vector<Declaration> sprites;
    std::vector<MappingLine> mappings;
    std::vector<Statement> rules;  ///< each has a word, and at least two subjects
    std::vector<Statement> endings;
};

/// Sections are known by their names, so indentation matters only among sprites. The result points into `text`.
[[nodiscard]] Outline read_outline(std::string_view text, Reporter& report);

}  // namespace troupe::vgdl::detail
