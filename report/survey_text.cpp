#include "report/survey_text.hpp"

#include <fmt/core.h>

#include "core/names.hpp"
#include "core/text.hpp"
#include "experiments/search/roster.hpp"
#include "report/table.hpp"
#include "report/words.hpp"

namespace troupe::report {

std::string survey_text(const explorer::Survey& survey, const std::filesystem::path& folder) {
    std::vector<Row> rows{{"explorer", "coverage %", "inspection %", "seen %", "novelty", "t90 s", "distance"}};
    for (const explorer::Surveyor& surveyor : survey.explorers) {
        Row& row = rows.emplace_back(Row{surveyor.who.name});
        for (const char* statistic : {"coverage", "inspection", "seen", "novelty", "t90", "distance"}) {
            row.push_back(figure(surveyor.stats[place_of("statistic", statistic, survey.statistics)].mean));
        }
    }
    const terrain::Layout& layout = survey.layout;
    return fmt::format(
        "{}: {} by {} units. Means over {}, {} s from each:\n\n{}\n"
        "Objects: {}, of which nobody saw {}, and {} more were seen but not visited.\n"
        "Ground:  {:.1f}% can be reached, {:.1f}% is cut off from every spawn, and {:.1f}% is too steep or blocked.\n"
        "Page:    {}\n",
        printable(layout.name), layout.width, layout.depth, counted(layout.spawns.size(), "spawn"),
        survey.settings.seconds, table(rows, true), layout.objects.size(), survey.unseen.size(),
        survey.unvisited.size(), percent_of(survey, explorer::Footing::reachable),
        percent_of(survey, explorer::Footing::cut_off), percent_of(survey, explorer::Footing::unwalkable),
        printable((folder / "report.html").string()));
}

}  // namespace troupe::report
