#include "qd/noisy/map_elites.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "qd/archives/elite_archive.hpp"
#include "qd/archives/grid.hpp"
#include "qd/emitters/weight_emitter.hpp"
#include "qd/scheduler.hpp"

namespace troupe::qd {
namespace {

bool same_games(const Job& one, const Job& other) {
    return one.genome == other.genome && one.run_seed == other.run_seed && one.candidate == other.candidate &&
           one.first_game == other.first_game && one.games == other.games;
}

/// Makes a scheduler into a noisy search: each candidate plays a fixed number of games, and its means are trusted.
class FixedSampling final : public NoisySearch {
public:
    FixedSampling(Composition parts, Criteria criteria, Sampling plan)
        : scheduler_(std::move(parts), {.every = 0}), criteria_(std::move(criteria)), plan_(plan) {
        if (plan.games == 0) throw std::invalid_argument("a candidate needs at least one game");
    }

    std::vector<Job> ask() override {
        std::uint64_t id = scheduler_.evaluations();
        if (!asked_.empty() || id >= plan_.candidates) return asked_;
        for (const Genome& genome : scheduler_.ask()) {
            if (id == plan_.candidates) break;
            asked_.push_back({.genome = genome, .run_seed = plan_.seed, .candidate = id++, .games = plan_.games});
        }
        return asked_;
    }

    void tell(std::span<const Job> jobs, std::span<const Tally> tallies) override {
        if (jobs.size() != tallies.size()) {
            throw std::invalid_argument(fmt::format("expected {} tallies, got {}", jobs.size(), tallies.size()));
        }
        if (jobs.empty()) return;
        const std::vector<Job> asked = ask();
        std::vector<Evaluation> evaluations;
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            if (i >= asked.size() || !same_games(jobs[i], asked[i]) || tallies[i].games() != plan_.games) {
                throw std::invalid_argument(
                    fmt::format("the games of candidate {} are not those that the search asks for", jobs[i].candidate));
            }
            criteria_.check(jobs[i].candidate, tallies[i]);
            evaluations.push_back({criteria_.objective_of(tallies[i]), criteria_.measures_of(tallies[i])});
        }
        scheduler_.tell(std::move(evaluations));
        asked_.clear();
        keep_elites(jobs.front().candidate, tallies);
    }

    [[nodiscard]] std::vector<const Candidate*> elites() const override {
        std::vector<const Candidate*> all;
        for (const Candidate& elite : elites_) all.push_back(&elite);
        return all;
    }

private:
    /// An elite keeps its place in the archive until another takes it.
    void keep_elites(std::uint64_t first_id, std::span<const Tally> tallies) {
        const std::span<const Elite> stored = scheduler_.results().elites();
        elites_.resize(stored.size());
        for (std::size_t place = 0; place < stored.size(); ++place) {
            const Elite& elite = stored[place];
            if (elite.id >= first_id) elites_[place] = {elite.id, elite.genome, tallies[elite.id - first_id]};
        }
    }

    Scheduler scheduler_;
    Criteria criteria_;
    Sampling plan_;
    std::vector<Job> asked_;
    std::vector<Candidate> elites_;
};

}  // namespace

std::unique_ptr<NoisySearch> map_elites(std::vector<Axis> axes, Criteria criteria, std::unique_ptr<Emitter> emitter,
                                        Sampling sampling) {
    Composition parts{.archive = std::make_unique<EliteArchive>(std::make_shared<Grid>(std::move(axes)))};
    parts.emitters.push_back(std::move(emitter));
    return std::make_unique<FixedSampling>(std::move(parts), std::move(criteria), sampling);
}

std::unique_ptr<NoisySearch> published_map_elites(std::vector<Axis> axes, Criteria criteria,
                                                  PublishedSettings settings) {
    const Sampling plan{settings.landmarks.size() + settings.random + settings.iterations, settings.games,
                        settings.seed};
    WeightEmitter::Settings emitter{.bounds = {std::move(settings.lower), std::move(settings.upper)},
                                    .landmarks = std::move(settings.landmarks),
                                    .random_starts = settings.random};
    return map_elites(std::move(axes), std::move(criteria),
                      std::make_unique<WeightEmitter>(std::move(emitter), derive(plan.seed, kEmitterStream)), plan);
}

}  // namespace troupe::qd
