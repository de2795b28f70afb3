#include "python/binding/lent_parts.hpp"
#include "troupe/qd.hpp"

namespace troupe::python {
namespace {

using SharedEmitter = std::shared_ptr<qd::Emitter>;
using Emitters = std::vector<std::unique_ptr<qd::Emitter>>;

Emitters lend(const std::vector<SharedEmitter>& emitters) {
    Emitters lent;
    for (const SharedEmitter& emitter : emitters) lent.push_back(std::make_unique<LentEmitter>(emitter));
    return lent;
}

qd::Breeding breeding_of(const Genome& start, double sigma, std::size_t batch, const Genome& lower, const Genome& upper,
                         const Array<double>& openers) {
    return {start, sigma, batch, {lower, upper}, rows_of(openers)};
}

void bind_emitters(py::module_& module) {
    py::class_<qd::Breeding>(module, "Breeding").def(py::init(&breeding_of));
    py::class_<qd::Emitter, SharedEmitter> emitter(module, "Emitter");
    bind_keeping(emitter);
    module.def("gaussian_emitter", [](const qd::Breeding& breeding, Seed seed) -> SharedEmitter {
        return std::make_shared<qd::GaussianEmitter>(breeding, seed);
    });
    module.def("line_emitter", [](const qd::Breeding& breeding, double line_sigma, Seed seed) -> SharedEmitter {
        return std::make_shared<qd::IsoLineEmitter>(breeding, line_sigma, seed);
    });
    module.def("python_emitter", [](const py::function& ask, const py::function& tell) -> SharedEmitter {
        return std::make_shared<PythonEmitter>(ask, tell);
    });

    py::enum_<qd::Ranker>(module, "Ranker")
        .value("improvement", qd::Ranker::improvement)
        .value("two_stage_improvement", qd::Ranker::two_stage_improvement)
        .value("objective", qd::Ranker::objective)
        .value("direction", qd::Ranker::direction)
        .value("two_stage_direction", qd::Ranker::two_stage_direction);
    py::class_<qd::CmaEmitter, qd::Emitter, std::shared_ptr<qd::CmaEmitter>>(module, "CmaEmitter")
        .def(py::init([](const qd::Breeding& breeding, qd::Ranker ranker, bool takes_accepted, bool needs_accepted,
                         std::uint64_t restart_every, bool separable, Seed seed) {
            const qd::Parents parents = takes_accepted ? qd::Parents::accepted : qd::Parents::better_half;
            const qd::CmaRules rules{ranker, parents, needs_accepted, restart_every, separable};
            return std::make_shared<qd::CmaEmitter>(breeding, rules, seed);
        }))
        .def_property_readonly("restarts", &qd::CmaEmitter::restarts);
}

/// With `active`, a bandit picks so many of the emitters for each batch.
std::unique_ptr<qd::Scheduler> scheduler_of(const std::shared_ptr<qd::Archive>& archive,
                                            const std::vector<SharedEmitter>& emitters,
                                            const std::optional<std::shared_ptr<qd::Archive>>& results,
                                            std::optional<std::size_t> active, double offset) {
    qd::Composition parts{std::make_unique<LentArchive>(archive)};
    if (results) parts.results = std::make_unique<LentArchive>(*results);
    if (active) {
        parts.emitters.push_back(std::make_unique<qd::BanditEmitter>(lend(emitters), *active));
    } else {
        parts.emitters = lend(emitters);
    }
    return std::make_unique<qd::Scheduler>(std::move(parts), qd::Scoring{.offset = offset});
}

void bind_scheduler(py::module_& module) {
    using qd::Scheduler, qd::Snapshot;
    py::class_<Scheduler> scheduler(module, "Scheduler");
    bind_keeping(scheduler);
    scheduler.def(py::init(&scheduler_of))
        .def(
            "ask", [](Scheduler& own) { static_cast<void>(own.ask()); }, UnlockedCall())
        .def("waiting", [](const Scheduler& own, py::ssize_t genes) { return matrix_of<double>(own.waiting(), genes); })
        .def_property_readonly("waiting_count", [](const Scheduler& own) { return own.waiting().size(); })
        .def("tell",
             [](Scheduler& own, const Array<double>& genomes, const Array<double>& results, py::ssize_t objectives,
                std::uint64_t skipped_ids) {
                 const auto rows = genomes.unchecked<2>();
                 for (py::ssize_t row = 0; row < rows.shape(0); ++row)
                     own.repair(row, {rows.data(row, 0), static_cast<std::size_t>(rows.shape(1))});
                 std::vector<qd::Evaluation> evaluations = evaluations_of(results, objectives);
                 const Unlocked unlocked;
                 own.tell(std::move(evaluations), skipped_ids);
             })
        .def_property_readonly("evaluations", &Scheduler::evaluations)
        .def("history", [](const Scheduler& own) {
            return py::make_tuple(column_of<std::int64_t>(own.history(), &Snapshot::evaluations),
                                  column_of<std::int64_t>(own.history(), &Snapshot::elites),
                                  column_of<double>(own.history(), &Snapshot::coverage),
                                  column_of<double>(own.history(), &Snapshot::qd_score));
        });
}

/// Without emitters, a model proposes the genomes. The statistics are the columns of evaluations_of().
std::shared_ptr<qd::Racing> racing_of(const std::shared_ptr<qd::Partition>& cells,
                                      const std::vector<SharedEmitter>& emitters, const Genome& lower,
                                      const Genome& upper, std::uint64_t budget, Seed seed) {
    const qd::Setup setup{.cells = cells, .space = qd::box_space(lower, upper), .seed = seed};
    qd::Criteria criteria{.fitness = 0, .violation = 1};
    for (std::size_t axis = 0; axis < cells->widths().size(); ++axis) criteria.measures.push_back(2 + axis);
    return std::make_shared<qd::Racing>(cells, emitters.empty() ? qd::compose("auto", setup).emitters : lend(emitters),
                                        setup.space, criteria, qd::Budget{.games = budget}, seed);
}

/// A row for each game: its genome, and its candidate, its number and its seed.
py::tuple games_asked_by(qd::Racing& search, py::ssize_t genes) {
    std::vector<Job> jobs;
    {
        const Unlocked unlocked;
        jobs = search.ask();
    }
    std::vector<const Job*> owners;
    std::vector<std::array<std::uint64_t, 3>> tickets;
    for (const Job& job : jobs) {
        for (std::uint64_t game = job.first_game; game < job.first_game + job.games; ++game) {
            owners.push_back(&job);
            tickets.push_back({job.candidate, game, job.seed_of(game)});
        }
    }
    return py::make_tuple(matrix_of<double>(owners, genes, &Job::genome), matrix_of<std::uint64_t>(tickets, 3));
}

/// Takes those rows back, with the results of each.
void tell_games(qd::Racing& search, const Array<double>& genomes, const Array<std::uint64_t>& tickets,
                const Array<double>& results) {
    const std::vector<Genome> rows = rows_of(genomes);
    std::vector<Job> jobs;
    std::vector<Tally> tallies;
    for (py::ssize_t row = 0; const std::vector<double>& statistics : rows_of(results)) {
        if (jobs.empty() || jobs.back().candidate != tickets.at(row, 0)) {
            jobs.push_back({.genome = rows.at(row),
                            .candidate = tickets.at(row, 0),
                            .first_game = tickets.at(row, 1),
                            .games = 0});
            tallies.emplace_back();
        }
        ++jobs.back().games;
        tallies.back().add(Result{.statistics = statistics});
        ++row;
    }
    const Unlocked unlocked;
    search.tell(jobs, tallies);
}

}  // namespace

void bind_searches(py::module_& module) {
    bind_emitters(module);
    bind_scheduler(module);
    py::class_<qd::Racing, std::shared_ptr<qd::Racing>>(module, "Racing")
        .def(py::init(&racing_of))
        .def("ask", games_asked_by)
        .def("tell", tell_games)
        .def("results", [](const std::shared_ptr<qd::Racing>& search) {
            // pybind11 holds nothing as const. troupe.qd only reads it.
            return std::shared_ptr<qd::Archive>(search, const_cast<qd::Archive*>(&search->results()));
        });
}

}  // namespace troupe::python
