#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/inspection_json.hpp"

namespace troupe::cli {
namespace {

struct ExportOptions {
    std::string archive;
    authors::GameChoice chosen;
    std::string out;
    bool overwrite = false;
    bool json = false;
};

void declare_export(Flags& flags, ExportOptions& options) {
    flags.archive(options.archive);
    flags.text("--out", "FILE", options.out, "The file to write").required();
    flags.toggle("--overwrite", options.overwrite, "Replace that file if it exists");
    flags.game_choice(options.chosen);
}

void do_export(const ExportOptions& options) {
    const Team found = open_team(options.archive, options.chosen);
    authors::export_result(found, options.archive, options.out, options.overwrite);
    print(options.json ? export_json(found, options.out) : "The team is in " + printable(options.out) + '\n');
}

}  // namespace

Command export_command() {
    return make_command("export", "Write a team as the result JSON of the paper's authors", declare_export, do_export);
}

}  // namespace troupe::cli
