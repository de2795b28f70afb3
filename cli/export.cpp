#include "experiments/levels/export.hpp"

#include "cli/commands.hpp"
#include "core/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/open.hpp"
#include "experiments/search/archive_file.hpp"
#include "report/export_text.hpp"

namespace troupe::cli {
namespace {

struct ExportOptions {
    std::string program;  ///< how the user called troupe, for the command that we suggest
    std::string archive;
    authors::GameChoice chosen;
    levels::Wish wish;
    std::string out;
    bool json = false;
};

void declare_export(Flags& flags, ExportOptions& options) {
    options.program = flags.program();
    flags.archive(options.archive);
    flags.text("--out", "PATH", options.out, "The file for a team, or the folder for levels").required();
    flags.overwrite("Replace the files that are in the way");
    flags.text("--where", "LIST", options.wish.query.where, "Only the levels that meet conditions, as in 'ticks>=100'");
    flags.text("--sort", "NAME", options.wish.query.sort,
               "Number the levels from the highest of a statistic or a gene (default: from easy to hard)");
    flags.toggle("--reverse", options.wish.query.reverse, "Number them in the opposite order");
    flags.whole<std::size_t>("--pick", options.wish.query.pick, 1, kMostCandidates,
                             "Only N levels, evenly spaced along their order");
    flags.toggle("--all", options.wish.keeps_near_copies, "Keep the levels that are near-copies of others");
    flags.game_choice(options.chosen);
}

void export_levels(const ResultFile& file, const ExportOptions& options, const Means& means, const Print& print) {
    const auto exported = levels::export_levels(levels::read_collection(file.root), options.wish, options.out, means);
    print(options.json ? report::exported_json(exported) : report::exported_text(exported, options.program));
}

void export_team(const ResultFile& file, const ExportOptions& options, const Means& means, const Print& print) {
    const Team team = read_team(file.root);
    if (const Query& query = options.wish.query;
        query.where || query.sort || query.reverse || query.pick || options.wish.keeps_near_copies) {
        file.root.refuse("a team is exported whole: --where, --sort, --reverse, --pick and --all are for levels");
    }
    authors::export_result(team, file.path, options.out, means.overwrite);
    print(options.json ? report::exported_json(team.roster, options.out)
                       : "The team is in " + printable(options.out) + '\n');
}

void do_export(const ExportOptions& options, const Means& means, const Print& print) {
    const ResultFile file = open_result(options.archive, options.chosen, means);
    (kind_of_archive(file.root) == "levels" ? export_levels : export_team)(file, options, means, print);
}

}  // namespace

Command export_command() {
    return make_command("export", "Write levels as files, or a team in the format of the paper's authors",
                        declare_export, do_export);
}

}  // namespace troupe::cli
