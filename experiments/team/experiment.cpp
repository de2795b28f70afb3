#include "experiments/team/experiment.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/evaluator.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/search/weights.hpp"
#include "experiments/team/definitions.hpp"
#include "experiments/team/diagnosis.hpp"
#include "experiments/team/levels.hpp"

namespace troupe::teams {
namespace {

/// Those that the config names, or else all that have a goal on the levels.
std::vector<std::string> enabled_behaviours(const TeamConfig& config, std::span<const LoadedGame> levels,
                                            const Watcher& watcher) {
    std::vector<std::string> with_goal;
    const std::vector<std::string> all = names_of(levels[0].behaviours);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (std::ranges::any_of(levels, [&](const LoadedGame& level) { return level.behaviours[i].has_goal; })) {
            with_goal.push_back(all[i]);
        } else if (find_name(all[i], config.behaviours)) {
            watcher.warn(fmt::format("the behaviour {} has nothing to want in this game", in_quotes(all[i])));
        }
    }
    if (!config.behaviours.empty()) return config.behaviours;
    return with_goal.empty() ? all : with_goal;
}

/// With all that the config leaves open settled, but for its features.
Team blank_team(TeamConfig config, std::span<const LoadedGame> levels, const Watcher& watcher) {
    config.behaviours = enabled_behaviours(config, levels, watcher);
    if (config.search.races() && !config.search.budget)
        config.search.budget = planned_games(config, config.behaviours.size());

    Team team{config, names_of(levels[0].behaviours), levels[0].sources.game.text};
    for (const LoadedGame& level : levels)
        team.levels.push_back({level.sources.level.text, level.info.width, level.info.height});
    team.roster = blank_roster(config, levels[0].statistics);
    return team;
}

class TeamSearch final : public Experiment {
public:
    TeamSearch(std::vector<LoadedGame> levels, const TeamConfig& config, const Means& means)
        : team_(blank_team(config, levels, means.watcher)),
          levels_(with_definitions(std::move(levels), config.define)),
          evaluator_(levels_, config.agent, team_.roster.genes),
          posed_(config_json(config)) {
        // A checkpoint knows statistics only by their places.
        if (means.catalogue->has_own_team()) posed_["statistics"] = team_.roster.statistics;
    }

    [[nodiscard]] Roster blank() const override { return team_.roster; }
    [[nodiscard]] const Evaluator& evaluator() const override { return evaluator_; }
    [[nodiscard]] std::uint64_t round() const override { return levels_.size(); }

    [[nodiscard]] std::uint64_t planned_games() const override {
        return teams::planned_games(config_, config_.behaviours.size());
    }

    [[nodiscard]] const Plan& plan() const override { return config_; }
    [[nodiscard]] bool may_change_unseen() const override { return levels_[0].audit && levels_[0].repeats(); }

    [[nodiscard]] std::optional<double> known_worst(const Goal& goal) const override {
        if (goal.statistic != kFitnessStatistic) return std::nullopt;
        int last_tick = 0;
        for (const LoadedGame& level : levels_) last_tick = std::max(last_tick, level.info.last_tick);
        return goal.minimise ? last_tick : 0;
    }

    [[nodiscard]] Problem problem() const override {
        const std::uint64_t planned = planned_games();
        const std::size_t weights = config_.behaviours.size();
        const std::uint64_t starts = weights + config_.search.random;
        if (config_.search.is_published() && planned < starts * config_.games) {
            throw InputError(
                fmt::format("search.budget: the first {} candidates alone take {} games; raise it, or lower 'games' or "
                            "'search.random'",
                            starts, starts * config_.games));
        }
        return {.space = weight_space(weights, team_.roster.genes.size() - weights, config_.genome == GenomeKind::wide),
                .budget = {.games = planned, .each = config_.games, .round = levels_.size()},
                .own_algorithm = config_.search.is_published() ? "weight-map-elites" : kAuto};
    }

    /// With room for all that any of the levels allows.
    [[nodiscard]] Feature settled(const Feature& feature, std::span<const Summary> seen) const override {
        std::vector<Feature> options;
        for (const LoadedGame& level : levels_) options.push_back(completed(feature, level.info, seen));
        return std::ranges::max(options, {}, &Feature::max);
    }

    void describe(Elite& elite, const Tally& tally) const override { elite.heat_maps = evaluator_.heat_maps(tally); }
    [[nodiscard]] std::vector<std::string> diagnosis(const Roster& found) const override {
        std::vector<std::string> warnings = Experiment::diagnosis(found);
        std::ranges::move(diagnose(found), std::back_inserter(warnings));
        return warnings;
    }

