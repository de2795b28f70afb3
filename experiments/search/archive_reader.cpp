#include <algorithm>
#include <set>

#include <boost/algorithm/string.hpp>

#include "core/json/stored.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe {
namespace {

constexpr std::size_t kMostNames = 10'000;

Elite read_elite(const JsonField& field, const Roster& roster) {
    Elite elite{.id = field.at("id").whole(0, kAnyWhole),
                .fitness = field.at("fitness").real(),
                .objective = field.at("objective").real(),
                .games = field.at("games").whole(1, kAnyWhole)};

    const std::vector<Feature>& features = roster.features;
    const std::vector<JsonField> cell = field.at("cell").items(features.size(), features.size());
    for (std::size_t i = 0; i < features.size(); ++i) {
        elite.cell.push_back(static_cast<std::int64_t>(cell[i].whole(0, qd::cell_count(axis_of(features[i])) - 1)));
        elite.features.push_back(field.at("features").at(features[i].name).real());
    }
    for (const std::string& name : roster.genes) elite.genome.push_back(field.at("genome").at(name).real());
    elite.stats = read_stats(field.at("stats"), roster.statistics);
    for (const std::string& name : roster.texts) elite.texts[name] = field.at(name).text();
    return elite;
}

}  // namespace

void check_archive_format(const JsonField& root) {
    check_format(root, kArchiveFormat, kArchiveVersion, "an archive", "troupe run");
}

std::string kind_of_config(const JsonField& config) {
    const std::optional<JsonField> named = config.find("kind");
    return named ? boost::to_lower_copy(named->text()) : "team";
}

std::string kind_of_archive(const JsonField& root) {
    check_archive_format(root);  // a newer one may keep its config elsewhere
    return kind_of_config(root.at("config"));
}

void read_findings(const JsonField& root, Roster& roster) {
    roster.finished = root.at("finished").flag();
    roster.games_played = root.at("games_played").whole(0, kAnyWhole);
    if (const auto history = root.find("history")) {
        for (const JsonField& point : history->items(0, kMostArchiveBytes)) {
            roster.history.push_back({point.at("games").whole(0, kAnyWhole), point.at("elites").whole(0, kAnyWhole),
                                      point.at("coverage").real(), point.at("qd_score").real()});
        }
    }

    std::set<qd::Cell> cells;
    std::set<std::uint64_t> ids;
    for (const JsonField& field : root.at("elites").items(0, kMostArchiveBytes)) {
        Elite elite = read_elite(field, roster);
        if (!cells.insert(elite.cell).second) field.at("cell").refuse("an earlier elite has the same");
        if (!ids.insert(elite.id).second) field.at("id").refuse("an earlier elite has the same");
        roster.elites.push_back(std::move(elite));
    }
}

Roster read_roster(const JsonField& root) {
    check_archive_format(root);
    Roster roster{.collective = root.at("collective").text(),
                  .subject = root.at("subject").text(),
                  .genes = root.at("genes").texts(0, kMostNames),
                  .statistics = root.at("statistics").texts(1, kMostNames),
                  .texts = root.at("texts").texts(0, kMostNames)};
    const JsonField features = root.at("config").at("features");
    roster.features = read_features(features, roster.statistics);
    if (!std::ranges::all_of(roster.features, is_complete))
        features.refuse("each needs 'min', 'max', and 'bucket' or 'bins'");
    roster.fitness = roster.statistics[root.at("fitness").at("statistic").one_of("statistic", roster.statistics)];
    roster.minimise = root.at("fitness").at("minimise").flag();
    read_findings(root, roster);
    return roster;
}

}  // namespace troupe
