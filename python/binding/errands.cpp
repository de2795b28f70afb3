#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "cli/arguments.hpp"
#include "experiments/display.hpp"
#include "python/binding/errand.hpp"
#include "python/binding/module.hpp"

namespace troupe::python {
namespace {

using Texts = std::vector<std::string>;
using OptionalText = std::optional<std::string>;

/// `config` is the text of the config that the words name, if that is in no file.
std::unique_ptr<Errand> start_command(Texts words, OptionalText config, const Texts& guests, bool redraws) {
    const auto work = [words = std::move(words), config = std::move(config)](cli::Host host,
                                                                             Errand::Harvest& /*harvest*/) {
        if (config) {
            host.read_config = [text = *config](const std::string& name) {
                Source source{name, text};
                require_text(source);
                return source;
            };
        }
        std::vector<const char*> arguments{"troupe"};
        for (const std::string& word : words) arguments.push_back(word.c_str());
        cli::parse_arguments(static_cast<int>(arguments.size()), arguments.data(), host)();
    };
    return std::make_unique<Errand>(work, guests, redraws);
}

std::unique_ptr<Errand> start_reading(const std::string& path, const OptionalText& game, const OptionalText& level) {
    const auto work = [=](const cli::Host& host, Errand::Harvest& harvest) {
        const ResultFile file = checked_result(path, {game, level}, host.means);
        harvest = {.printed = file.translation.value_or(""), .file = file.path};
    };
    return std::make_unique<Errand>(work, Texts(), false);
}

std::unique_ptr<Errand> start_loading(const std::string& game, const Texts& levels, EngineChoice engine, bool strict) {
    const auto work = [=](cli::Host host, Errand::Harvest& harvest) {
        host.means.engine = engine;
        host.means.strict = strict;
        std::vector<GameSources> sources;
        for (const std::string& level : levels) sources.push_back(find_sources(game, level, {}));
        for (LoadedGame& level : load_games(sources, host.means, {}))
            harvest.levels.push_back(std::make_shared<const Playground>(std::move(level)));
    };
    return std::make_unique<Errand>(work, Texts(), false);
}

/// A message may quote a file's name, which need not be UTF-8.
std::vector<py::bytes> as_bytes(const Texts& texts) { return {texts.begin(), texts.end()}; }

}  // namespace

void bind_errands(py::module_& module) {
    py::enum_<EngineChoice>(module, "Engine")
        .value("auto", EngineChoice::automatic)
        .value("compiled", EngineChoice::compiled)
        .value("interpreted", EngineChoice::interpreted);

    using News = Errand::News;
    py::class_<News>(module, "News")
        .def_property_readonly("notes", [](const News& news) { return as_bytes(news.notes); })
        .def_property_readonly("warnings", [](const News& news) { return as_bytes(news.warnings); })
        .def_readonly("progress_line", &News::progress_line)
        .def_readonly("progress", &News::progress)
        .def_property_readonly("turn", [](const News& news) { return news.turn; })
        .def_readonly("has_ended", &News::has_ended);

    py::class_<Errand>(module, "Errand")
        .def("look", &Errand::look, UnlockedCall())
        .def("hand_back", &Errand::hand_back)
        .def("stop", &Errand::stop)
        .def_property_readonly("was_interrupted", &Errand::was_interrupted)
        .def("printed", [](Errand& errand) { return py::bytes(errand.harvest().printed); })
        .def("file", [](Errand& errand) { return py::bytes(errand.harvest().file); })
        .def("take_levels", [](Errand& errand) {
            std::vector<std::shared_ptr<Playground>> levels;  // pybind11 holds nothing as const
            for (const auto& level : std::exchange(errand.harvest().levels, {}))
                levels.push_back(std::const_pointer_cast<Playground>(level));
            return levels;
        });

    module.def("start_command", start_command);
    module.def("start_reading", start_reading);
    module.def("start_loading", start_loading);
    module.def("builtin_games", [] {
        py::dict levels;
        for (const BuiltinGame& game : all_builtin_games()) levels[py::str(game.name)] = game.levels.size();
        return levels;
    });
}

}  // namespace troupe::python
