#include "qd/noisy/appraiser.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "qd/emitters/readings.hpp"

namespace troupe::qd {
namespace {

// These were fitted to replays of teams for Butterflies and Zelda, until the errors were as large as they were
// believed.
/// Rare games make most of a variance, and a candidate that has missed them seems steady. So its variance leans on
/// that of its neighbours as much as on this many games of its own, and theirs a little on that of all.
constexpr double kGamesFromNeighbours = 60;
constexpr double kGamesFromAll = 4;
constexpr std::size_t kNeighbours = 8;
/// Where games are noisy, neighbours also differ more. So a prior never counts for more than this many games.
constexpr double kMostGamesInAPrior = 80;
/// Fewer candidates say too little of each other.
constexpr std::size_t kLeastForAPrior = 12;
static_assert(kLeastForAPrior > kNeighbours);
/// Scales change slowly, so they are fitted again only when the candidates have grown by this factor.
constexpr double kGrowthToRefit = 1.3;

struct Scatter {
    double squares = 0;
    double freedom = 0;

    void add(const Tally& tally, std::size_t statistic) {
        const auto own_freedom = static_cast<double>(tally.games() - 1);
        const double sd = tally.summary(statistic).sd;
        squares += sd * sd * own_freedom;
        freedom += own_freedom;
    }
    [[nodiscard]] double leaning_on(double variance, double games) const {
        return (squares + games * variance) / (freedom + games);
    }
};

/// Places in a sample.
using Group = std::vector<std::size_t>;

/// For each record of the sample, the nearest others.
std::vector<Group> neighbours_in(const Eigen::MatrixXd& places) {
    std::vector<Group> all;
    Group order(places.cols());
    for (Eigen::Index own = 0; own < places.cols(); ++own) {
        Eigen::VectorXd distances = (places.colwise() - places.col(own)).colwise().squaredNorm();
        distances[own] = std::numeric_limits<double>::infinity();
        std::iota(order.begin(), order.end(), 0);
        const auto end = order.begin() + kNeighbours;
        std::ranges::partial_sort(order, end, {},
                                  [&](Eigen::Index other) { return std::pair(distances[other], other); });
        all.emplace_back(order.begin(), end);
    }
    return all;
}

/// Appends to the estimates of every record. Without neighbours, all are each one's.
void estimate(std::span<Elite* const> records, std::span<const Group> neighbours, std::size_t statistic) {
    Scatter all;
    for (const Elite* record : records) all.add(record->tally, statistic);
    const double usual = all.freedom > 0 ? all.squares / all.freedom : 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
        const Tally& tally = records[i]->tally;
        Scatter near;
        for (const std::size_t other : neighbours.empty() ? Group() : neighbours[i])
            near.add(records[other]->tally, statistic);
        Scatter own;
        own.add(tally, statistic);
        const double variance = own.leaning_on(near.leaning_on(usual, kGamesFromAll), kGamesFromNeighbours);
        records[i]->estimates.push_back({tally.mean(statistic), variance / static_cast<double>(tally.games())});
    }
}

/// The factor of the forecasts' variances under which the readings are likeliest.
double widening_for(const Belief& forecasts, const Readings& readings) {
    constexpr double kNarrowest = 1.0 / 64;
    constexpr double kStep = 1.5;
    constexpr int kSteps = 19;
    const Eigen::ArrayXd misses = (readings.values - forecasts.mean).array().square();
    std::pair best{std::numeric_limits<double>::infinity(), 1.0};
    double factor = kNarrowest;
    for (int step = 0; step < kSteps; ++step, factor *= kStep) {
        const Eigen::ArrayXd variances = factor * forecasts.variance + readings.noise;
        best = std::min(best, {(misses / variances + variances.log()).sum(), factor});
    }
    return best.second;
}

/// A prior may miss a cliff in the game, so it has the heavy tails of Student's t: it widens when it is far out.
Estimate posterior(Estimate prior, const Estimate& reading) {
    constexpr double kFreedom = 4;
    constexpr int kRounds = 4;
    const double usual = prior.variance;
    Estimate belief = reading;
    for (int round = 0; round < kRounds; ++round) {
        const double pull = reading.variance / (reading.variance + prior.variance);
        belief = {reading.mean + pull * (prior.mean - reading.mean), pull * prior.variance};
        const double gap = belief.mean - prior.mean;
        prior.variance = (kFreedom * usual + gap * gap + belief.variance) / (kFreedom + 1);
    }
    return belief;
}

/// Those that have played most, where precision matters, and others evenly through the search.
Sample anchors_among(const Sample& all) {
    Sample by_games = all;
    std::ranges::stable_sort(by_games, std::greater{}, [](const Elite* record) { return record->tally.games(); });
    const auto rest = by_games.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), kMostAnchors / 2));
    Sample anchors(by_games.begin(), rest);
    top_up(anchors, {rest, by_games.end()}, kMostAnchors);
    return anchors;
}

}  // namespace

