#include "experiments/levels/experiment.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/levels/automata/space.hpp"
#include "experiments/levels/collection.hpp"
#include "experiments/levels/gallery.hpp"
#include "experiments/levels/parameters/space.hpp"
#include "experiments/levels/settings.hpp"
#include "experiments/levels/tiles/space.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/formulas.hpp"
#include "experiments/search/plan_json.hpp"

namespace troupe::levels {
namespace {

constexpr std::uint64_t kUsualBudget = 5000;
constexpr const char* kConstrained = "constrained";
/// What the solver and the planner may take for each game of the budget, or of the usual one if that is larger.
/// It makes a usual search about a minute and a half of CPU time, however hard its levels are to solve.
constexpr double kStepsAGame = 28'000;

/// What a search must know of a trial follows the trial's own statistics.
enum Bookkeeping : std::size_t { kViolation, kGamesPlayed, kWinSeed, kSteps };

struct Retest {
    std::set<std::uint64_t> unproved;  ///< elites
};

/// One evaluation is one trial. In place of visits to tiles, its result has the actions of its win.
class TrialEvaluator final : public Evaluator {
public:
    TrialEvaluator(const LevelSpace& space, const Plan& plan, const std::optional<Retest>& retest)
        : space_(space),
          retest_(retest),
          names_(space.outline().statistics),
          own_(std::ssize(names_)),
          formulas_(plan.define, names_) {
        for (const Definition& definition : plan.define) names_.push_back(definition.name);
        const std::vector<std::string> more = retest
                                                  ? std::vector<std::string>{"other_wins", "sound", "proof_wins"}
                                                  : std::vector<std::string>{"violation", "games", "win_seed", "steps"};
        names_.insert(names_.end(), more.begin(), more.end());
    }

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return names_; }

    [[nodiscard]] Result evaluate(const Job& job, std::uint64_t game) const override {
        auto [values, violation, games, steps, win] =
            space_.try_out(job.genome, derive(job.run_seed, game), retest_.has_value());
        const std::vector<double> defined = formulas_.values(values);
        values.insert(values.begin() + own_, defined.begin(), defined.end());
        if (retest_) {
            values.push_back(violation > 0 ? 0 : 100);
            values.push_back(retest_->unproved.contains(job.candidate) ? 0 : 100);
            return {.statistics = std::move(values)};
        }
        values.insert(values.end(), {violation, static_cast<double>(games), static_cast<double>(win.seed),
                                     static_cast<double>(steps)});
        // A tally keeps no recording, and solving every elite again would take as long as a small search.
        return {.statistics = std::move(values), .visits = violation > 0 ? Visits() : Visits(win.actions)};
    }

private:
    const LevelSpace& space_;
    std::optional<Retest> retest_;
    std::vector<std::string> names_;
    std::ptrdiff_t own_;  ///< how many statistics the space has
    Formulas formulas_;
};

/// What the config leaves open comes from the space, where the two agree.
Feature with_usual_cells(Feature feature, const std::vector<Feature>& ranges) {
    const auto usual = std::ranges::find(ranges, feature.name, &Feature::name);
    if (usual == ranges.end() || is_complete(feature) || feature.bucket) return feature;
    const double min = feature.min.value_or(*usual->min);
    const double max = feature.max.value_or(*usual->max);
    if (min >= max) return feature;
    if (feature == Feature{.name = feature.name}) return *usual;
    constexpr std::int64_t kBins = 10;
    return {feature.name, min, max, std::nullopt, feature.bins.value_or(kBins), usual->logarithmic && min > 0};
}

class LevelSearch final : public Experiment {
public:
    LevelSearch(std::unique_ptr<LevelSpace> space, const JsonField& config, std::optional<Seed> seed,
                const std::optional<Retest>& retest, const std::optional<JsonField>& earlier = std::nullopt)
        : space_(std::move(space)),
          outline_(space_->outline()),
          plan_(plan_of({config, earlier}, seed)),
          evaluator_(config.blame([&] { return TrialEvaluator(*space_, plan_, retest); })) {}

    /// A search needs them first. Playing its games does not.
    void find_starts(const JsonField& config, const Means& means) {
        starts_ = config.blame([&] { return space_->starts(streams(), means); });
    }

    [[nodiscard]] Roster blank() const override {
        return planned({.collective = "gallery",
                        .subject = outline_.subject,
                        .genes = outline_.genes,
                        .statistics = outline_.statistics,
                        .texts = outline_.has_own_games ? std::vector<std::string>{"level", "proof", kOwnGame}
                                                        : std::vector<std::string>{"level", "proof"}},
                       plan_);
    }
    [[nodiscard]] const Plan& plan() const override { return plan_; }
    [[nodiscard]] const Evaluator& evaluator() const override { return evaluator_; }
    [[nodiscard]] std::uint64_t planned_games() const override { return plan_.search.budget.value(); }
    [[nodiscard]] std::optional<double> known_worst(const Goal& goal) const override {
        return goal == usual_goal().goal ? std::optional(outline_.worst_fitness) : std::nullopt;
    }
    [[nodiscard]] std::uint64_t games_at_once() const override { return outline_.games_a_trial; }

