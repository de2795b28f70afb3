#include "arena/environment_batch.hpp"
#include "core/digest.hpp"
#include "core/names.hpp"
#include "python/binding/arrays.hpp"
#include "report/frame_pixels.hpp"

namespace troupe::python {
namespace {

std::vector<py::ssize_t> shape_of(const Playground& ground) {
    const GameInfo& info = ground.level.info;
    return {std::ssize(info.types), info.height, info.width};
}

Array<std::uint8_t> observation_of(const Environment& environment) {
    Array<std::uint8_t> planes(shape_of(environment.ground()));
    environment.observe(room_of(planes));
    return planes;
}

Array<std::uint8_t> picture_of(const Environment& environment) {
    const LoadedGame& level = environment.ground().level;
    const report::Pixels pixels = report::frame_pixels(level.info, level.roles, environment.game().figures());
    return Array<std::uint8_t>({pixels.height, pixels.width, 3}, pixels.rgb.data());
}

/// Unlike pybind11's own conversion, this rounds no real.
std::int64_t whole_of(const py::handle& number) {
    const Py_ssize_t whole = PyNumber_AsSsize_t(number.ptr(), nullptr);
    if (whole == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
    return whole;
}

/// Lets other threads run only for a game in another process: for any other, taking the lock back would cost far more.
auto patiently(const Playground& ground, const auto& work) {
    std::optional<Unlocked> unlocked;
    if (ground.level.thrift) unlocked.emplace();
    return work();
}

py::tuple step_of(Environment& environment, const py::handle& control) {
    const std::int64_t whole = whole_of(control);
    const auto [reward, terminated, truncated] =
        patiently(environment.ground(), [&] { return environment.step(whole); });
    const Playback& game = environment.game();
    return py::make_tuple(observation_of(environment), reward, terminated, truncated, game.score(),
                          game.outcome() == Outcome::win);
}

/// The arguments that start its game again, and the controls that it has been given since.
py::tuple past_of(const Environment& environment) {
    const std::vector<Action>& controls = environment.ground().controls;
    py::list given;
    for (const Action action : environment.recording().actions)
        given.append(std::ranges::find(controls, action) - controls.begin());
    return py::make_tuple(environment.first_seed(), environment.number(), given);
}

/// New arrays, which `fill` fills while other threads of Python run.
py::tuple readout_of(const EnvironmentBatch& batch, const auto& fill) {
    const auto count = static_cast<py::ssize_t>(batch.size());
    std::vector<py::ssize_t> shape = shape_of(batch.ground());
    shape.insert(shape.begin(), count);
    Array<std::uint8_t> planes(shape);
    Array<double> rewards(count);
    Array<double> scores(count);
    Array<bool> terminated(count);
    Array<bool> truncated(count);
    Array<bool> won(count);
    const EnvironmentBatch::Readout out{room_of(planes),    room_of(rewards), room_of(terminated),
                                        room_of(truncated), room_of(scores),  room_of(won)};
    {
        const Unlocked unlocked;
        fill(out);
    }
    return py::make_tuple(planes, rewards, terminated, truncated, scores, won);
}

}  // namespace

void bind_environments(py::module_& module) {
    using Level = std::shared_ptr<Playground>;
    py::class_<Playground, Level>(module, "Level")
        .def_property_readonly("shape", [](const Playground& ground) { return py::tuple(py::cast(shape_of(ground))); })
        .def_property_readonly(
            "digest",
            [](const Playground& ground) {
                return digest(ground.level.sources.game.text + '\0' + ground.level.sources.level.text);
            })
        .def_property_readonly("is_outside", [](const Playground& ground) { return ground.level.thrift.has_value(); })
        .def_property_readonly("sprites", [](const Playground& ground) { return names_of(ground.level.info.types); })
        .def_property_readonly("actions", [](const Playground& ground) {
            std::vector<std::string> names;
            for (const Action control : ground.controls) names.push_back(ground.level.actions.at(control));
            return names;
        });

    py::class_<Environment>(module, "Environment")
        .def(py::init([](const Level& level, Seed seed, std::uint64_t number) {
            return patiently(*level, [&] { return Environment(level, Environment::loggable(seed), number); });
        }))
        .def("past", past_of)
        .def("copy", [](const Environment& environment) { return environment; })
        .def("restart",
             [](Environment& environment) { patiently(environment.ground(), [&] { environment.restart(); }); })
        .def("step", step_of)
        .def("observe", observation_of)
        .def("render", picture_of)
        .def("action_log", &Environment::action_log)
        .def("require_level", &Environment::require_level)
        .def_property_readonly("is_over", &Environment::is_over)
        .def_property_readonly("score", [](const Environment& environment) { return environment.game().score(); });

    using Batch = EnvironmentBatch;
    py::class_<Batch>(module, "Batch")
        .def(py::init([](const std::vector<Level>& levels, std::size_t count, int threads) {
            return std::make_unique<Batch>(std::vector<std::shared_ptr<const Playground>>(levels.begin(), levels.end()),
                                           count, threads);
        }))
        .def("reset",
             [](Batch& batch, const std::vector<std::optional<Seed>>& seeds) {
                 return readout_of(batch, [&](const Batch::Readout& out) { batch.reset(seeds, out); });
             })
        .def("step",
             [](Batch& batch, const Array<std::int64_t>& controls) {
                 return readout_of(
                     batch, [&, given = values_of(controls)](const Batch::Readout& out) { batch.step(given, out); });
             })
        .def("members", [](const Batch& batch) { return batch.members(); })
        .def("render", [](const Batch& batch, std::size_t member) { return picture_of(batch.members().at(member)); })
        .def("action_log",
             [](const Batch& batch, std::size_t member) { return batch.members().at(member).action_log(); })
        .def("restore", &Batch::restore);
}

}  // namespace troupe::python
