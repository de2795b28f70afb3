#include "qd/scheduler.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace troupe::qd {

Scheduler::Scheduler(Composition parts, Scoring scoring) : parts_(std::move(parts)), scoring_(scoring) {
    const auto missing = [](const auto& emitter) { return !emitter; };
    if (!parts_.archive || parts_.emitters.empty() || std::ranges::any_of(parts_.emitters, missing)) {
        throw std::invalid_argument("a scheduler needs an archive and at least one emitter");
    }
    if (results().partition().widths().size() != archive().partition().widths().size()) {
        throw std::invalid_argument("the result archive must have as many dimensions as the archive");
    }
}

std::span<const Genome> Scheduler::ask() {
    if (!asked_.empty()) throw std::logic_error("ask() was called twice without tell()");
    std::vector<Genome> genomes;
    ends_.clear();
    for (const auto& emitter : parts_.emitters) {
        std::ranges::move(emitter->ask(archive()), std::back_inserter(genomes));
        ends_.push_back(genomes.size());
    }
    return asked_ = std::move(genomes);
}

void Scheduler::tell(std::vector<Evaluation> evaluations) {
    const std::vector<Solution> batch = close_batch(std::move(evaluations));
    const std::vector<Admission> admissions = parts_.archive->add(batch);
    if (parts_.results) parts_.results->add(batch);

    for (std::size_t i = 0, begin = 0; i < ends_.size() && ends_[i] <= batch.size(); begin = ends_[i++]) {
        const std::size_t count = ends_[i] - begin;
        parts_.emitters[i]->tell(archive(), std::span(batch).subspan(begin, count),
                                 std::span(admissions).subspan(begin, count));
    }
    if (scoring_.every > 0 && ++batches_ % scoring_.every == 0) history_.push_back(snapshot());
}

std::vector<Solution> Scheduler::close_batch(std::vector<Evaluation> evaluations) {
    if (asked_.empty()) throw std::logic_error("tell() was called without ask()");
    if (evaluations.size() > asked_.size()) {
        throw std::invalid_argument(fmt::format("expected {} evaluations, got {}", asked_.size(), evaluations.size()));
    }
    const std::size_t dimensions = archive().partition().widths().size();
    std::vector<Solution> batch;
    batch.reserve(evaluations.size());
    for (Evaluation& told : evaluations) {
        batch.push_back({evaluations_ + batch.size(), {}, told.objective, std::move(told.measures), told.violation});
        batch.back().check(dimensions);
    }
    // Only now, so that a refused batch is still open.
    for (std::size_t i = 0; i < batch.size(); ++i) batch[i].genome = std::move(asked_[i]);
    asked_.clear();
    evaluations_ += batch.size();
    return batch;
}

Snapshot Scheduler::snapshot() const {
    return {evaluations_, results().elites().size(), coverage(results()), qd_score(results(), scoring_.offset)};
}

}  // namespace troupe::qd
