#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "experiments/team/json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {

void team(const TeamOptions& options) {
    const Team found = read_archive(options.archive);
    const Answer answer = ask(found, {.where = options.where, .sort = options.sort, .reverse = options.reverse});
    print(options.json ? answer_json(found, answer) : report::answer_text(found, answer, terminal_columns()));
}

}  // namespace troupe::cli