struct Appraiser::Kernels {
    std::size_t fitted_at = 0;  ///< how many records there were
    std::vector<GaussianProcess::Kernel> by_part;
};

Appraiser::Appraiser(Criteria criteria, Locate locate)
    : criteria_(std::move(criteria)), locate_(std::move(locate)), kernels_(std::make_unique<Kernels>()) {}
Appraiser::Appraiser(Appraiser&&) noexcept = default;
Appraiser& Appraiser::operator=(Appraiser&&) noexcept = default;
Appraiser::~Appraiser() = default;

void Appraiser::appraise(std::span<Elite> records) {
    if (static_cast<double>(records.size()) >= kGrowthToRefit * static_cast<double>(kernels_->fitted_at))
        *kernels_ = {records.size(), std::vector<GaussianProcess::Kernel>(1 + criteria_.measures.size())};

    // Very many are dealt into samples, each a fair one of them all.
    const std::size_t samples = (records.size() + kMostReadings - 1) / kMostReadings;
    for (std::size_t first = 0; first < samples; ++first) {
        std::vector<Elite*> sample;
        for (std::size_t i = first; i < records.size(); i += samples) sample.push_back(&records[i]);
        appraise_sample(sample);
    }
}

void Appraiser::appraise_sample(std::span<Elite* const> records) {
    const Sample sample(records.begin(), records.end());
    const bool has_prior = locate_ && records.size() >= kLeastForAPrior;
    const Eigen::MatrixXd places = has_prior ? places_of(sample, locate_) : Eigen::MatrixXd();
    const std::vector<Group> neighbours = neighbours_in(places);
    for (Elite* record : records) record->estimates.clear();
    estimate(records, neighbours, criteria_.fitness);
    for (Elite* record : records) record->estimates[0].mean = record->objective;
    for (const std::size_t statistic : criteria_.measures) estimate(records, neighbours, statistic);
    for (Elite* record : records) record->beliefs = record->estimates;
    if (!has_prior) return;

    const Eigen::MatrixXd anchors = places_of(anchors_among(sample), locate_);
    for (std::size_t part = 0; part < kernels_->by_part.size(); ++part) {
        const Readings readings = readings_of(sample, places, part);
        if (readings.noise.maxCoeff() == 0) continue;
        GaussianProcess::Kernel& kernel = kernels_->by_part[part];
        if (kernel.lengths.size() == 0) kernel = GaussianProcess::fit(readings);
        const Belief priors = GaussianProcess(readings, anchors, kernel).without_each(readings);
        const double widening = widening_for(priors, readings);
        for (Eigen::Index i = 0; i < std::ssize(records); ++i) {
            Estimate& belief = records[i]->beliefs[part];
            const double least = belief.variance * static_cast<double>(records[i]->tally.games()) / kMostGamesInAPrior;
            belief = posterior({priors.mean[i], widening * priors.variance[i] + least}, belief);
        }
    }
}

}  // namespace troupe::qd
