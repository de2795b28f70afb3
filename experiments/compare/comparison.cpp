#include "experiments/compare/comparison.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/compare/grouping.hpp"
#include "experiments/driver.hpp"
#include "experiments/open.hpp"
#include "experiments/search/features.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/search/qd_score.hpp"

namespace troupe::compare {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRuns = 10'000;

struct StoredRun {
    ResultFile file;
    Roster roster;
    Terms terms;
    Seed seed = 0;
    bool has_checkpoint = false;
};

/// The path itself, and the runs in its folders.
std::vector<fs::path> runs_in(const fs::path& path) {
    std::error_code ignored;  // reading reports it
    if (!fs::is_directory(path, ignored)) return {path};
    std::vector<fs::path> runs;
    if (fs::exists(archive_files(path).json, ignored)) runs.push_back(path);
    for (const fs::directory_entry& entry : fs::directory_iterator(path, ignored)) {
        if (fs::exists(archive_files(entry).json, ignored)) runs.push_back(entry);
    }
    if (runs.empty())
        throw InputError(printable(path.string()) + ": neither it nor a folder in it holds an archive.json");
    std::ranges::sort(runs, {}, [](const fs::path& run) { return std::pair(run.native().size(), run.native()); });
    return runs;
}

StoredRun open_run(const fs::path& path, const Means& means) {
    ResultFile file = open_result(path, {}, means);
    Roster roster = roster_in(file.root);
    if (!roster.finished) file.root.refuse("its search was interrupted; finish it with --resume, or leave it out");
    for (Elite& elite : roster.elites) elite.heat_maps.clear();
    const bool is_in_its_folder = file.path == archive_files(file.path.parent_path()).json;
    const std::optional<JsonField> posed =
        is_in_its_folder ? Checkpoint::config_in(file.path.parent_path()) : std::nullopt;
    Terms terms = terms_of(file.root, posed);
    const Seed seed = read_seed(file.root.at("config"));
    return {std::move(file), std::move(roster), std::move(terms), seed, posed.has_value()};
}

/// Those of the named statistics, and of whatever they mention, by name. All is in lower case, without spaces.
std::map<std::string, std::string> formulas_behind(const std::vector<std::string>& names, const JsonField& archive) {
    const std::vector<Definition> all = read_definitions(archive.at("config"), {});
    std::map<std::string, std::string> found;
    const std::function<void(const std::string&)> follow = [&](const std::string& name) {
        const std::optional<std::size_t> place = find_name(name, names_of(all));
        if (!place) return;
        const std::string formula = boost::to_lower_copy(all[*place].formula);
        if (!found.emplace(boost::to_lower_copy(name), boost::erase_all_copy(formula, " ")).second) return;
        std::vector<std::string> words;
        std::ranges::for_each(boost::split(words, formula, boost::is_any_of(" \t\r\n+-*/^<>=!&|?:(),")), follow);
    };
    std::ranges::for_each(names, follow);
    return found;
}

void require_comparable(const StoredRun& run, const StoredRun& first) {
    const std::string other = printable(first.file.path.string());
    if (kind_of_archive(run.file.root) != kind_of_archive(first.file.root))
        run.file.root.refuse(fmt::format("it is another kind of search than {}", other));
    std::vector<std::string> judged = names_of(first.roster.features);
    judged.push_back(first.roster.fitness);
    for (const std::string& name : judged) {
        if (!find_name(name, run.roster.statistics))
            run.file.root.refuse(fmt::format("it has no statistic {}, by which {} is judged", in_quotes(name), other));
    }
    if (formulas_behind(judged, run.file.root) != formulas_behind(judged, first.file.root))
        run.file.root.refuse(fmt::format("it defines the features or the fitness of {} in another way", other));
    if (run.terms.contains("command") && run.terms.at("command") != first.terms.at("command"))
        run.file.root.refuse(
            fmt::format("its command is not that of {}, and one --config must play the elites of both", other));
}

/// One that no elite of any run counts against.
double common_worst(std::span<const StoredRun> runs) {
    const Roster& map = runs[0].roster;
    std::vector<double> worsts;
    for (const StoredRun& run : runs) {
        if (run.roster.worst && run.roster.fitness == map.fitness && run.roster.minimise == map.minimise) {
            worsts.push_back(*run.roster.worst);
            continue;
        }
        const std::size_t place = place_of("statistic", map.fitness, run.roster.statistics);
        for (const Elite& elite : run.roster.elites)
            worsts.push_back(worst_beyond(elite.stats[place].mean, map.minimise));
    }
    if (worsts.empty()) return 0;
    return map.minimise ? std::ranges::max(worsts) : std::ranges::min(worsts);
}

/// Each elite is played once, however many stages it lasted.
std::vector<Worth> worth_of(const StoredRun& run, const Roster& map, const VerifyRequest& request, const Means& means) {
    std::vector<Elite> elites = run.roster.elites;
    std::vector<Stage> stages = run.roster.stages;
    stages.push_back({run.roster.games_played});
    for (const Elite& elite : elites) stages.back().ids.push_back(elite.id);
    elites.insert(elites.end(), run.roster.former.begin(), run.roster.former.end());

    const std::unique_ptr<Experiment> experiment = experiment_in(run.file.root, run.roster, request, means);
    Executor executor = means.executor();
    const std::vector<Tally> tallies = play_afresh(elites, *experiment, request, executor, means.watcher);
    const std::shared_ptr<const qd::Partition> cells = partition_of(map);
    std::map<std::uint64_t, Elite> replayed;
    for (std::size_t i = 0; i < elites.size(); ++i) {
        const auto mean = [&](const std::string& name) {
            return tallies[i].mean(place_of("statistic", name, experiment->evaluator().statistics()));
        };
        std::vector<double> features;
        for (const Feature& feature : map.features) features.push_back(mean(feature.name));
        replayed[elites[i].id] = {.cell = cells->cell_of(features), .fitness = mean(map.fitness)};
    }

    std::vector<Worth> worths;
    for (const auto& [games, ids] : stages) {
        std::vector<Elite> then;
        std::set<qd::Cell> filled;
        for (const std::uint64_t id : ids) filled.insert(then.emplace_back(replayed.at(id)).cell);
        worths.push_back({games, expected_qd_score(then, *cells, map.worst.value(), map.minimise),
                          static_cast<double>(filled.size())});
    }
    return worths;
}

std::vector<Contrast> contrasts_of(const std::vector<Group>& groups) {
    std::vector<Contrast> contrasts;
    for (std::size_t first = 0; first < groups.size(); ++first) {
        for (std::size_t second = first + 1; second < groups.size(); ++second) {
            const auto test = [&](double Worth::*measure) {
                return rank_test(groups[first].values(measure), groups[second].values(measure));
            };
            contrasts.push_back({first, second, test(&Worth::qd_score), test(&Worth::cells)});
        }
    }
    for (RankTest Contrast::*const test : {&Contrast::qd_score, &Contrast::cells}) {
        std::vector<double> p_values;
        for (const Contrast& contrast : contrasts) p_values.push_back((contrast.*test).p);
        p_values = holm_adjusted(std::move(p_values));
        for (std::size_t i = 0; i < contrasts.size(); ++i) (contrasts[i].*test).p = p_values[i];
    }
    return contrasts;
}

}  // namespace

