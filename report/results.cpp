#include "report/results.hpp"

#include <algorithm>
#include <iterator>

#include "games/remote/game_file.hpp"
#include "playtest/file.hpp"
#include "report/explorers_page.hpp"
#include "report/external_page.hpp"
#include "report/gallery_page.hpp"
#include "report/map_svg.hpp"
#include "report/pictures.hpp"
#include "report/playtest_files.hpp"
#include "report/shared_names.hpp"
#include "report/survey_page.hpp"
#include "report/team_page.hpp"

namespace troupe::report {
namespace {

using Documents = std::vector<Document>;

constexpr const char* kPage = "report.html";
constexpr const char* kMap = "map.svg";

/// Makes the documents of each kind of content.
struct Reporter {
    const Display& display;
    bool svg;

    [[nodiscard]] Documents of_search(std::string page, std::string mark, const Roster& roster,
                                      const std::string& subject) const {
        Documents documents{{kPage, std::move(page), std::move(mark)}};
        if (svg) documents.push_back({kMap, map_svg(roster, subject, display.axes)});
        return documents;
    }

    Documents operator()(const TeamDisplay& shown) const {
        const auto& [team, showcase, program, holds_game, only] = shown;
        const TeamFile file{display.file.filename().string(), holds_game, program,
                            remote::is_game_file({"", team.game_text})};
        Documents documents =
            of_search(team_html(team, showcase, file), search_mark(team), team.roster, shared_subject(team.config));
        documents.front().is_makeshift = showcase.facts.empty();
        for (const Elite& elite : team.roster.elites) {
            if (svg && only.value_or(elite.id) == elite.id)
                std::ranges::move(elite_pictures(team, showcase, elite), std::back_inserter(documents));
        }
        return documents;
    }

    Documents operator()(const explorer::Showcase& shown) const {
        return of_search(explorers_html(shown), expedition_mark(shown.expedition), shown.expedition.roster,
                         shared_name(shown.expedition.roster.subject));
    }

    Documents operator()(const levels::Gallery& shown) const {
        Documents documents =
            of_search(gallery_html(shown, display.file.filename().string()), gallery_mark(shown.collection),
                      shown.collection.roster, shared_subject(shown.collection));
        documents.front().is_makeshift = shown.originals.size() < shown.collection.originals.size();
        return documents;
    }

    Documents operator()(const ExternalDisplay& shown) const {
        return of_search(external_html(shown.config, shown.roster), external_mark(shown.config), shown.roster,
                         shared_subject(shown.config, shown.roster));
    }

    /// It has no games to show, so its map is its whole report.
    Documents operator()(const BenchmarkDisplay& shown) const { return {{kMap, measures_svg(shown.archive)}}; }

    Documents operator()(const playtest::Playtest& result) const {
        Documents documents{{kPage, playtest_html(result), std::string(playtest::kPageMark)}};
        if (svg) std::ranges::move(playtest_pictures(result), std::back_inserter(documents));
        return documents;
    }

    Documents operator()(const playtest::Campaign& campaign) const {
        return {{kPage, playtest_html(campaign), std::string(playtest::kPageMark)}};
    }

    Documents operator()(const explorer::Survey& survey) const {
        return {{kPage, survey_html(survey), std::string(kSurveyPageMark)}};
    }
};

}  // namespace

Bundle report_on(const Display& display, bool svg) {
    return {display.file, std::visit(Reporter{display, svg}, display.content)};
}

}  // namespace troupe::report