    [[nodiscard]] std::vector<std::string> diagnosis(const Roster& found) const override {
        if (!found.elites.empty()) return Experiment::diagnosis(found);
        const std::string more = outline_.counts_steps
                                     ? fmt::format(". Only a budget above {} gives the solver more steps",
                                                   std::max(planned_games(), kUsualBudget))
                                     : "";
        return {"the search found nothing; " + outline_.advice + more};
    }
    [[nodiscard]] std::uint64_t games_in(const Job& /*job*/, const Tally& tally) const override {
        return whole(tally, kGamesPlayed);
    }
    [[nodiscard]] double work_in(const Tally& tally) const override {
        if (!outline_.counts_steps) return 0;
        return static_cast<double>(whole(tally, kSteps)) / kStepsAGame /
               static_cast<double>(std::max(planned_games(), kUsualBudget));
    }

    [[nodiscard]] Problem problem() const override {
        qd::GenomeSpace space = space_->real_genes();
        space.landmarks = starts_;
        space.mutate = [this](Genome genome, Random& rolls) { return space_->mutated(std::move(genome), rolls); };
        return {.space = std::move(space),
                .budget = {.games = planned_games(), .each = outline_.games_a_trial, .cost = shown() + kGamesPlayed},
                .own_algorithm = kConstrained,
                .own_batch = 32,
                .violation = shown() + kViolation};
    }

    void describe(Elite& elite, const Tally& tally) const override {
        Recording win{.seed = whole(tally, kWinSeed)};
        for (const std::uint64_t action : tally.visits().dense()) win.actions.push_back(static_cast<Action>(action));
        elite.texts = {{"level", space_->text(elite.genome)}, {"proof", space_->proof(elite.genome, streams(), win)}};
        if (outline_.has_own_games) elite.texts[kOwnGame] = space_->own_game(elite.genome);
        elite.genome = space_->shown(elite.genome);
        elite.games = whole(tally, kGamesPlayed);
        elite.stats.resize(shown());
    }
    [[nodiscard]] Genome genome_of(const Elite& elite) const override {
        return space_->genome_of(elite.genome, elite.texts.at("level"));
    }

    [[nodiscard]] Json config(const Roster& roster) const override {
        Json json = {{"kind", "levels"}};
        json.update(space_->config());
        Plan complete = plan_;
        take_cells(complete, roster);
        write_plan(json, complete, std::array{usual_goal()});
        if (plan_.fitness == std::vector{usual_goal().goal}) json.erase("fitness");
        return json;
    }
    [[nodiscard]] Json inputs() const override {
        Json json = {{"game", source_json(space_->game())}};
        json.update(space_->inputs());
        return json;
    }

private:
    [[nodiscard]] Seed streams() const { return derive(plan_.seed, 0); }  // those of a job's game 0
    /// How many statistics come before the Bookkeeping.
    [[nodiscard]] std::size_t shown() const { return outline_.statistics.size() + plan_.define.size(); }
    [[nodiscard]] NamedGoal usual_goal() const { return {outline_.fitness, {outline_.fitness, outline_.minimise}}; }

    [[nodiscard]] std::uint64_t whole(const Tally& tally, Bookkeeping which) const {
        return static_cast<std::uint64_t>(tally.mean(shown() + which));
    }

    [[nodiscard]] Plan plan_of(const Settings& settings, std::optional<Seed> seed) const {
        const JsonField& config = settings.config;
        std::vector<Feature> ranges = outline_.ranges;
        Plan plan{.features = {ranges[0], ranges[1]}, .fitness = {usual_goal().goal}, .search = {.random = 0}};
        if (const std::vector<Feature> before = features_before(settings); !before.empty()) {
            plan.features = before;
            ranges.insert(ranges.begin(), before.begin(), before.end());
        }
        std::vector<std::string> taken = outline_.statistics;
        taken.insert(taken.end(), outline_.genes.begin(), outline_.genes.end());
        taken.insert(taken.end(), {"other_wins", "sound", "proof_wins", "violation", "games", "win_seed", "steps"});
        plan.define = read_definitions(config, taken);
        read_plan(config, plan, outline_.statistics, std::array{usual_goal()});
        for (Feature& feature : plan.features) feature = with_usual_cells(feature, ranges);
        plan.seed = seed.value_or(plan.seed);
        plan.search = search_of(config, plan.search);
        return plan;
    }

