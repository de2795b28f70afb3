#include "python/binding/arrays.hpp"
#include "troupe/qd.hpp"

namespace troupe::python {
namespace {

using Cells = std::shared_ptr<qd::Partition>;
using Ranges = std::vector<std::pair<double, double>>;
using SharedArchive = std::shared_ptr<qd::Archive>;

std::vector<qd::Range> ranges_of(const Ranges& pairs) {
    std::vector<qd::Range> ranges;
    for (const auto& [min, max] : pairs) ranges.push_back({min, max});
    return ranges;
}

Cells grid_of(const std::vector<std::int64_t>& counts, const Ranges& ranges) {
    std::vector<qd::Axis> axes;
    for (const auto& [min, max] : ranges) axes.emplace_back(qd::Bins{min, max, counts.at(axes.size())});
    return std::make_shared<qd::Grid>(axes);
}

/// Scaled to 0 to 1.
Array<double> spread_centroids(const Ranges& ranges, std::size_t cells, Seed seed) {
    const auto heed_ctrl_c = [] {
        const py::gil_scoped_acquire locked;
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    };
    std::vector<qd::Cvt::Point> centroids;
    {
        const Unlocked unlocked;
        centroids = qd::Cvt(ranges_of(ranges), cells, seed, heed_ctrl_c).centroids();
    }
    return matrix_of<double>(centroids, std::ssize(ranges));
}

Array<std::int64_t> cells_of(const qd::Partition& cells, const Array<double>& measures, py::ssize_t axes) {
    return matrix_of<std::int64_t>(rows_of(measures), axes, [&](const auto& row) { return cells.cell_of(row); });
}

py::tuple add_to(qd::Archive& archive, const Array<double>& genomes, const Array<double>& results,
                 py::ssize_t objectives, std::uint64_t id) {
    std::vector<Genome> rows = rows_of(genomes);
    std::vector<qd::Solution> batch;
    for (qd::Evaluation& told : evaluations_of(results, objectives)) {
        batch.push_back({.id = id + batch.size(),
                         .genome = std::move(rows.at(batch.size())),
                         .objective = told.objective,
                         .measures = std::move(told.measures),
                         .violation = told.violation,
                         .further_objectives = std::move(told.further_objectives)});
    }
    return admissions_of(archive.add(batch));
}

/// One field of the elites at those places. `width` is its length, if it is a row.
py::array field_of(const qd::Archive& archive, const std::string& field, const Array<std::int64_t>& places,
                   py::ssize_t width) {
    using qd::Elite;
    std::vector<const Elite*> elites;
    for (const std::int64_t place : values_of(places)) {
        if (place < 0 || place >= std::ssize(archive.elites())) throw py::index_error("no elite has that place");
        elites.push_back(&archive.elites()[place]);
    }
    if (field == "solution") return matrix_of<double>(elites, width, &Elite::genome);
    if (field == "measures") return matrix_of<double>(elites, width, &Elite::measures);
    if (field == "further_objectives") return matrix_of<double>(elites, width, &Elite::further_objectives);
    if (field == "cell") return matrix_of<std::int64_t>(elites, width, &Elite::cell);
    if (field == "objective") return column_of<double>(elites, &Elite::objective);
    if (field == "threshold") return column_of<double>(elites, &Elite::threshold);
    if (field == "id") return column_of<std::int64_t>(elites, &Elite::id);
    if (field == "evaluations") return column_of<std::int64_t>(elites, [](auto elite) { return elite->tally.games(); });
    if (field == "expected_objective")
        return column_of<double>(elites, [](auto elite) { return elite->beliefs.at(0).mean; });
    if (field != "confidence") throw py::key_error(field);
    return column_of<double>(elites, [&](auto elite) { return qd::confidence_of(*elite, archive.partition()); });
}

}  // namespace

void bind_archives(py::module_& module) {
    py::class_<qd::Partition, Cells>(module, "Partition").def("cells_of", cells_of);
    module.def("grid", grid_of);
    module.def("cvt", [](const Ranges& ranges, const Array<double>& centroids) -> Cells {
        return std::make_shared<qd::Cvt>(ranges_of(ranges), rows_of(centroids));
    });
    module.def("spread_centroids", spread_centroids);

    py::class_<qd::Archive, SharedArchive> archive(module, "Archive");
    bind_keeping(archive);
    archive.def("add", add_to)
        .def("field", field_of)
        .def("__len__", [](const qd::Archive& own) { return own.elites().size(); })
        .def("coverage", qd::coverage)
        .def("qd_score", qd::qd_score);
    module.def("elite_archive",
               [](const Cells& cells) -> SharedArchive { return std::make_shared<qd::EliteArchive>(cells); });
    module.def("annealed_archive", [](const Cells& cells, double rate, double floor) -> SharedArchive {
        return std::make_shared<qd::EliteArchive>(cells, qd::Annealing{rate, floor});
    });
    module.def("constrained_archive",
               [](const Cells& cells) -> SharedArchive { return std::make_shared<qd::ConstrainedArchive>(cells); });
    module.def("pareto_archive", [](const Cells& cells, std::size_t front) -> SharedArchive {
        return std::make_shared<qd::ParetoArchive>(cells, front);
    });
    module.def("novelty_archive", [](std::size_t population, std::size_t neighbours) -> SharedArchive {
        return std::make_shared<qd::NoveltyArchive>(population, neighbours);
    });
}

}  // namespace troupe::python
