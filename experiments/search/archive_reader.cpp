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

qd::Estimate read_estimate(const JsonField& field) {
    constexpr double kLargest = 1e100;
    return {field.at("mean").real(-kLargest, kLargest), field.at("variance").real(0, kLargest)};
}

std::vector<JsonField> items_of(const JsonField& root, std::string_view key) {
    const std::optional<JsonField> list = root.find(key);
    return list ? list->items(0, kMostArchiveBytes) : std::vector<JsonField>();
}

/// `ids` are those of the elites.
void read_stages(const JsonField& root, Roster& roster, std::set<std::uint64_t> ids) {
    for (const JsonField& field : items_of(root, "former_elites")) {
        Elite elite{.id = field.at("id").whole(0, kAnyWhole), .genome = field.at("genome").reals(roster.genes.size())};
        if (find_name(kLevelText, roster.texts)) elite.texts[kLevelText] = field.at(kLevelText).text();
        ids.insert(elite.id);
        roster.former.push_back(std::move(elite));
    }
    for (const JsonField& field : items_of(root, "stages")) {
        Stage stage{field.at("games").whole(0, kAnyWhole)};
        for (const JsonField& id : items_of(field, "elites")) stage.ids.push_back(id.whole(0, kAnyWhole));
        // Someone may have taken elites out by hand.
        std::erase_if(stage.ids, [&](std::uint64_t id) { return !ids.contains(id); });
        roster.stages.push_back(std::move(stage));
    }
}

Elite read_elite(const JsonField& field, const Roster& roster) {
    Elite elite{.id = field.at("id").whole(0, kAnyWhole),
                .fitness = field.at("fitness").real(),
                .objective = field.at("objective").real(),
                .games = field.at("games").whole(1, kAnyWhole)};

    const std::vector<Feature>& features = roster.features;
    const bool is_grid = roster.centroids.empty();
    const std::size_t indices = is_grid ? features.size() : 1;
    for (const JsonField& index : field.at("cell").items(indices, indices)) {
        const auto count =
            is_grid ? qd::cell_count(axis_of(features[elite.cell.size()])) : std::ssize(roster.centroids);
        elite.cell.push_back(static_cast<std::int64_t>(index.whole(0, count - 1)));
    }
    for (const Feature& feature : features) elite.features.push_back(field.at("features").at(feature.name).real());
    if (const auto confidence = field.find("confidence"); confidence && !confidence->is_null()) {
        elite.confidence = confidence->real(0, 1);
        const JsonField estimates = field.at("estimates");
        elite.beliefs = {read_estimate(estimates.at("fitness"))};
        for (const Feature& feature : features)
            elite.beliefs.push_back(read_estimate(estimates.at("features").at(feature.name)));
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
    for (const JsonField& point : items_of(root, "history")) {
        roster.history.push_back({point.at("games").whole(0, kAnyWhole), point.at("elites").whole(0, kAnyWhole),
                                  point.at("coverage").real(), point.at("qd_score").real()});
        if (const auto expected = point.find("expected")) roster.history.back().expected = expected->real();
    }
    if (const auto worst = root.find("worst")) roster.worst = worst->real();
    if (const auto shares = root.find("shares_cells")) roster.shares_cells = shares->flag();
    roster.further_goals.clear();
    for (const JsonField& goal : items_of(root, "further_fitness"))
        roster.further_goals.push_back(read_goal(goal, roster.statistics));
    for (const JsonField& centroid : items_of(root, "centroids"))
        roster.centroids.push_back(centroid.reals(roster.features.size()));

    std::set<qd::Cell> cells;
    std::set<std::uint64_t> ids;
    for (const JsonField& field : root.at("elites").items(0, kMostArchiveBytes)) {
        Elite elite = read_elite(field, roster);
        if (!cells.insert(elite.cell).second && !roster.shares_cells)
            field.at("cell").refuse("an earlier elite has the same");
        if (!ids.insert(elite.id).second) field.at("id").refuse("an earlier elite has the same");
        if (!roster.elites.empty() && elite.confidence.has_value() != roster.elites[0].confidence.has_value())
            field.refuse("either all elites have a 'confidence', or none");
        roster.elites.push_back(std::move(elite));
    }
    read_stages(root, roster, std::move(ids));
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