    [[nodiscard]] Json config(const Roster& roster) const override {
        TeamConfig complete = config_;
        take_cells(complete, roster);
        return config_json(complete);
    }

    [[nodiscard]] Json names() const override { return names_json(team_); }
    [[nodiscard]] Json inputs() const override { return inputs_json(team_); }

    [[nodiscard]] RunIdentity identity() const override {
        RunIdentity identity{compact(posed_), team_.game_text};
        for (const TeamLevel& level : team_.levels) identity.levels.push_back(level.text);
        return identity;
    }

private:
    Team team_;
    std::vector<LoadedGame> levels_;
    const TeamConfig& config_ = team_.config;
    AgentEvaluator evaluator_;
    Json posed_;  ///< the config as it was given
};

/// Without a budget, `auto` gets as many games as the paper's Zelda search would, with that many for each candidate.
constexpr std::uint64_t kUsualCandidates = 140;

/// Makes what the config leaves open suit a game whose steps are dear.
void economise(TeamConfig& config, const JsonField& root, const Thrift& thrift) {
    constexpr double kUsualCpuSeconds = 1200, kFewestGames = 4;
    const std::optional<JsonField> agent = root.find("agent");
    config.agent = suited(config.agent, {!agent || !agent->find("type"), !agent || !agent->find("iterations")}, thrift);
    // Few games tell only agents apart that differ much.
    if (!root.find("genome")) config.genome = GenomeKind::wide;
    if (root.find("games")) return;
    const double games = std::max(kFewestGames, kUsualCpuSeconds / kUsualCandidates / thrift.game_seconds);
    config.games =
        std::min(config.games, std::max<std::uint64_t>(static_cast<std::uint64_t>(games), config.levels.size()));
}

std::unique_ptr<Experiment> from_config(const JsonField& root, const std::filesystem::path& folder,
                                        std::optional<Seed> seed, const Means& means) {
    const Catalogue& known = *means.catalogue;
    TeamConfig config = read_team_config(root, {known.behaviours, known.statistics});
    config.seed = seed.value_or(config.seed);

    check_planned_games(root, planned_games(config, config.behaviours.size()));  // before the game is compiled

    const Source game = root.at("game").blame([&] { return find_game(config.game, folder, known.games); });
    const JsonField named = root.find("levels") ? root.at("levels") : root.at("level");
    std::vector<GameSources> sources;
    for (const std::string& level : config.levels)
        sources.push_back({game, named.blame([&] { return find_level(config.game, level, folder, known.games); })});

    const std::uint64_t most_games =
        planned_games(config, (config.behaviours.empty() ? known.behaviours : config.behaviours).size());
    return root.blame([&] {
        std::vector<LoadedGame> levels = load_games(sources, means, purpose_of(config, most_games));
        if (levels[0].thrift) economise(config, root, *levels[0].thrift);
        return search_on(std::move(levels), config, means);
    });
}

std::unique_ptr<Experiment> from_brief(const JsonField& brief, const Means& means) {
    const Team team = read_team_inputs(brief);
    return search_on(load_levels(team, planned_games(team.config, team.config.behaviours.size()), means), team.config,
                     means);
}

std::unique_ptr<Experiment> from_archive(const JsonField& archive, const VerifyRequest& request, const Means& means) {
    const Team team = read_playable_team(archive, *means.catalogue);
    return search_on(load_levels(team, request.games * team.roster.elites.size(), means), team.config,
                     means.for_a_look());
}

}  // namespace

const Kind kKind{"team", from_config, from_brief, from_archive,
                 [](const JsonField& archive) { return read_team(archive).roster; }};

std::uint64_t planned_games(const TeamConfig& config, std::size_t behaviours) {
    const SearchConfig& search = config.search;
    if (search.races()) {
        const std::uint64_t budget = search.budget.value_or(kUsualCandidates * config.games);
        return budget - budget % config.levels.size();
    }
    return config.games *
           (search.budget ? *search.budget / config.games : behaviours + search.random + search.iterations);
}

std::unique_ptr<Experiment> search_on(std::vector<LoadedGame> levels, const TeamConfig& config, const Means& means) {
    return std::make_unique<TeamSearch>(std::move(levels), config, means);
}

}  // namespace troupe::teams
