#include "experiments/search/loop.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/stop.hpp"
#include "core/watcher.hpp"
#include "experiments/search/chronicle.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/resolution.hpp"
#include "experiments/search/spot_check.hpp"
#include "experiments/search/strategy.hpp"
#include "qd/archives/cvt.hpp"
#include "qd/archives/grid.hpp"
#include "qd/noisy/racing.hpp"

namespace troupe {
namespace {

constexpr std::uint64_t kMostMilestones = 200;
/// The last is the end.
constexpr std::uint64_t kStages = 4;
/// Random genomes show little of how far a search will reach, and how noisy it will be there. So a racing search
/// chooses its cells again once it has played one in so many of its games.
constexpr std::uint64_t kRecutAt = 4;

qd::Criteria criteria_of(const Roster& roster) {
    const auto place = [&](const std::string& name) { return place_of("statistic", name, roster.statistics); };
    qd::Criteria criteria{.fitness = place(roster.fitness), .minimise = roster.minimise};
    for (const Feature& feature : roster.features) criteria.measures.push_back(place(feature.name));
    for (const Goal& goal : roster.further_goals)
        criteria.further_goals.push_back({place(goal.statistic), goal.minimise, goal.of_spread});
    return criteria;
}

/// A roster while it is searched for.
class Search {
public:
    Search(const Experiment& experiment, Roster& roster)
        : experiment_(experiment),
          roster_(roster),
          criteria_(criteria_of(roster)),
          strategy_(experiment, criteria_),
          chronicle_(criteria_),
          search_(strategy_.search(placeholder(), {})) {
        if (const std::optional<std::uint64_t> cells = experiment.plan().cvt_cells) {
            // The same for every seed, so that runs can be compared cell by cell.
            roster.centroids = qd::Cvt(std::vector<qd::Range>(roster.features.size()), *cells, 0).centroids();
        }
    }

    [[nodiscard]] bool overlaps() const { return search_->overlaps(); }

    /// The jobs to come after those that have been handed in.
    [[nodiscard]] std::vector<Job> ask() { return ask_beyond(untold_.jobs); }

    /// The jobs to come after those that are being played. Only for a search that overlaps.
    [[nodiscard]] std::vector<Job> ask_during(std::span<const Job> playing) {
        catch_up();
        return ask_beyond(playing);
    }

    /// A search that overlaps hears of a batch only while the next is played.
    void hand_in(PlayedBatch batch) {
        tell(std::exchange(untold_, std::move(batch)));
        if (!overlaps()) catch_up();
    }
    void catch_up() { tell(std::exchange(untold_, {})); }

    [[nodiscard]] std::uint64_t untold_games() const {
        std::uint64_t games = 0;
        for (const Job& job : untold_.jobs) games += job.games;
        return games;
    }

    /// The same jobs, as the evaluator takes them.
    [[nodiscard]] std::vector<Job> playable(std::vector<Job> jobs) const {
        for (Job& job : jobs) job.genome = strategy_.expressed(std::move(job.genome));
        return jobs;
    }

    /// In games, by whichever limit is the nearer.
    [[nodiscard]] std::uint64_t progress() const {
        const auto planned = static_cast<double>(experiment_.planned_games());
        return std::max(roster_.games_played, static_cast<std::uint64_t>(std::min(work_, 1.0) * planned));
    }

    void close() {
        if (!has_begun_ || experiment_.plan().search.algorithm == kNoveltySearch) {
            std::vector<Tally> found;
            for (const qd::Elite* elite : search_->elites()) found.push_back(elite->tally.without_visits());
            choose_cells(features_in(found));
        }
        const std::shared_ptr<const qd::Partition> cells = partition_of(roster_);
        for (const qd::Elite* candidate : search_->elites()) {
            roster_.elites.push_back(described(*candidate));
            roster_.elites.back().cell = cells->cell_of(roster_.elites.back().features);
            former_.erase(candidate->id);
        }
        std::ranges::sort(roster_.elites, [](const Elite& one, const Elite& other) {
            return std::tie(one.cell, other.objective, one.id) < std::tie(other.cell, one.objective, other.id);
        });
        for (auto& [id, elite] : former_) roster_.former.push_back(std::move(elite));
        chronicle_.close(roster_, *cells, experiment_.worst_fitness(), strategy_.locate());
    }

private:
    [[nodiscard]] std::vector<Job> ask_beyond(std::span<const Job> untold) {
        if (work_ >= 1 || roster_.games_played >= experiment_.planned_games()) return {};
        return search_->ask_beyond(untold);
    }

    void tell(const PlayedBatch& batch) {
        if (batch.jobs.empty()) return;
        chronicle_.witness(batch.jobs, batch.tallies);
        if (!std::exchange(has_begun_, true) && experiment_.plan().search.algorithm != kNoveltySearch) {
            choose_cells(features_in(batch.tallies));
            if (!roster_.first_features.empty()) roster_.features = roster_.first_features;
            search_ = strategy_.search(partition_of(roster_), batch.tallies);
        }
        search_->tell(batch.jobs, batch.tallies);

        const std::uint64_t games = roster_.games_played;
        const std::uint64_t before = progress();
        for (std::size_t i = 0; i < batch.jobs.size(); ++i) {
            roster_.games_played += experiment_.games_in(batch.jobs[i], batch.tallies[i]);
            work_ += experiment_.work_in(batch.tallies[i]);
        }
        const std::uint64_t planned = experiment_.planned_games();
        if (games * kRecutAt < planned && roster_.games_played * kRecutAt >= planned) recut();
        if (games * kMostMilestones / planned != roster_.games_played * kMostMilestones / planned)
            chronicle_.note(roster_.games_played, search_->elites());
        if (before * kStages / planned != progress() * kStages / planned && progress() < planned) note_stage();
    }

