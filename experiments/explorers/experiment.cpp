#include "experiments/explorers/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "agents/explorer/measures.hpp"
#include "arena/catalogue.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/explorers/config.hpp"
#include "experiments/search/formulas.hpp"
#include "experiments/search/weights.hpp"
#include "games/terrain/import/open.hpp"
#include "playtest/survey/caveats.hpp"
#include "playtest/survey/layout_json.hpp"
#include "qd/normal.hpp"

namespace troupe::explorer {
namespace {

constexpr std::uint64_t kUsualRounds = 4;  ///< of all the spawns, for one candidate
constexpr std::size_t kBatch = 64;
constexpr std::int64_t kPercentageBins = 10;

bool is_bare_percentage(const Feature& feature) {
    static const std::vector<std::string> kPercentages = {"coverage", "inspection", "mean_coverage", "seen"};
    return feature == Feature{.name = feature.name} && find_name(feature.name, kPercentages);
}

Feature from_zero_to(double max, const Feature& feature) {
    return {.name = feature.name, .min = 0, .max = max, .bins = kPercentageBins};
}

class RoamingEvaluator final : public Evaluator {
public:
    RoamingEvaluator(const Ground& ground, const Plan& plan)
        : ground_(ground),
          formulas_(plan.define, statistic_names()),
          names_(planned({.statistics = statistic_names()}, plan).statistics) {}

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return names_; }

    /// Every candidate gets the same streams, so that what tells two apart is their weights.
    [[nodiscard]] Result evaluate(const Job& job, std::uint64_t game) const override {
        const std::size_t spawn = game % ground_.world().layout().spawns.size();
        std::vector<double> values = measure(ground_, ground_.roam({job.genome}, spawn, derive(job.run_seed, game)));
        std::ranges::copy(formulas_.values(values), std::back_inserter(values));
        return {.statistics = std::move(values)};
    }

private:
    const Ground& ground_;
    Formulas formulas_;
    std::vector<std::string> names_;
};

/// The paper's configurations: each metric alone, and each pair.
std::vector<Genome> singles_and_pairs(std::size_t metrics) {
    std::vector<Genome> genomes;
    for (std::size_t gap = 0; gap < metrics; ++gap) {
        for (std::size_t first = 0; first + gap < metrics; ++first) {
            Genome& genome = genomes.emplace_back(metrics, 0);
            genome[first] = genome[first + gap] = 1;
        }
    }
    return genomes;
}

Genome mutated(Genome genome, double least, Random& random) {
    constexpr double kSigma = 0.1;
    constexpr double kChanceOfZero = 0.1;  // the slightest weight settles ties, so noise alone never switches one off
    qd::add_noise(genome, kSigma, random);
    if (random.uniform() < kChanceOfZero) genome[random.below(static_cast<std::uint32_t>(genome.size()))] = 0;
    double largest = 0;
    for (double& weight : genome) {
        weight = std::clamp(weight, least, 1.0);
        largest = std::max(largest, std::abs(weight));
    }
    for (double& weight : genome) weight = largest > 0 ? qd::typeable(weight / largest) : 0;  // only ratios matter
    return genome;
}

class Exploration final : public Experiment {
public:
    Exploration(Config config, terrain::Layout layout, const Means& means)
        : config_(std::move(config)),
          given_world_(std::exchange(config_.world, shared_name(config_.world))),
          ground_(std::make_shared<terrain::World>(std::move(layout)), config_.settings, config_.metrics,
                  means.catalogue->metrics),
          evaluator_(ground_, config_),
          space_(weight_space(config_.metrics.size(), 0, config_.wide)),
          spawns_(ground_.world().layout().spawns.size()),
          games_(config_.games.value_or(kUsualRounds * spawns_)) {
        space_.landmarks = singles_and_pairs(config_.metrics.size());
        config_.games = games_;
        for (Feature& feature : config_.features) {
            if (is_bare_percentage(feature) && ground_.columns() * ground_.rows() <= kPaperRegions)
                feature = from_zero_to(100, feature);
        }
        if (games_ % spawns_ != 0)
            throw InputError(fmt::format("games: it is {}, and must be a multiple of the {} spawns", games_, spawns_));
        const std::uint64_t least = is_racing() ? spawns_ : (config_.search.is_published() ? starts() : 1) * games_;
        if (config_.search.budget.value_or(least) < least) {
            throw InputError(fmt::format("search.budget: the first candidates alone take {} games", least));
        }
    }

