#include "experiments/driver.hpp"

#include <algorithm>
#include <array>

#include "core/cluster/leader.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "experiments/explorers/experiment.hpp"
#include "experiments/external/experiment.hpp"
#include "experiments/levels/experiment.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/team/experiment.hpp"
#include "games/remote/game_file.hpp"

namespace troupe {
namespace {

namespace fs = std::filesystem;

constexpr std::array kKinds{&teams::kKind, &explorer::kKind, &external::kKind, &levels::kKind};

const Kind* find_kind(const std::string& name) {
    const auto* const found = std::ranges::find(kKinds, name, &Kind::name);
    return found != kKinds.end() ? *found : nullptr;
}

const Kind& kind_asked_by(const JsonField& config) {
    // An archive or a recipe is easily given for a config.
    const std::optional<JsonField> format = config.find("format");
    if (format && format->is_text() && format->text().starts_with("troupe-"))
        config.refuse("it is not a search's config, but a file of the format " + in_quotes(format->text()));

    std::vector<std::string> names;
    for (const Kind* kind : kKinds) names.emplace_back(kind->name);
    if (const std::optional<JsonField> named = config.find("kind")) static_cast<void>(named->one_of("kind", names));
    return *find_kind(kind_of_config(config));
}

const Kind& kind_stored_in(const JsonField& archive) {
    const std::string name = kind_of_archive(archive);
    if (const Kind* kind = find_kind(name)) return *kind;
    archive.refuse("it is an archive of the kind " + in_quotes(name) +
                   ", and holds no agents or levels for this command");
}

/// Whoever runs a config has chosen its game, so that may be played where the run's archive or brief names it.
Means trusting(const JsonField& config, const fs::path& folder, Means means) {
    const std::optional<JsonField> game = config.find("game");
    if (game && game->is_text() && remote::is_game_file({game->text()}))
        means.own_game = find_game(game->text(), folder, {});
    return means;
}

Json members_of(const Experiment& experiment) {
    Json members = experiment.names();
    members.update(experiment.inputs());
    return members;
}

Executor executor_for(const Experiment& experiment, const Source& config, const Means& means) {
    if (means.ranks == nullptr) return means.executor();
    Json brief = members_of(experiment);
    brief["config"] = experiment.config(experiment.blank());
    brief["config_file"] = {
        {"name", config.name}, {"text", config.text}, {"folder", fs::absolute(config.name).parent_path().string()}};
    return means.ranks->brief(compact(brief), experiment.evaluator().statistics());
}

Roster search_in(RunFolder& folder, const Experiment& experiment, const Source& config, const Means& means) {
    const SearchMemory memory = folder.remember_in({folder.path(), experiment.identity(), experiment.planned_games()});
    Executor executor = executor_for(experiment, config, means);
    try {
        return run_search(experiment, executor, means.watcher, memory);
    } catch (const InputError&) {
        throw;  // going on would meet it again
    } catch (const std::exception&) {
        folder.salvage();
        throw;
    }
}

/// After a request to stop, a team's has only what needs no play, since its games may be long. An earlier page of the
/// same archive has more, and stays. Other kinds' pages take a moment, and are made whole.
std::optional<Display> display_for(const Kind& kind, ArchiveFiles& files, bool is_new, Means means) try {
    means.watcher = {.warn = means.watcher.warn};
    if (&kind != &teams::kKind) means.stop = StopToken();
    Display display = display_of(files.json, {.is_warned = true}, means);
    if (means.stop.requested() && !is_new && fs::exists(files.page)) return std::nullopt;
    return display;
} catch (const Interrupted&) {
    files.page.clear();
    return std::nullopt;
}

}  // namespace

Run run_experiment(const RunRequest& request, const Means& means) {
    const JsonField config = JsonField::parse(request.config.name, request.config.text);
    const Kind& kind = kind_asked_by(config);
    RunFolder::check(request, means.overwrite);  // so that nobody waits for the compiler in vain
    const std::unique_ptr<Experiment> experiment = experiment_for(kind, config, request, means);
    check_planned_games(config, experiment->planned_games());

    Run run{std::make_unique<RunFolder>(request, means)};
    run.roster = search_in(*run.folder, *experiment, request.config, means);
    bool is_new = false;
    if (std::optional<Roster> earlier = run.folder->earlier_team(run.roster, kind)) {
        run.roster = std::move(*earlier);
        means.watcher.note(
            "The run is finished, so its archive is kept. To choose its team anew, move that and resume");
    } else {
        is_new = run.folder->store(
            run.roster, archive_pieces(experiment->config(run.roster), members_of(*experiment), run.roster), kind);
    }
    if (run.roster.finished) {
        std::ranges::for_each(missed_ranges(run.roster), means.watcher.warn);
        std::ranges::for_each(experiment->diagnosis(run.roster), means.watcher.warn);
    }
    if (run.folder->takes_page()) {
        run.display = display_for(kind, run.folder->files, is_new,
                                  trusting(config, fs::path(request.config.name).parent_path(), means));
    }
    return run;
}

void run_seeds(const RunRequest& request, std::span<const Seed> seeds, const Means& means,
               const std::function<void(const Run&)>& done) {
    if (request.resume && !request.out) throw InputError("--resume needs --out, with the folder of the runs");
    const OutputFolder parent = OutputFolder::for_results(request.out, fs::path(request.config.name).stem().string(),
                                                          [](const std::string&) { return false; });
    std::vector<RunRequest> requests(seeds.size(), request);
    for (std::size_t i = 0; i < seeds.size(); ++i) {
        requests[i].seed = seeds[i];
        requests[i].out = parent.path() / ("seed-" + std::to_string(seeds[i]));
        RunFolder::check(requests[i], means.overwrite);
    }
    for (const RunRequest& own : requests) {
        means.watcher.note("Seed " + std::to_string(own.seed.value()));
        const Run run = run_experiment(own, means);
        done(run);
        if (!run.roster.finished || means.stop.requested()) return;
    }
}

std::shared_ptr<const Evaluator> evaluator_for(const std::string& brief, const Means& means) {
    const JsonField root = JsonField::parse("the search of rank 0", brief);
    const JsonField config = root.at("config");
    const std::shared_ptr<const Experiment> experiment =
        kind_asked_by(config).from_brief(root, trusting(config, root.at("config_file").at("folder").text(), means));
    return {experiment, &experiment->evaluator()};
}

Roster roster_in(const JsonField& archive) { return kind_stored_in(archive).read(archive); }

std::unique_ptr<Experiment> experiment_in(const JsonField& archive, const Roster& roster, const VerifyRequest& request,
                                          const Means& means) {
    const Kind& kind = kind_stored_in(archive);
    if (request.config && &kind != &external::kKind) archive.refuse("--config is for archives of the kind 'external'");
    std::unique_ptr<Experiment> experiment = kind.from_archive(archive, request, means);
    if (const Roster blank = experiment->blank(); blank.genes != roster.genes || blank.texts != roster.texts)
        archive.refuse("its elites are not those of its config");
    return experiment;
}

Verified verify_archive(const JsonField& archive, const VerifyRequest& request, const Means& means) {
    Roster roster = roster_in(archive);
    const std::unique_ptr<Experiment> experiment = experiment_in(archive, roster, request, means);
    Executor executor = means.executor();
    Verification verification = verify_roster(roster, *experiment, request, executor, means.watcher);
    return {std::move(roster), std::move(verification)};
}

}  // namespace troupe
