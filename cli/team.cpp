#include "cli/commands.hpp"
#include "experiments/driver.hpp"
#include "experiments/open.hpp"
#include "experiments/search/query.hpp"
#include "report/search_json.hpp"
#include "report/team_text.hpp"

namespace troupe::cli {
namespace {

struct TeamOptions {
    std::string archive;
    authors::GameChoice chosen;
    Query query;
    bool json = false;
};

void declare_team(Flags& flags, TeamOptions& options) {
    flags.archive(options.archive);
    flags.text("--where", "LIST", options.query.where, "Conditions on means and genes, as in 'kills>=5,wins<10'");
    flags.text("--sort", "NAME", options.query.sort, "Highest first by a statistic or a gene; best first by fitness");
    flags.toggle("--reverse", options.query.reverse, "List in the opposite order");
    flags.text("--axes", "LIST", options.query.axes,
               "Map by other statistics, each NAME[:MIN:MAX[:BUCKET]], as in wins,kills:0:6:1");
    flags.whole<std::size_t>("--pick", options.query.pick, 1, kMostCandidates, "Only the N most different elites");
    flags.game_choice(options.chosen);
}

void do_team(const TeamOptions& options, const Means& means, const Print& print) {
    const Roster found = roster_in(open_result(options.archive, options.chosen, means).root);
    const Answer answer = ask(found, options.query);
    print(options.json ? report::view_json(found, answer) : report::answer_text(found, answer, terminal_columns()));
}

}  // namespace

Command team_command() {
    return make_command("team", "Show the elites of an archive, or pick among them", declare_team, do_team);
}

}  // namespace troupe::cli