    [[nodiscard]] Roster blank() const override {
        return planned({.collective = "panel",
                        .subject = config_.world,
                        .genes = config_.metrics,
                        .statistics = statistic_names()},
                       config_);
    }
    [[nodiscard]] const Plan& plan() const override { return config_; }
    [[nodiscard]] const Evaluator& evaluator() const override { return evaluator_; }
    [[nodiscard]] std::uint64_t round() const override { return spawns_; }
    [[nodiscard]] std::optional<double> known_worst(const Goal& goal) const override {
        return goal == Goal{"t90", true} ? std::optional<double>(config_.settings.seconds) : std::nullopt;
    }

    /// An episode covers little of a large level, and on a scale to 100 all would share a cell.
    [[nodiscard]] Feature settled(const Feature& feature, std::span<const Summary> seen) const override {
        if (!is_bare_percentage(feature)) return Experiment::settled(feature, seen);
        constexpr double kRoomToEvolve = 1.5;
        const double best = seen.empty() ? 0 : std::ranges::max(seen, {}, &Summary::mean).mean;
        return from_zero_to(best > 0 ? std::min(100.0, std::ceil(10 * kRoomToEvolve * best) / 10) : 100, feature);
    }

    [[nodiscard]] std::uint64_t planned_games() const override {
        const std::uint64_t budget = config_.search.budget.value_or(games_ * (starts() + config_.search.iterations));
        return budget - budget % (is_racing() ? spawns_ : games_);
    }

    [[nodiscard]] Problem problem() const override {
        qd::GenomeSpace space = space_;
        space.mutate = [least = space.lower[0]](Genome genome, Random& dice) {
            return mutated(std::move(genome), least, dice);
        };
        return {.space = std::move(space),
                .budget = {.games = planned_games(), .each = games_, .round = spawns_},
                .own_algorithm = config_.search.algorithm,
                .own_batch = kBatch};
    }

    [[nodiscard]] Json config(const Roster& roster) const override {
        Config complete = config_;
        take_cells(complete, roster);
        if (is_racing()) complete.search.budget = planned_games();
        return config_json(complete);
    }
    [[nodiscard]] Json inputs() const override { return {{"world", layout_json(ground_.world().layout())}}; }

    /// A checkpoint stays on its machine, and knows the world as the config named it.
    [[nodiscard]] RunIdentity identity() const override {
        RunIdentity identity = Experiment::identity();
        Json posed = Json::parse(identity.config);
        posed["world"] = given_world_;
        identity.config = compact(posed);
        return identity;
    }

private:
    [[nodiscard]] bool is_racing() const { return config_.search.races(); }
    [[nodiscard]] std::uint64_t starts() const { return space_.landmarks.size() + config_.search.random; }

    Config config_;
    std::string given_world_;
    Ground ground_;
    RoamingEvaluator evaluator_;
    qd::GenomeSpace space_;
    std::uint64_t spawns_;
    std::uint64_t games_;
};

std::unique_ptr<Experiment> from_config(const JsonField& config, const std::filesystem::path& folder,
                                        std::optional<Seed> seed, const Means& means) {
    Config read = read_config(config, means.catalogue->metrics);
    read.seed = seed.value_or(read.seed);
    return config.blame([&] {
        const auto warn = [&](const std::string& warning) {
            means.strict ? throw InputError(warning) : means.watcher.warn(warning);
        };
        terrain::Layout layout = terrain::open_layout(read.world, folder, {read.groups, warn});
        std::ranges::for_each(wanted_warnings(read.settings, read.metrics, layout), warn);
        return std::make_unique<Exploration>(std::move(read), std::move(layout), means);
    });
}

std::unique_ptr<Experiment> from_brief(const JsonField& brief, const Means& means) {
    return std::make_unique<Exploration>(read_config(brief.at("config"), means.catalogue->metrics),
                                         read_layout(brief.at("world")), means);
}

std::unique_ptr<Experiment> from_archive(const JsonField& archive, const VerifyRequest& /*request*/,
                                         const Means& means) {
    return from_brief(archive, means);
}

}  // namespace

const Kind kKind{"explorers", from_config, from_brief, from_archive};

}  // namespace troupe::explorer
