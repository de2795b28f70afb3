#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/inspection_json.hpp"

namespace troupe::cli {

void export_team(const ExportOptions& options) {
    const Team found = open_team(options.archive, options.chosen);
    authors::export_result(found, options.archive, options.out, options.overwrite);
    print(options.json ? export_json(found, options.out) : "The team is in " + printable(options.out) + '\n');
}

}  // namespace troupe::cli
