#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/inspection_json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {

void team(const TeamOptions& options) {
    const Team found = open_team(options.archive, options.chosen);
    const Answer answer = ask(found, options.query);
    print(options.json ? view_json(found, answer) : report::answer_text(found, answer, terminal_columns()));
}

}  // namespace troupe::cli
