#include "games/vgdl/text/detail/parameters.hpp"
#include "games/vgdl/text/detail/sections.hpp"
#include "games/vgdl/text/detail/vocabulary.hpp"

namespace troupe::vgdl::detail {
namespace {

/// An Ending, with its types not yet in a list.
struct Draft : Ending {
    TypeId first = kNoType;
    TypeId second = kNoType;
    TypeId third = kNoType;
};

constexpr std::string_view kCommon = "win limit count_score";

constexpr Field<Draft> kFields[] = {
    {"win", Kind::player_flag, &Draft::win},
    {"limit", Kind::whole, &Draft::limit},
    {"count_score", Kind::flag, &Draft::count_score},
    {"stype", Kind::type, &Draft::first},
    {"stype1", Kind::type, &Draft::first},
    {"stype2", Kind::type, &Draft::second},
    {"stype3", Kind::type, &Draft::third},
    {"min", Kind::flag, &Draft::at_least},
    {"subTypesNum", Kind::whole, &Draft::subtypes},
};

}  // namespace

void read_termination_set(std::span<Statement> lines, Reading& reading) {
    Reporter& report = reading.report;
    for (Statement& statement : lines) {
        const auto test = termination_words().find(statement.word, statement.line, report);
        if (!test) report.fail(statement.line, "{}", termination_words().unknown(statement.word, report));

        const Signature signature(kCommon, terminations()[*test]);
        Draft draft;
        draft.test = *test;
        if (const auto gap = bind<Draft>(draft, kFields, signature, statement, reading)) {
            report.fail(gap->line, "{}", gap->message);
        }
        warn_of_unused(statement, signature, report);

        std::vector types{draft.first, draft.second, draft.third};
        std::erase(types, kNoType);
        draft.stypes = reading.add_list(types);
        reading.rules.endings.push_back(draft);
        reading.ending_lines.push_back(statement.line);
    }
}

}  // namespace troupe::vgdl::detail
