#include "qd/scheduler.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace troupe::qd {

Scheduler::Scheduler(Composition parts, Scoring scoring) : parts_(std::move(parts)), scoring_(scoring) {
    const auto missing = [](const auto& emitter) { return !emitter; };
    if (!parts_.archive || parts_.emitters.empty() || std::ranges::any_of(parts_.emitters, missing)) {
        throw std::invalid_argument("a scheduler needs an archive and at least one emitter");
    }
    const std::size_t dimensions = archive().partition().widths().size();  // 0 if it learns them from the solutions
    if (dimensions > 0 && results().partition().widths().size() != dimensions) {
        throw std::invalid_argument("the result archive must have as many dimensions as the archive");
    }
}

std::span<const Genome> Scheduler::open_batch(const auto& ask_one) {
    if (!asked_.empty()) throw std::logic_error("ask() was called twice without tell()");
    std::vector<Genome> genomes;
    ends_.clear();
    for (const auto& emitter : parts_.emitters) {
        std::ranges::move(ask_one(*emitter), std::back_inserter(genomes));
        ends_.push_back(genomes.size());
    }
    return asked_ = std::move(genomes);
}

std::span<const Genome> Scheduler::ask() {
    return open_batch([&](Emitter& emitter) { return emitter.ask(archive()); });
}

std::span<const Genome> Scheduler::ask_for(std::size_t count, Random& random) {
    return open_batch([&](Emitter& emitter) { return emitter.ask_for(archive(), count, random); });
}

void Scheduler::repair(std::size_t place, std::span<const double> genome) {
    Genome& asked = asked_.at(told_.size() + place);
    if (genome.size() == asked.size() && std::memcmp(genome.data(), asked.data(), genome.size_bytes()) == 0) return;
    if (genome.size() != asked.size() || !std::ranges::all_of(genome, [](double gene) { return std::isfinite(gene); }))
        throw std::invalid_argument(fmt::format("solution {} of the batch needs {} finite genes", place, asked.size()));
    std::ranges::copy(genome, asked.begin());
}

void Scheduler::tell(std::vector<Evaluation> evaluations, std::uint64_t skipped_ids) {
    if (asked_.empty()) throw std::logic_error("tell() was called without ask()");
    if (evaluations.size() > waiting().size()) {
        throw std::invalid_argument(
            fmt::format("expected {} evaluations, got {}", waiting().size(), evaluations.size()));
    }
    std::vector<Solution> batch;
    batch.reserve(evaluations.size());
    for (Evaluation& told : evaluations) {
        batch.push_back({.id = skipped_ids + evaluations_ + batch.size(),
                         .objective = told.objective,
                         .measures = std::move(told.measures),
                         .violation = told.violation,
                         .further_objectives = std::move(told.further_objectives)});
    }
    const auto swap_genomes = [&] {
        for (std::size_t i = 0; i < batch.size(); ++i) batch[i].genome.swap(asked_[told_.size() + i]);
    };
    swap_genomes();
    try {
        std::ranges::copy(store(batch, skipped_ids), std::back_inserter(admissions_));
    } catch (const std::invalid_argument&) {
        swap_genomes();  // a refused batch is still open
        throw;
    }
    if (told_.empty()) {
        told_ = std::move(batch);
    } else {
        std::ranges::move(batch, std::back_inserter(told_));
    }
    close_batch();
}

void Scheduler::add(std::vector<Solution> batch) {
    const std::uint64_t first_new = evaluations_;
    const std::vector<Admission> admissions = store(batch);
    for (std::size_t i = 0; i < batch.size() && !waiting().empty(); ++i) {
        if (batch[i].id < first_new || batch[i].genome != waiting().front()) continue;
        told_.push_back(std::move(batch[i]));
        admissions_.push_back(admissions[i]);
    }
    if (waiting().empty()) close_batch();
}

std::vector<Admission> Scheduler::store(std::span<const Solution> batch, std::uint64_t skipped_ids) {
    // Before the archive takes a batch that the results would refuse.
    if (const std::size_t dimensions = results().partition().widths().size(); parts_.results && dimensions > 0) {
        for (const Solution& solution : batch) solution.check(dimensions);
    }
    std::vector<Admission> admissions = parts_.archive->add(batch);
    if (parts_.results) parts_.results->add(batch);
    for (const Solution& solution : batch) evaluations_ = std::max(evaluations_, solution.id + 1 - skipped_ids);
    if (scoring_.every > 0 && ++batches_ % scoring_.every == 0) history_.push_back(snapshot());
    return admissions;
}

void Scheduler::close_batch() {
    // It is closed first, since an emitter may throw.
    asked_.clear();
    const auto ends = std::exchange(ends_, {});
    auto told = std::exchange(told_, {});
    const auto admissions = std::exchange(admissions_, {});
    for (std::size_t i = 0, begin = 0; i < ends.size() && ends[i] <= told.size(); begin = ends[i++]) {
        const std::size_t count = ends[i] - begin;
        parts_.emitters[i]->tell(archive(), std::span(told).subspan(begin, count),
                                 std::span(admissions).subspan(begin, count));
        std::vector<Genome> genomes(count);
        for (std::size_t k = 0; k < count; ++k) genomes[k] = std::move(told[begin + k].genome);
        parts_.emitters[i]->reuse(std::move(genomes));
    }
}

void Scheduler::keep(const Memento& memento) {
    if (!told_.empty()) throw std::logic_error("a batch that has been added in part cannot be saved");
    parts_.archive->keep(memento.part("archive"));
    if (parts_.results) parts_.results->keep(memento.part("results"));
    for (std::size_t i = 0; i < parts_.emitters.size(); ++i)
        parts_.emitters[i]->keep(memento.part(fmt::format("emitter{}", i)));
    memento.keep("evaluations", evaluations_);
    memento.keep("batches", batches_);

    memento.keep_all("asked", asked_);
    memento.keep_all("ends", ends_);
    const bool is_open = ends_.size() == parts_.emitters.size() && ends_.back() == asked_.size();
    memento.require(std::ranges::is_sorted(ends_) && (is_open || asked_.empty()), "ends");

    std::vector<std::uint64_t> evaluations;
    std::vector<std::uint64_t> elites;
    std::vector<double> coverages;
    std::vector<double> scores;
    for (const Snapshot& point : history_) {
        evaluations.push_back(point.evaluations);
        elites.push_back(point.elites);
        coverages.push_back(point.coverage);
        scores.push_back(point.qd_score);
    }
    const Memento history = memento.part("history");
    history.keep_all("evaluations", evaluations);
    history.keep_all("elites", elites);
    history.keep_all("coverage", coverages);
    history.keep_all("qd_score", scores);
    const std::size_t points = evaluations.size();
    memento.require(elites.size() == points && coverages.size() == points && scores.size() == points, "history");
    history_.clear();
    for (std::size_t i = 0; i < points; ++i) history_.push_back({evaluations[i], elites[i], coverages[i], scores[i]});
}

Snapshot Scheduler::snapshot() const {
    return {evaluations_, results().elites().size(), coverage(results()), qd_score(results(), scoring_.offset)};
}

}  // namespace troupe::qd
