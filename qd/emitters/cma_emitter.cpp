#include "qd/emitters/cma_emitter.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "qd/emitters/cma_es.hpp"
#include "qd/normal.hpp"

namespace troupe::qd {
namespace {

/// From a corner of n bounded genes only one draw in 2ⁿ lands inside, so waiting for one could take for ever.
constexpr int kMostDraws = 10;

auto as_vector(const Genome& genome) { return Eigen::VectorXd::Map(genome.data(), std::ssize(genome)); }

}  // namespace

CmaEmitter::CmaEmitter(Breeding breeding, CmaRules rules, Seed seed)
    : breeding_(std::move(breeding)), rules_(rules), random_(seed) {
    breeding_.check();
    if (breeding_.sigma == 0 || breeding_.batch < 2) {
        throw std::invalid_argument("CMA-ES needs a positive sigma, and a batch of at least 2");
    }
    start_from(breeding_.start);
}

CmaEmitter::~CmaEmitter() = default;

void CmaEmitter::start_from(const Genome& mean) {
    strategy_ = std::make_unique<CmaEs>(as_vector(mean), breeding_.sigma, rules_.separable);
    direction_.clear();
}

std::vector<Genome> CmaEmitter::ask(const Archive&) {
    std::vector<Genome> genomes;
    for (int draw = 1; genomes.size() < breeding_.batch; ++draw) {
        const Eigen::MatrixXd samples = strategy_->sample(breeding_.batch - genomes.size(), random_);
        for (const auto& sample : samples.colwise()) {
            Genome genome(sample.data(), sample.data() + sample.size());
            if (draw < kMostDraws && !breeding_.bounds.contain(genome)) continue;
            breeding_.bounds.clamp(genome);
            genomes.push_back(std::move(genome));
        }
    }
    return genomes;
}

void CmaEmitter::tell(const Archive& archive, std::span<const Solution> batch, std::span<const Admission> admissions) {
    if (batch.size() != breeding_.batch || admissions.size() != batch.size()) {
        throw std::invalid_argument("an emitter must be told of its whole batch");
    }
    const auto fits = [&](const Solution& solution) {
        return solution.genome.size() == breeding_.start.size() && solution.measures.size() >= direction_.size();
    };
    if (!std::ranges::all_of(batch, fits)) throw std::invalid_argument("those are not this emitter's solutions");
    if (direction_.empty()) {
        for (const double width : archive.partition().widths()) direction_.push_back(width * normal(random_));
    }
    const auto [order, flat] = rank(rules_.ranker, batch, admissions, direction_);
    const auto accepted = std::ssize(batch) - std::ranges::count(admissions, Status::rejected, &Admission::status);

    Eigen::MatrixXd parents(std::ssize(breeding_.start),
                            rules_.parents == Parents::accepted ? accepted : std::ssize(batch) / 2);
    for (Eigen::Index i = 0; i < parents.cols(); ++i) parents.col(i) = as_vector(batch[order[i]].genome);
    strategy_->update(parents, batch.size());

    const bool is_due = rules_.restart_every > 0 && ++batches_ % rules_.restart_every == 0;
    if (is_due || flat || strategy_->degenerate() || (rules_.restart_if_none_accepted && accepted == 0)) {
        start_from(breeding_.parent(archive, random_));
        ++restarts_;
    }
}

// The direction is drawn by the first tell() after a start.
bool CmaEmitter::is_midway() const { return !direction_.empty(); }

void CmaEmitter::keep(const Memento& memento) {
    strategy_->keep(memento);
    memento.keep("random", random_);
    memento.keep_all("direction", direction_);
    memento.keep("batches", batches_);
    memento.keep("restarts", restarts_);
}

Genome CmaEmitter::mean() const { return {strategy_->mean().begin(), strategy_->mean().end()}; }

}  // namespace troupe::qd
