#pragma once

#include <memory>
#include <utility>

#include "python/binding/arrays.hpp"

/// A scheduler owns its parts, but in Python they are objects of their own, which outlive it and save themselves.
namespace troupe::python {

class LentArchive final : public qd::Archive {
public:
    explicit LentArchive(std::shared_ptr<qd::Archive> lent) : lent_(std::move(lent)) {}

    std::vector<qd::Admission> add(std::span<const qd::Solution> batch) override { return lent_->add(batch); }
    [[nodiscard]] const Genome* sample(Random& random) const override { return lent_->sample(random); }
    [[nodiscard]] std::span<const qd::Elite> elites() const override { return lent_->elites(); }
    [[nodiscard]] bool shares_cells() const override { return lent_->shares_cells(); }
    [[nodiscard]] std::span<const qd::Elite> records() const override { return lent_->records(); }
    [[nodiscard]] std::span<const qd::Elite> infeasible() const override { return lent_->infeasible(); }
    [[nodiscard]] std::span<const qd::Solution> unmeasured() const override { return lent_->unmeasured(); }
    [[nodiscard]] const qd::Partition& partition() const override { return lent_->partition(); }
    void keep(const qd::Memento& /*memento*/) override {}

private:
    std::shared_ptr<qd::Archive> lent_;
};

class LentEmitter final : public qd::Emitter {
public:
    explicit LentEmitter(std::shared_ptr<qd::Emitter> lent) : lent_(std::move(lent)) {}

    [[nodiscard]] std::vector<Genome> ask(const qd::Archive& archive) override { return lent_->ask(archive); }
    void tell(const qd::Archive& archive, std::span<const qd::Solution> batch,
              std::span<const qd::Admission> admissions) override {
        lent_->tell(archive, batch, admissions);
    }
    void reuse(std::vector<Genome>&& genomes) override { lent_->reuse(std::move(genomes)); }
    [[nodiscard]] bool is_midway() const override { return lent_->is_midway(); }
    void keep(const qd::Memento& /*memento*/) override {}

private:
    std::shared_ptr<qd::Emitter> lent_;
};

/// An emitter that is written in Python.
class PythonEmitter final : public qd::Emitter {
public:
    /// `tell` takes the solutions, their first and further objectives, their measures, and the parts of
    /// admissions_of().
    PythonEmitter(py::function ask, py::function tell) : ask_(std::move(ask)), tell_(std::move(tell)) {}

    [[nodiscard]] std::vector<Genome> ask(const qd::Archive& /*archive*/) override {
        const py::gil_scoped_acquire locked;
        return rows_of(ask_().cast<Array<double>>());
    }

    void tell(const qd::Archive& /*archive*/, std::span<const qd::Solution> batch,
              std::span<const qd::Admission> admissions) override {
        if (batch.empty()) return;
        const py::gil_scoped_acquire locked;
        const auto matrix = [&](auto part) { return matrix_of<double>(batch, std::ssize(batch[0].*part), part); };
        tell_(matrix(&qd::Solution::genome), column_of<double>(batch, &qd::Solution::objective),
              matrix(&qd::Solution::further_objectives), matrix(&qd::Solution::measures), *admissions_of(admissions));
    }

private:
    py::function ask_;
    py::function tell_;
};

}  // namespace troupe::python
