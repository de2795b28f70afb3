#include "experiments/levels/export.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/inspection_json.hpp"

namespace troupe::cli {
namespace {

struct ExportOptions {
    std::string archive;
    authors::GameChoice chosen;
    Query query;
    std::string out;
    bool overwrite = false;
    bool json = false;
};

void declare_export(Flags& flags, ExportOptions& options) {
    flags.archive(options.archive);
    flags.text("--out", "PATH", options.out, "The file for a team, or the folder for levels").required();
    flags.toggle("--overwrite", options.overwrite, "Replace the files that are in the way");
    flags.text("--where", "LIST", options.query.where, "Only the levels that meet conditions, as in 'ticks>=100'");
    flags.text("--sort", "NAME", options.query.sort, "Number the levels from the highest of a statistic or a gene");
    flags.toggle("--reverse", options.query.reverse, "Number them in the opposite order");
    flags.whole<std::size_t>("--pick", options.query.pick, 1, kMostCandidates,
                             "Only N levels: evenly spaced along --sort, or else the most different");
    flags.game_choice(options.chosen);
}

void export_levels(const detail::JsonField& root, const ExportOptions& options) {
    if (options.chosen.game || options.chosen.level) {
        root.refuse("--game and --level are for files in the authors' formats");
    }
    const Means means{.overwrite = options.overwrite, .watcher = console_watcher()};
    const auto exported = levels::export_levels(levels::read_collection(root), options.query, options.out, means);
    print(options.json ? levels::exported_json(exported) : levels::exported_text(exported));
}

void export_team(const detail::JsonField& root, const ExportOptions& options) {
    const Team found = detail::open_team(root, options.archive, options.chosen);
    if (const Query& query = options.query; query.where || query.sort || query.reverse || query.pick) {
        root.refuse("a team is exported whole: --where, --sort, --reverse and --pick are for levels");
    }
    authors::export_result(found, options.archive, options.out, options.overwrite);
    print(options.json ? export_json(found, options.out) : "The team is in " + printable(options.out) + '\n');
}

void do_export(const ExportOptions& options) {
    const detail::JsonField root = detail::read_archive_json(options.archive);
    (levels::holds_levels(root) ? export_levels : export_team)(root, options);
}

}  // namespace

Command export_command() {
    return make_command("export", "Write levels as files, or a team in the format of the paper's authors",
                        declare_export, do_export);
}

}  // namespace troupe::cli
