#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/search/plan_json.hpp"
#include "qd/algorithms.hpp"

// The key `search`.
namespace troupe {
namespace {

const std::vector<std::string> kSamplings = {"fixed", "racing"};
constexpr std::uint64_t kMostEmitters = 100;
constexpr std::uint64_t kLargestPopulation = 10'000;
constexpr double kLeastSigma = 1e-9;
constexpr double kMostSigma = 10;

bool is_annealed(const std::string& algorithm) {
    return !qd::is_elitist(algorithm) && algorithm != kNoveltySearch && algorithm != kParetoSearch;
}

/// A number among the settings, and the algorithms to which it means something.
struct Setting {
    const char* key;
    std::uint64_t Tuning::*whole;
    double Tuning::*real;
    double least;
    double most;
    bool (*serves)(const SearchConfig&);
};

bool has_emitter(const SearchConfig& search, std::initializer_list<qd::EmitterKind> kinds) {
    const std::vector<qd::EmitterSpec>& emitters = search.tuning.value().emitters;
    return std::ranges::find_first_of(emitters, kinds, {}, &qd::EmitterSpec::kind) != emitters.end();
}

/// Whether its own emitters run, and it is one of those.
bool is_among(const SearchConfig& search, std::initializer_list<std::string_view> algorithms) {
    return search.tuning.value().emitters.empty() && std::ranges::count(algorithms, search.algorithm) > 0;
}

bool takes_steps(const SearchConfig& search) {
    using enum qd::EmitterKind;
    if (search.tuning.value().emitters.empty()) return !is_among(search, {kAuto, "weight-map-elites"});
    return has_emitter(search, {gaussian, line, cma, mutation, frontier});
}

bool follows_lines(const SearchConfig& search) {
    return is_among(search, {"line", "bandit", "pioneer", kNoveltySearch, kParetoSearch}) ||
           has_emitter(search, {qd::EmitterKind::line});
}

bool shares_batch(const SearchConfig& search) {
    return search.algorithm == "bandit" || is_among(search, {"cma-me", "cma-mae", "pioneer"});
}

constexpr std::array<Setting, 8> kSettings{{
    {"batch", &Tuning::batch, nullptr, 1, kLargestPopulation, [](const SearchConfig&) { return true; }},
    {"sigma", nullptr, &Tuning::sigma, kLeastSigma, kMostSigma, takes_steps},
    {"line_sigma", nullptr, &Tuning::line_sigma, 0, kMostSigma, follows_lines},
    {"learning_rate", nullptr, &Tuning::learning_rate, 0, 1,
     [](const SearchConfig& s) { return is_annealed(s.algorithm); }},
    {"active", &Tuning::active, nullptr, 1, kMostEmitters, shares_batch},
    {"population", &Tuning::population, nullptr, 1, kLargestPopulation,
     [](const SearchConfig& s) { return s.algorithm == kNoveltySearch; }},
    {"neighbours", &Tuning::neighbours, nullptr, 1, kMostEmitters,
     [](const SearchConfig& s) { return s.algorithm == kNoveltySearch; }},
    {"front", &Tuning::front, nullptr, 1, kMostEmitters,
     [](const SearchConfig& s) { return s.algorithm == kParetoSearch; }},
}};

qd::EmitterSpec read_emitter(const JsonField& field) {
    using enum qd::EmitterKind;
    const JsonField type = field.is_text() ? field : field.at("type");
    qd::EmitterSpec spec{static_cast<qd::EmitterKind>(type.one_of("emitter", qd::kEmitterKindNames))};
    if (field.is_text()) return spec;

    const std::vector<std::string> cma_keys = {"ranker", "parents", "restart_if_none_accepted", "restart_every",
                                               "separable"};
    std::vector<std::string> keys = {"type", "sigma", "line_sigma"};
    keys.insert(keys.end(), cma_keys.begin(), cma_keys.end());
    field.allow_only(keys);
    const auto refuse_unless = [&](bool serves, const std::string& key) {
        if (const auto given = field.find(key); given && !serves)
            given->refuse("it means nothing to " + in_quotes(type.text()));
    };
    refuse_unless(spec.kind == gaussian || spec.kind == line || spec.kind == cma, "sigma");
    refuse_unless(spec.kind == line, "line_sigma");
    for (const std::string& key : cma_keys) refuse_unless(spec.kind == cma, key);

    if (const auto sigma = field.find("sigma")) spec.sigma = sigma->real(kLeastSigma, kMostSigma);
    if (const auto sigma = field.find("line_sigma")) spec.line_sigma = sigma->real(0, kMostSigma);
    qd::CmaRules& rules = spec.rules;
    if (const auto name = field.find("ranker"))
        rules.ranker = static_cast<qd::Ranker>(name->one_of("ranker", qd::kRankerNames));
    if (const auto name = field.find("parents"))
        rules.parents = static_cast<qd::Parents>(name->one_of("rule", qd::kParentsNames));
    if (const auto flag = field.find("restart_if_none_accepted")) rules.restart_if_none_accepted = flag->flag();
    if (const auto flag = field.find("separable")) rules.separable = flag->flag();
    if (const auto count = field.find("restart_every")) rules.restart_every = count->whole(0, kMostCandidates);
    return spec;
}

Json emitter_json(const qd::EmitterSpec& spec) {
    Json json = {{"type", qd::kEmitterKindNames[static_cast<std::size_t>(spec.kind)]}};
    if (spec.sigma) json["sigma"] = json_number(*spec.sigma);
    if (spec.line_sigma) json["line_sigma"] = json_number(*spec.line_sigma);
    if (spec.kind != qd::EmitterKind::cma) return json;
    json["ranker"] = qd::kRankerNames[static_cast<std::size_t>(spec.rules.ranker)];
    json["parents"] = qd::kParentsNames[static_cast<std::size_t>(spec.rules.parents)];
    json["restart_if_none_accepted"] = spec.rules.restart_if_none_accepted;
    json["restart_every"] = spec.rules.restart_every;
    json["separable"] = spec.rules.separable;
    return json;
}

void read_tuning(const JsonField& object, SearchConfig& search) {
    const std::optional<JsonField> sampling = object.find("sampling");
    const std::optional<JsonField> emitters = object.find("emitters");
    const bool races = sampling ? sampling->one_of("sampling", kSamplings) == 1 : search.algorithm == kAuto;
    if (races && !qd::is_elitist(search.algorithm))
        sampling->refuse(fmt::format("{} has an archive of its own, so it cannot race", in_quotes(search.algorithm)));
    if ((search.algorithm == kAuto || search.algorithm == kMapElites) && !emitters &&
        races == (search.algorithm == kAuto)) {
        for (const Setting& setting : kSettings) {
            if (const auto field = object.find(setting.key)) {
                field->refuse(fmt::format("{} has no such setting; name another algorithm, or give it 'emitters'",
                                          in_quotes(search.algorithm)));
            }
        }
        return;
    }

    Tuning& tuning = search.tuning.emplace(Tuning{.races = races});
    if (emitters)
        std::ranges::transform(emitters->items(1, kMostEmitters), std::back_inserter(tuning.emitters), read_emitter);
    if (search.algorithm == "bandit" && tuning.emitters.size() != 1) tuning.active = 2;
    for (const Setting& setting : kSettings) {
        const std::optional<JsonField> field = object.find(setting.key);
        if (!field) continue;
        if (!setting.serves(search))
            field->refuse(fmt::format("it means nothing to {}{}", in_quotes(search.algorithm),
                                      emitters ? " with those emitters" : ""));
        if (setting.real != nullptr) {
            tuning.*setting.real = field->real(setting.least, setting.most);
        } else {
            tuning.*setting.whole =
                field->whole(static_cast<std::uint64_t>(setting.least), static_cast<std::uint64_t>(setting.most));
        }
    }
}

}  // namespace

SearchConfig read_search(const JsonField& object, SearchConfig search) {
    std::vector<std::string> keys = {"algorithm", "budget", "random", "iterations", "sampling", "emitters"};
    for (const Setting& setting : kSettings) keys.emplace_back(setting.key);
    object.allow_only(keys);
    const auto random = object.find("random");
    const auto iterations = object.find("iterations");
    if ((random || iterations) && search.algorithm == kAuto) search.algorithm = kMapElites;
    if (const auto name = object.find("algorithm")) {
        const std::vector<std::string> names = qd::algorithm_names();
        search.algorithm = names[name->one_of("algorithm", names)];
    }
    read_tuning(object, search);
    if (search.races() && (random || iterations)) {
        (random ? random : iterations)
            ->refuse(fmt::format("it belongs to 'map-elites'; {} takes only a 'budget' of games",
                                 search.tuning ? "racing" : "'auto'"));
    }
    if (random) search.random = random->whole(0, kMostCandidates);
    if (iterations) search.iterations = iterations->whole(0, kMostCandidates);
    if (const auto budget = object.find("budget")) {
        if (iterations) budget->refuse("give either 'budget' or 'iterations', not both");
        search.budget = budget->whole(1, kLargestBudget);
    }
    return search;
}

Json search_json(const SearchConfig& search) {
    Json json = {{"algorithm", search.algorithm}};
    if (!search.races()) json["random"] = search.random;
    if (search.budget) {
        json["budget"] = *search.budget;
    } else if (!search.races()) {
        json["iterations"] = search.iterations;
    }
    if (!search.tuning) return json;

    const Tuning& tuning = *search.tuning;
    json["sampling"] = kSamplings[tuning.races ? 1 : 0];
    for (const Setting& setting : kSettings) {
        if (setting.serves(search))
            json[setting.key] =
                setting.real != nullptr ? json_number(tuning.*setting.real) : Json(tuning.*setting.whole);
    }
    for (const qd::EmitterSpec& spec : tuning.emitters) json["emitters"].push_back(emitter_json(spec));
    return json;
}

}  // namespace troupe
