#include "cli/commands.hpp"
#include "core/earlier_files.hpp"
#include "core/output_folder.hpp"
#include "report/comparison.hpp"

namespace troupe::cli {
namespace {

struct CompareOptions {
    std::vector<std::string> runs;
    std::optional<std::string> config;
    std::optional<std::filesystem::path> out;
    VerifyRequest request;
    bool json = false;
};

void declare_compare(Flags& flags, CompareOptions& options) {
    flags.texts("runs", "RUN", options.runs, "Archives, the folders of runs, or folders of those").required();
    flags.replay(options.request, options.config);
    flags.out(options.out);
    flags.overwrite("Replace whatever file is in the way");
    flags.archived_game();
    flags.threads();
    flags.engine();
}

void do_compare(const CompareOptions& options, const Means& means, const Print& print) {
    VerifyRequest request = options.request;
    if (options.config) request.config = read_source(*options.config);
    const OutputFolder folder = OutputFolder::for_results(options.out, "comparison", [&](const std::string& name) {
        return !means.overwrite && name == report::kComparisonPage &&
               !file_holds(options.out.value_or("") / name, report::kComparisonMark);
    });
    const compare::Comparison comparison = compare::compare_runs(options.runs, request, means);
    const std::filesystem::path page = folder.path() / report::kComparisonPage;
    write_if_changed(page, report::comparison_html(comparison));
    print(options.json ? report::comparison_json(comparison, page) : report::comparison_text(comparison, page));
}

}  // namespace

Command compare_command() {
    return make_command("compare", "Verify runs of several configs and seeds, and tell which searches best",
                        declare_compare, do_compare);
}

}  // namespace troupe::cli
