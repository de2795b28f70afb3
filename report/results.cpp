#include "report/results.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/detail/json_field.hpp"
#include "experiments/explorers/survey.hpp"
#include "experiments/playtest/file.hpp"
#include "experiments/search/other_axes.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/typical_game.hpp"
#include "report/explorers_page.hpp"
#include "report/external_page.hpp"
#include "report/gallery_page.hpp"
#include "report/map_svg.hpp"
#include "report/pictures.hpp"
#include "report/playtest_files.hpp"
#include "report/survey_page.hpp"
#include "report/team_page.hpp"

namespace troupe::report {
namespace {

namespace fs = std::filesystem;
using detail::JsonField;
using Documents = std::vector<Document>;

constexpr const char* kPage = "report.html";
constexpr const char* kMap = "map.svg";

/// A fault in the game's text names the game, which alone would not lead the user to this file.
Showcase showcase_for(const Team& team, const JsonField& root, const Means& means) {
    try {
        return make_showcase(team, means);
    } catch (const InputError& fault) {
        root.refuse(fmt::format("its game cannot be loaded: {}", fault.what()));
    }
}

std::vector<Feature> axes_of(const Roster& roster, const Request& request) {
    std::vector<Feature> axes = request.axes ? parse_axes(*request.axes, roster) : roster.features;
    if (axes.empty()) throw InputError("--axes: name a statistic or two");
    return axes;
}

Documents of_team(const JsonField& root, const fs::path& file, const Request& request) {
    const Team team = detail::open_team(root, file, request.chosen);
    const std::vector<Feature> axes = axes_of(team, request);
    std::span<const Elite> drawn = team.elites;
    if (request.elite) drawn = {&elite_with_id(team, *request.elite), 1};
    if (team.game_text.empty()) {
        request.means.watcher.note(printable(file.string()) +
                                   " holds no game, so it gets no replays without --game and --level.");
    }

    const Showcase showcase = showcase_for(team, root, request.means);
    const TeamFile named{.name = file.filename().string(), .holds_game = !authors::is_result(root)};
    Documents documents{{kPage, team_html(team, showcase, named), search_mark(team)}};
    if (!request.svg) return documents;
    documents.push_back({kMap, map_svg(team, axes)});
    for (const Elite& elite : drawn) {
        std::ranges::move(elite_pictures(team, showcase, elite), std::back_inserter(documents));
    }
    return documents;
}

Documents of_explorers(const JsonField& root, const fs::path& /*file*/, const Request& request) {
    const explorer::Expedition expedition = explorer::read_expedition(root);
    const std::vector<Feature> axes = axes_of(expedition.roster, request);
    Documents documents{{kPage, explorers_html(expedition), expedition_mark(expedition)}};
    if (request.svg) documents.push_back({kMap, map_svg(expedition.roster, axes)});
    return documents;
}

Documents of_external(const JsonField& root, const fs::path& /*file*/, const Request& request) {
    const Roster roster = detail::read_roster(root);
    const external::Config config = external::read_config(root.at("config"));
    if (!std::ranges::equal(roster.genes, config.genes, {}, {}, &external::Gene::name))
        root.at("genes").refuse("they are not the config's");
    const std::vector<Feature> axes = axes_of(roster, request);
    Documents documents{{kPage, external_html(config, roster), external_mark(config)}};
    if (request.svg) documents.push_back({kMap, map_svg(roster, axes)});
    return documents;
}

Documents of_levels(const JsonField& root, const fs::path& file, const Request& request) {
    const levels::Collection collection = levels::read_collection(root);
    const std::vector<Feature> axes = axes_of(collection.roster, request);
    Documents documents{
        {kPage, gallery_html(collection, file.filename().string(), request.means), gallery_mark(collection)}};
    if (request.svg) documents.push_back({kMap, map_svg(collection.roster, axes)});
    return documents;
}

/// A benchmark has no games to show, so its map is its whole report.
Documents of_sphere(const JsonField& root, const fs::path& /*file*/, const Request& /*request*/) {
    return {{kMap, measures_svg(root)}};
}

Documents of_playtest(const JsonField& root, const fs::path& /*file*/, const Request& request) {
    const playtest::Playtest result = playtest::parse_playtest(root);
    Documents documents{{kPage, playtest_html(result), std::string(playtest::kPageMark)}};
    if (request.svg) std::ranges::move(playtest_pictures(result), std::back_inserter(documents));
    return documents;
}

Documents of_survey(const JsonField& root, const fs::path& /*file*/, const Request& /*request*/) {
    return {{kPage, survey_html(explorer::read_survey(root)), std::string(kSurveyPageMark)}};
}

struct Kind {
    std::string_view format;
    std::string_view kind;  ///< of its config, for an archive; otherwise empty
    Documents (*documents)(const JsonField& root, const fs::path& file, const Request& request);
    bool takes_axes = false;
};

constexpr Kind kTeam{kArchiveFormat, "team", of_team, true};

/// Every kind of result that has a report.
constexpr std::array kKinds{
    kTeam,
    Kind{kArchiveFormat, "explorers", of_explorers, true},
    Kind{kArchiveFormat, "external", of_external, true},
    Kind{kArchiveFormat, "levels", of_levels, true},
    Kind{kArchiveFormat, "sphere", of_sphere},
    Kind{playtest::kPlaytestFormat, "", of_playtest},
    Kind{explorer::kSurveyFormat, "", of_survey},
};

/// Empty for a file that is no archive.
std::string config_kind(const JsonField& root, std::string_view format) {
    if (format != kArchiveFormat) return "";
    detail::check_archive_format(root);  // a newer one may keep its config elsewhere
    const std::optional<JsonField> named = root.at("config").find("kind");
    return named ? named->text() : std::string(kTeam.kind);
}

Kind kind_of(const JsonField& root) {
    if (authors::is_result(root)) return kTeam;
    if (!root.find("format")) root.refuse("not a result of troupe's: it has no 'format'");
    const std::string format = root.at("format").text();
    const std::string kind = config_kind(root, format);
    for (const Kind& known : kKinds) {
        if (known.format == format && boost::iequals(known.kind, kind)) return known;
    }
    if (kind.empty()) {
        root.refuse(
            fmt::format("the format {} has no report; give an archive, a playtest or a survey, or try a newer troupe",
                        in_quotes(format)));
    }
    root.refuse(fmt::format("this troupe has no report for the kind {}; a newer one may", in_quotes(kind)));
}

}  // namespace

Bundle report_on(const fs::path& path, const Request& request) {
    const fs::path file = result_file(path);
    const JsonField root = JsonField::parse(file.string(), read_file(file, kMostArchiveBytes));
    const Kind kind = kind_of(root);
    const bool asks_of_team = request.elite || request.chosen.game || request.chosen.level;
    if ((asks_of_team && kind.documents != of_team) || (request.axes && !kind.takes_axes)) {
        root.refuse(fmt::format("it holds no team, so it takes none of {}--elite, --game and --level",
                                kind.takes_axes ? "" : "--axes, "));
    }
    return {file, kind.documents(root, file, request)};
}

}  // namespace troupe::report
