#include "experiments/display.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/catalogue.hpp"
#include "core/error.hpp"
#include "experiments/driver.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/other_axes.hpp"
#include "experiments/team/typical_game.hpp"
#include "playtest/file.hpp"

namespace troupe {
namespace {

namespace fs = std::filesystem;

fs::path result_file(const fs::path& path) {
    std::error_code ignored;  // reading reports it
    if (!fs::is_directory(path, ignored)) return path;
    for (const std::string_view name : kResultNames) {
        if (fs::exists(path / name, ignored)) return path / name;
    }
    throw InputError(
        fmt::format("{}: the folder holds no {}", printable(path.string()), fmt::join(kResultNames, " or ")));
}

/// Empty for a result that is no archive.
std::string kind_of_result(const JsonField& root) {
    if (!root.find("format")) root.refuse("not a result of troupe's: it has no 'format'");
    return root.at("format").text() == kArchiveFormat ? kind_of_archive(root) : "";
}

/// Takes up the request for a search's map, before anything is played.
void choose_axes(Display& display, const Roster& roster, const DisplayRequest& request) {
    display.axes = request.axes ? parse_axes(*request.axes, roster) : roster.features;
}

void show_team(Display& display, const ResultFile& file, const DisplayRequest& request, const Means& means) {
    TeamDisplay shown{.team = read_team(file.root),
                      .program = means.catalogue->program,
                      .holds_game = !file.translation,
                      .elite = request.elite};
    choose_axes(display, shown.team.roster, request);
    if (request.elite) static_cast<void>(elite_with_id(shown.team, *request.elite, shown.program));
    if (shown.team.game_text.empty())
        means.watcher.note(file.root.place() + " holds no game, so it gets no replays without --game and --level.");
    try {
        shown.showcase = make_showcase(shown.team, request.is_warned, means);
    } catch (const InputError& fault) {  // it names the game, which alone would not lead the user to this file
        file.root.refuse(fmt::format("its game cannot be loaded: {}", fault.what()));
    }
    display.content = std::move(shown);
}

void show_explorers(Display& display, const ResultFile& file, const DisplayRequest& request, const Means& means) {
    explorer::Expedition expedition = explorer::read_expedition(file.root, means.catalogue->metrics);
    choose_axes(display, expedition.roster, request);
    display.content = explorer::make_showcase(std::move(expedition), means);
}

void show_levels(Display& display, const ResultFile& file, const DisplayRequest& request, const Means& means) {
    levels::Collection collection = levels::read_collection(file.root);
    choose_axes(display, collection.roster, request);
    display.content = levels::make_gallery(std::move(collection), means);
}

void show_external(Display& display, const ResultFile& file, const DisplayRequest& request, const Means& /*means*/) {
    ExternalDisplay shown{external::read_config(file.root.at("config")), read_roster(file.root)};
    if (shown.roster.genes != names_of(shown.config.genes)) file.root.at("genes").refuse("they are not the config's");
    choose_axes(display, shown.roster, request);
    display.content = std::move(shown);
}

constexpr std::array kSearches{std::pair{"team", &show_team}, std::pair{"explorers", &show_explorers},
                               std::pair{"levels", &show_levels}, std::pair{"external", &show_external}};

/// What is no search's archive holds all that is shown of it.
void show_as_stored(Display& display, const JsonField& root, const std::string& kind) {
    const std::string format = root.at("format").text();
    if (kind == "sphere") {
        display.content = BenchmarkDisplay{root};
    } else if (format == playtest::kPlaytestFormat) {
        display.content = playtest::parse_playtest(root);
    } else if (format == playtest::kCampaignFormat || format == playtest::kBalanceFormat) {
        display.content = playtest::parse_campaign(root);
    } else if (format == explorer::kSurveyFormat) {
        display.content = explorer::read_survey(root);
    } else if (kind.empty()) {
        root.refuse(
            fmt::format("the format {} has no report; give an archive, a playtest or a survey, or try a newer troupe",
                        in_quotes(format)));
    } else {
        root.refuse(fmt::format("this troupe has no report for the kind {}; a newer one may", in_quotes(kind)));
    }
}

}  // namespace

Display display_of(const fs::path& path, const DisplayRequest& request, const Means& means) {
    const ResultFile file = open_result(result_file(path), request.chosen, means);
    const std::string kind = kind_of_result(file.root);
    const auto* const search = std::ranges::find_if(kSearches, [&](const auto& each) { return each.first == kind; });
    const bool has_map = search != kSearches.end();
    if ((request.elite && kind != "team") || (request.axes && !has_map))
        file.root.refuse(has_map ? "it holds no team, so it takes no --elite" : "it takes neither --axes nor --elite");

    Display display{.file = file.path};
    if (has_map) {
        search->second(display, file, request, means);
    } else {
        show_as_stored(display, file.root, kind);
    }
    return display;
}

ResultFile checked_result(const fs::path& path, const authors::GameChoice& chosen, const Means& means) {
    ResultFile file = open_result(result_file(path), chosen, means);
    const std::string kind = kind_of_result(file.root);
    if (std::ranges::any_of(kSearches, [&](const auto& each) { return each.first == kind; })) {
        static_cast<void>(roster_in(file.root));
    } else {
        Display unused;
        show_as_stored(unused, file.root, kind);
    }
    return file;
}

}  // namespace troupe