    /// The map that the run began with. Another search's is passed over here, and the checkpoint refuses the change.
    [[nodiscard]] std::vector<Feature> features_before(const Settings& settings) const {
        if (!settings.earlier) return {};
        const JsonField list = settings.earlier->at("features");
        for (const JsonField& item : list.items(1, kMostCandidates)) {
            if (!find_name(item.at("name").text(), outline_.statistics)) return {};
        }
        return read_features(list, outline_.statistics);
    }

    /// `auto` and `map-elites` mean the one constrained search. A number of candidates becomes their games at most.
    [[nodiscard]] SearchConfig search_of(const JsonField& config, SearchConfig search) const {
        const std::optional<JsonField> field = config.find("search");
        const std::uint64_t candidates = 1 + search.random + search.iterations;
        const std::uint64_t budget = search.budget.value_or(
            field && field->find("iterations") ? candidates * outline_.games_a_trial : kUsualBudget);
        if (field && budget < outline_.games_a_trial)
            field->refuse(fmt::format("the budget must cover one level's {} games", outline_.games_a_trial));
        const bool has_real_genes = !space_->real_genes().lower.empty();
        const bool is_own = search.algorithm == kConstrained && field.value().keys().size() == (search.budget ? 2 : 1);
        if (!search.tuning || (is_own && !has_real_genes)) return {.budget = budget};
        if (!has_real_genes) {
            field.value_or(config).refuse(
                fmt::format("{} varies real numbers, and these levels are edited in their own way; only a 'generator' "
                            "has such genes",
                            in_quotes(search.algorithm)));
        }
        if (search.races()) field.value().refuse("a level is judged once, so it needs \"sampling\": \"fixed\"");
        search.budget = budget;
        return search;
    }

    std::unique_ptr<LevelSpace> space_;
    Outline outline_;
    Plan plan_;
    TrialEvaluator evaluator_;
    std::vector<Genome> starts_;
};

/// The elites whose proofs do not win.
std::set<std::uint64_t> unproved_in(const Collection& collection, const Means& means) {
    std::set<std::uint64_t> ids;
    for (const Elite& elite : collection.roster.elites) {
        const std::string fault = fault_of(game_of(collection, elite), elite, means);
        if (fault.empty()) continue;
        means.watcher.warn(fmt::format("elite {}: {}", elite.id, fault));
        ids.insert(elite.id);
    }
    return ids;
}

std::unique_ptr<LevelSpace> stored_space(const JsonField& stored, const Means& means) {
    if (stored.at("config").find("automata")) return automata::from_archive(stored, means);
    return stored.find("generator") ? parameters::from_archive(stored, means) : tiles::from_archive(stored, means);
}

std::unique_ptr<Experiment> search_for(const Settings& settings, const std::filesystem::path& folder,
                                       std::optional<Seed> seed, const Means& means) {
    const JsonField& config = settings.config;
    std::unique_ptr<LevelSpace> space = config.find("automata") ? automata::from_config(settings, folder, means)
                                        : parameters::is_asked_for(config)
                                            ? parameters::from_config(config, folder, means)
                                            : tiles::from_config(settings, folder, means);
    auto search = std::make_unique<LevelSearch>(std::move(space), config, seed, std::nullopt, settings.earlier);
    search->find_starts(config, means);
    return search;
}

std::unique_ptr<Experiment> from_config(const JsonField& config, const std::filesystem::path& folder,
                                        std::optional<Seed> seed, const Means& means) {
    return search_for({config}, folder, seed, means);
}

std::unique_ptr<Experiment> from_checkpoint(const JsonField& config, const std::filesystem::path& folder,
                                            std::optional<Seed> seed, const JsonField& earlier, const Means& means) {
    // The checkpoint of another kind of search has no defaults to give, and will be refused.
    return search_for({config, kind_of_config(earlier) == kKind.name ? std::optional(earlier) : std::nullopt}, folder,
                      seed, means);
}

std::unique_ptr<Experiment> from_brief(const JsonField& stored, const Means& means) {
    return std::make_unique<LevelSearch>(stored_space(stored, means), stored.at("config"), std::nullopt, std::nullopt);
}

/// It warns of each elite whose proof does not win.
std::unique_ptr<Experiment> from_archive(const JsonField& archive, const VerifyRequest& /*request*/,
                                         const Means& means) {
    std::unique_ptr<LevelSpace> space = stored_space(archive, means);
    return std::make_unique<LevelSearch>(std::move(space), archive.at("config"), std::nullopt,
                                         Retest{unproved_in(read_collection(archive), means)});
}

}  // namespace

const Kind kKind{"levels", from_config, from_brief, from_archive, read_roster, from_checkpoint};

}  // namespace troupe::levels