    /// Cells that serve until the first batch has been played.
    [[nodiscard]] std::shared_ptr<const qd::Partition> placeholder() const {
        return std::make_shared<qd::Grid>(std::vector<qd::Axis>(roster_.features.size(), qd::Bins{}));
    }

    [[nodiscard]] Elite described(const qd::Elite& candidate) const {
        const Tally& tally = candidate.tally;
        Elite elite{.id = candidate.id,
                    .genome = strategy_.expressed(candidate.genome),
                    .features = criteria_.measures_of(tally),
                    .fitness = tally.mean(criteria_.fitness),
                    .objective = criteria_.objective_of(tally),
                    .games = tally.games(),
                    .stats = tally.summaries()};
        experiment_.describe(elite, tally);
        return elite;
    }

    /// By feature, then by candidate.
    using Seen = std::vector<std::vector<Summary>>;

    [[nodiscard]] Seen features_in(std::span<const Tally> tallies) const {
        Seen seen;
        for (const std::size_t measure : criteria_.measures) {
            std::vector<Summary>& own = seen.emplace_back();
            for (const Tally& tally : tallies) own.push_back(tally.summary(measure));
        }
        return seen;
    }

    void choose_cells(Seen seen) {
        const std::vector<Feature>& posed = experiment_.plan().features;
        std::vector<Sighting> sightings;
        for (std::size_t i = 0; i < posed.size(); ++i) {
            roster_.features[i] = experiment_.settled(posed[i], seen[i]);
            sightings.push_back({posed[i], roster_.features[i], std::move(seen[i])});
        }
        if (const std::optional<Allowance> allowance = strategy_.allowance(); allowance && !sightings[0].seen.empty())
            roster_.features = resolved(sightings, *allowance);
    }

    void recut() {
        auto* const racing = dynamic_cast<qd::Racing*>(search_.get());
        if (racing == nullptr) return;
        Seen seen = chronicle_.believed_features(strategy_.locate());
        if (seen.empty()) return;
        const std::vector<Feature> first = roster_.features;
        choose_cells(std::move(seen));
        if (roster_.features == first) return;
        roster_.first_features = first;
        racing->recut(partition_of(roster_));
    }

    void note_stage() {
        Stage& stage = roster_.stages.emplace_back(Stage{roster_.games_played});
        for (const qd::Elite* candidate : search_->elites()) {
            stage.ids.push_back(candidate->id);
            if (former_.contains(candidate->id)) continue;
            Elite whole = described(*candidate);
            std::erase_if(whole.texts, [](const auto& text) { return text.first != kLevelText; });
            former_[whole.id] = {.id = whole.id, .genome = std::move(whole.genome), .texts = std::move(whole.texts)};
        }
    }

    const Experiment& experiment_;
    Roster& roster_;
    qd::Criteria criteria_;
    Strategy strategy_;
    Chronicle chronicle_;
    std::unique_ptr<qd::NoisySearch> search_;
    std::map<std::uint64_t, Elite> former_;
    PlayedBatch untold_;
    bool has_begun_ = false;
    double work_ = 0;  ///< the sum of Experiment::work_in()
};

/// Drops the jobs that an interruption cut short, and says whether there were any.
bool drop_unfinished(PlayedBatch& batch) {
    auto& [jobs, tallies] = batch;
    if (!tallies.empty() && tallies.back().games() < jobs[tallies.size() - 1].games) tallies.pop_back();
    const bool is_short = tallies.size() < jobs.size();
    jobs.resize(tallies.size());
    return is_short;
}

}  // namespace

Roster run_search(const Experiment& experiment, Executor& executor, const Watcher& watcher,
                  const SearchMemory& memory) {
    Roster roster = experiment.blank();
    const std::uint64_t planned = experiment.planned_games();
    Search search(experiment, roster);
    SpotCheck spot_check;
    while (const std::optional<PlayedBatch> batch = memory.recall()) {
        search.hand_in(*batch);
        if (experiment.may_change_unseen()) spot_check.consider({search.playable(batch->jobs), batch->tallies});
    }
    spot_check.play(experiment.evaluator(), executor, watcher);
    const std::uint64_t recalled = roster.games_played + search.untold_games();
    const std::string earlier = recalled > 0 ? fmt::format(", of which {} are done", recalled) : "";
    constexpr std::size_t kMostNamed = 20;
    const std::string what = roster.genes.empty() || roster.genes.size() > kMostNamed
                                 ? "a " + roster.collective
                                 : fmt::to_string(fmt::join(roster.genes, ", "));
    watcher.note(fmt::format("Evolving {} in {} games{}", what, planned, earlier));

    GameCounter counter(watcher, planned);
    const auto count = [&counter](std::size_t, std::uint64_t, const Result& result) { counter.count(result); };
    std::vector<Job> jobs = search.ask();
    while (!jobs.empty()) {
        counter.resume_from(search.progress() + search.untold_games());
        const std::vector<Job> playable = search.playable(jobs);
        std::future<std::vector<Job>> next;
        if (search.overlaps()) next = std::async(std::launch::async, [&] { return search.ask_during(jobs); });
        PlayedBatch batch{jobs, executor.tally(experiment.evaluator(), playable, count)};
        if (!drop_unfinished(batch)) memory.keep(batch);
        const bool has_next = next.valid();
        if (has_next) jobs = next.get();
        search.hand_in(std::move(batch));
        if (executor.stop().requested()) break;
        if (!has_next) jobs = search.ask();
    }
    search.catch_up();
    roster.finished = (jobs.empty() && !executor.stop().requested()) || roster.games_played >= planned;
    search.close();
    return roster;
}

}  // namespace troupe
