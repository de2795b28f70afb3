#include "experiments/kinds.hpp"

#include <array>

#include "core/cluster/leader.hpp"
#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"
#include "experiments/detail/json_field.hpp"
#include "experiments/detail/json_text.hpp"
#include "experiments/explorers/experiment.hpp"
#include "experiments/external/experiment.hpp"
#include "experiments/levels/experiment.hpp"
#include "experiments/search/run_folder.hpp"
#include "experiments/team/any_format.hpp"
#include "experiments/team/brief.hpp"
#include "experiments/team/verify.hpp"

namespace troupe {
namespace {

namespace fs = std::filesystem;
using detail::JsonField;

struct Kind {
    std::string_view name;
    /// Paths in the config are relative to the folder. The seed, if there is one, replaces the config's.
    std::unique_ptr<Experiment> (*from_config)(const JsonField& config, const fs::path& folder,
                                               std::optional<Seed> seed, const Means& means);
    std::unique_ptr<Experiment> (*from_archive)(const JsonField& archive, const Means& means);
    /// For the other ranks of a cluster, from the config and the inputs as an archive holds them. Without it they get
    /// the config's own text, and must find whatever that names.
    std::unique_ptr<Experiment> (*from_inputs)(const JsonField& stored, const Means& means) = nullptr;
};

/// Every kind but `team`, whose files may also be in the authors' formats, and are opened by team/any_format.hpp.
constexpr std::array kKinds{
    Kind{"explorers", explorer::from_config, explorer::from_archive, explorer::from_inputs},
    Kind{"external", external::from_config, external::from_archive},
    Kind{"levels", levels::from_config, levels::from_archive, levels::from_inputs},
};

/// Null for a team, and for an archive of a study, which the team's reader then refuses.
const Kind* kind_of(const JsonField& config, const authors::GameChoice& chosen) {
    const std::optional<JsonField> named = config.find("kind");
    for (const Kind& kind : kKinds) {
        if (!named || !find_name(named->text(), std::array{std::string(kind.name)})) continue;
        if (chosen.game || chosen.level) config.refuse("--game and --level are for files in the authors' formats");
        return &kind;
    }
    return nullptr;
}

const Kind* kind_of_archive(const JsonField& root, const authors::GameChoice& chosen) {
    const std::optional<JsonField> config = root.find("config");
    return config ? kind_of(*config, chosen) : nullptr;
}

/// An archive or a recipe is easily given for a config.
void refuse_other_format(const JsonField& config) {
    const std::optional<JsonField> format = config.find("format");
    if (format && format->is_text() && format->text().starts_with("troupe-")) {
        config.refuse("it is not a search's config, but a file of the format " + in_quotes(format->text()));
    }
}

void refuse_unknown_kind(const JsonField& config) {
    std::vector<std::string> names{"team"};
    for (const Kind& kind : kKinds) names.emplace_back(kind.name);
    if (const std::optional<JsonField> named = config.find("kind")) static_cast<void>(named->one_of("kind", names));
}

/// What evaluator_for() reads.
std::string brief_of(const Experiment& experiment, const Source& source) {
    detail::Json brief = experiment.inputs();
    brief["config"] = experiment.config(experiment.blank().features);
    brief["config_file"] = {
        {"name", source.name}, {"text", source.text}, {"folder", fs::absolute(source.name).parent_path().string()}};
    return detail::compact(brief);
}

Searched run_experiment(const Experiment& experiment, const Source& source, const SearchRequest& request,
                        const Means& means) {
    detail::RunFolder folder({request.run.config, request.run.out, request.run.resume, request.page != nullptr}, means);
    const detail::Json inputs = experiment.inputs();
    const RunIdentity identity{.config = detail::compact(experiment.config(experiment.blank().features)),
                               .levels = {detail::compact(inputs)}};
    const SearchMemory memory = folder.remember_in({folder.path(), identity, experiment.planned_games()});

    const GentleInterruption gentle;
    Executor executor = means.ranks != nullptr
                            ? means.ranks->brief(brief_of(experiment, source), experiment.evaluator().statistics())
                            : Executor(means.threads);
    Roster roster;
    try {
        roster = run_search(experiment, executor, means.watcher, memory);
    } catch (const InputError&) {
        throw;  // going on would meet it again
    } catch (const std::runtime_error&) {
        folder.salvage();
        throw;
    }
    folder.store(roster, detail::archive_text(experiment.config(roster.features), inputs, roster));
    if (roster.finished && roster.elites.empty()) means.watcher.warn("the search found nothing" + experiment.advice());
    if (interrupted()) folder.files.page.clear();
    if (!interrupted() && folder.takes_page()) write_if_changed(folder.files.page, request.page(folder.files.json));
    return {std::move(roster), folder.files};
}

}  // namespace

Searched search_file(const SearchRequest& request, const Means& means) {
    const Source source = read_source(request.run.config);
    if (detail::is_json(source)) {
        const JsonField config = JsonField::parse(source.name, source.text);
        refuse_other_format(config);
        refuse_unknown_kind(config);
        if (const Kind* kind = kind_of(config, request.chosen)) {
            return run_experiment(*kind->from_config(config, request.run.config.parent_path(), request.run.seed, means),
                                  source, request, means);
        }
    }
    const Run run = run_config(detail::open_config(source, request.chosen, means.watcher), request.run, means);
    return {run.team, run.files};
}

std::shared_ptr<const Evaluator> evaluator_for(const std::string& brief, const Means& means) {
    const JsonField root = JsonField::parse("the search of rank 0", brief);
    const Kind* kind = kind_of_archive(root, {});
    if (kind == nullptr) return detail::team_evaluator_for(root, means);
    const JsonField file = root.at("config_file");
    const std::shared_ptr<const Experiment> experiment =
        kind->from_inputs != nullptr
            ? kind->from_inputs(root, means)
            : kind->from_config(JsonField::parse(file.at("name").text(), file.at("text").text()),
                                file.at("folder").text(), std::nullopt, means);
    return {experiment, &experiment->evaluator()};
}

Roster open_roster(const fs::path& path, const authors::GameChoice& chosen) {
    const JsonField root = detail::read_archive_json(path);
    return kind_of_archive(root, chosen) ? detail::read_roster(root) : Roster(detail::open_team(root, path, chosen));
}

Verified verify_file(const fs::path& path, const authors::GameChoice& chosen, const VerifyRequest& request,
                     const Means& means) {
    const JsonField root = detail::read_archive_json(path);
    const Kind* kind = kind_of_archive(root, chosen);
    if (kind == nullptr) {
        const Team team = detail::open_playable_team(root, path, chosen);
        return {team, verify_team(team, request, means)};
    }
    Verified verified{detail::read_roster(root)};
    const std::unique_ptr<Experiment> experiment = kind->from_archive(root, means);
    const Roster blank = experiment->blank();
    if (blank.genes != verified.roster.genes || blank.texts != verified.roster.texts)
        root.refuse("its elites are not those of its config");
    Executor executor(means.threads);
    verified.verification = verify_roster(verified.roster, *experiment, request, executor, means.watcher);
    return verified;
}

}  // namespace troupe
