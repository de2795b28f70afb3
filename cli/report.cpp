#include <limits>

#include "cli/commands.hpp"
#include "report/results.hpp"

namespace troupe::cli {
namespace {

struct ReportOptions {
    std::vector<std::string> files;
    DisplayRequest request;
    bool svg = false;
    std::optional<std::filesystem::path> out;
    bool json = false;
};

void declare_report(Flags& flags, ReportOptions& options) {
    DisplayRequest& request = options.request;
    flags.texts("files", "FILE", options.files, "Result files, or the folders that hold them").required();
    flags.text("--out", "DIR", options.out, "Where the reports go (default: beside each file)");
    flags.overwrite("Replace whatever files are in the way");
    const Flag svg = flags.toggle("--svg", options.svg, "Also write the map and the heat maps as SVG");
    flags.text("--axes", "LIST", request.axes, "Draw the map by other statistics, as in wins,kills:0:6:1").needs(svg);
    flags
        .whole<std::uint64_t>("--elite", request.elite, 0, std::numeric_limits<std::uint64_t>::max(),
                              "Draw the heat map of this elite only")
        .needs(svg);
    flags.game_choice(request.chosen);
    flags.threads();
    flags.engine();
}

void do_report(const ReportOptions& options, const Means& means, const Print& print) {
    std::vector<report::Bundle> bundles;
    for (const std::string& path : options.files)
        bundles.push_back(report::report_on(display_of(path, options.request, means), options.svg));
    // An outside program may have changed unseen, and an earlier page is then the only record of its games.
    for (report::Bundle& bundle : bundles) {
        if (means.own_game) bundle.documents.front().mark.clear();
    }
    const auto files = report::write_bundles(bundles, options.out, means.overwrite);
    print(options.json ? report::files_json(files) : report::files_text(files));
}

}  // namespace

Command report_command() {
    return make_command("report", "Make the page and the pictures of a result", declare_report, do_report);
}

}  // namespace troupe::cli