std::vector<double> Group::values(double Worth::*measure, std::size_t back) const {
    std::vector<double> all;
    for (const Entrant& run : runs) all.push_back(run.stages.at(run.stages.size() - 1 - back).*measure);
    return all;
}

std::size_t Group::stages() const {
    return std::ranges::min(runs, {}, [](const Entrant& run) { return run.stages.size(); }).stages.size();
}

Comparison compare_runs(const std::vector<std::string>& paths, const VerifyRequest& request, const Means& means) {
    std::vector<fs::path> files;
    for (const std::string& path : paths) std::ranges::copy(runs_in(path), std::back_inserter(files));
    if (files.size() > kMostRuns)
        throw InputError(fmt::format("there are {} runs, and the limit is {}", files.size(), kMostRuns));

    std::vector<StoredRun> runs;
    std::vector<Terms> configs;
    std::map<std::pair<Terms, Seed>, fs::path> seen;
    for (const fs::path& file : files) {
        const StoredRun& run = runs.emplace_back(open_run(file, means));
        require_comparable(run, runs[0]);
        if (const auto [twin, is_new] = seen.try_emplace({run.terms, run.seed}, run.file.path); !is_new)
            run.file.root.refuse("it has the config and the seed of " + printable(twin->second.string()) +
                                 ", and would count twice");
        if (std::ranges::count(configs, run.terms) == 0) configs.push_back(run.terms);
    }

    const auto may_be_split = [&](const StoredRun& run) {
        return !run.has_checkpoint && run.terms.at("features") != runs[0].terms.at("features");
    };
    if (const auto split = std::ranges::find_if(runs, may_be_split); split != runs.end()) {
        means.watcher.warn(split->file.root.place() +
                           " has no checkpoint.json beside it, so cells that its search chose count as another config");
    }

    Comparison comparison{.map = runs.at(0).roster, .games = request.games};
    Roster& map = comparison.map;
    map.worst = common_worst(runs);
    map.elites.clear();
    comparison.cells = partition_of(map)->cell_count();
    for (std::string& label : labels_of(configs)) comparison.groups.push_back({std::move(label)});
    for (std::size_t done = 0; const StoredRun& run : runs) {
        means.watcher.note(
            fmt::format("Verifying {} ({} of {})", printable(run.file.path.string()), ++done, runs.size()));
        const Roster& own = run.roster;
        comparison.is_one_map &= own.features == map.features && own.centroids == map.centroids &&
                                 own.fitness == map.fitness && own.minimise == map.minimise;
        Group& group = comparison.groups[std::ranges::find(configs, run.terms) - configs.begin()];
        group.runs.push_back({run.file.path, run.seed, worth_of(run, map, request, means)});
    }
    comparison.contrasts = contrasts_of(comparison.groups);
    return comparison;
}

}  // namespace troupe::compare
