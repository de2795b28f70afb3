#include "experiments/team/config.hpp"

#include <limits>
#include <utility>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "core/json/writer.hpp"

namespace troupe {
namespace {

using doctest::Contains;

TeamConfig read(const std::string& text) {
    return read_team_config(JsonField::parse("my.json", text), {{"winner", "killer"}, {"ticks", "kills", "wins"}});
}

std::string with(const std::string& more) {
    return R"({"game": "g", "level": 0, "features": ["kills"], )" + more + "}";
}

std::string with_feature(const std::string& more) {
    return R"({"game": "g", "level": 0, "features": [{"name": "kills", )" + more + "}]}";
}

TEST_CASE("a config needs only the game, the level and the features' names") {
    TeamConfig expected;
    expected.game = "g";
    expected.levels = {"0"};
    expected.features = {{.name = "kills"}};
    CHECK(read(R"({"game": "g", "level": 0, "features": [{"name": "kills"}]})") == expected);
    CHECK(read("\xEF\xBB\xBF{\"Game\": \"g\",\r\n\"LEVEL\": \"0\",\r\n\"features\": [\"Kills\"]}\r\n") == expected);
}

TEST_CASE("every key of a config is read") {
    const TeamConfig config = read(R"({
        "kind": "Team", "game": "g.txt", "levels": ["l.txt", 2], "genome": "Wide",
        "agent": {"type": "ONE-STEP", "iterations": 7}, "behaviours": ["KILLER", "winner"],
        "enemies": ["Ghost"], "items": [], "games": 1e2, "fitness": "SLOW",
        "features": [{"name": "kills", "min": -2, "max": 6.0, "bucket": 2}, {"name": "wins", "max": 0.5, "bins": 4}],
        "search": {"algorithm": "MAP-Elites", "random": 0, "iterations": 3}, "seed": 18446744073709551615})");
    CHECK(config.game == "g.txt");
    CHECK(config.levels == std::vector<std::string>{"l.txt", "2"});
    CHECK(config.agent == AgentConfig{AgentKind::one_step, 7});
    CHECK(config.genome == GenomeKind::wide);
    CHECK(config.behaviours == std::vector<std::string>{"killer", "winner"});
    CHECK(config.enemies == std::vector<std::string>{"Ghost"});
    CHECK(config.items == std::vector<std::string>{});
    CHECK(config.games == 100);
    CHECK(static_cast<const Plan&>(config) ==
          Plan{.features = {{"kills", -2, 6, 2}, {.name = "wins", .max = 0.5, .bins = 4}},
               .fitness = {kSlow},
               .search = {kMapElites, 0, 3},
               .seed = std::numeric_limits<Seed>::max()});
}

TEST_CASE("formulas, several fitnesses, a CVT and emitters are read, and written as they are read") {
    const TeamConfig config = read(with(R"("define": {"pace": "kills / ticks"}, "archive": {"type": "CVT", "cells": 7},
        "fitness": ["Pace", "fast", {"statistic": "ticks", "minimise": true, "spread": true}],
        "search": {"front": 3, "batch": 8, "emitters": ["Gaussian", {"type": "cma", "sigma": 0.5, "ranker": "objective"}]})"));
    CHECK(config.define == std::vector<Definition>{{"pace", "kills / ticks"}});
    CHECK(config.fitness == std::vector<Goal>{{"pace"}, kFast, {"ticks", true, std::nullopt, true}});
    CHECK(config.cvt_cells == 7);
    CHECK(config.search.algorithm == "mome");
    const qd::EmitterSpec cma{.kind = qd::EmitterKind::cma, .sigma = 0.5, .rules = {.ranker = qd::Ranker::objective}};
    CHECK(config.search.tuning == Tuning{.batch = 8, .front = 3, .emitters = {{qd::EmitterKind::gaussian}, cma}});
    CHECK(read(compact(config_json(config))) == config);
}

TEST_CASE("the algorithm is auto, unless the keys are those of the published one") {
    CHECK(read(with(R"("search": {"budget": 50})")).search == SearchConfig{.budget = 50});
    CHECK(read(with(R"("search": {"random": 5})")).search == SearchConfig{kMapElites, 5});
}

TEST_CASE("a fault in a config is refused with its file, its key and what is allowed") {
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"", "not valid JSON"},
        {"{\n\"game\": \"g\",\n}", "not valid JSON: parse error at line 3"},
        {with(R"("seed": 1e999)"), "not valid JSON"},
        {with(R"("seed": 1)") + '\0' + "more", "not valid JSON: it holds a zero byte"},
        {std::string(500'000, '['), "it is nested deeper than the limit of 32"},
        {"[]", "expected an object, got a list of 0"},
        {R"({"level": 0})", "the key 'game' is missing"},
        {with(R"("seed": 1, "Seed": 2)"), "the key 'Seed' is given twice"},
        {with(R"("behaviors": [])"), "unknown key 'behaviors'; did you mean 'behaviours'? Allowed: game, level,"},
        {with(R"("\u001b[2J": 1)"), "unknown key '\\x1b[2J'"},
        {with(R"("kind": "levels", "size": 1)"), "kind: unknown kind 'levels'. Allowed: team"},
        {with(R"("agent": {"iteration": 3})"), "agent: unknown key 'iteration'; did you mean 'iterations'?"},
        {with(R"("agent": {"type": 3})"),
         "agent.type: expected one of mcts, one-step, random, planner, sampler, got 3"},
        {with(R"("behaviours": ["kiler"])"),
         "behaviours[0]: unknown behaviour 'kiler'; did you mean 'killer'? Allowed: winner, killer"},
        {with(R"("behaviours": ["killer", "Killer"])"), "behaviours[1]: 'killer' is listed twice"},
        {with(R"("behaviours": [])"), "behaviours: expected a list of 1 to"},
        {with(R"("enemies": "ghost")"), "enemies: expected a list"},
        {with(R"("games": 0)"), "games: expected a whole number from 1 to 1000000, got 0"},
        {with(R"("games": 2.5)"), "games: expected a whole number"},
        {with(R"("games": "10")"), "games: expected a whole number from 1 to 1000000, got the text '10'"},
        {with(R"("seed": -1)"), "seed: expected a whole number"},
        {with(R"("seed": 18446744073709551616)"), "seed: expected a whole number"},
        {with(R"("fitness": "best")"), "fitness: unknown fitness 'best'"},
        {with(R"("search": {"iterations": 1e15})"), "search.iterations: expected a whole number from 0 to 1000000"},
        {with(R"("search": {"algorithm": "auto", "random": 5})"), "search.random: it belongs to 'map-elites'"},
        {with(R"("search": {"budget": 5, "iterations": 5})"), "search.budget: give either"},
        {with(R"("search": {"budget": 0})"), "search.budget: expected a whole number from 1"},
        {with(R"("search": {"sigma": 1})"), "search.sigma: 'auto' has no such setting"},
        {with(R"("search": {"algorithm": "line", "front": 2})"), "search.front: it means nothing to 'line'"},
        {with(R"("search": {"emitters": [{"type": "line", "separable": true}]})"),
         "search.emitters[0].separable: it means nothing to 'line'"},
        {with(R"("search": {"algorithm": "cma-mae", "sampling": "racing"})"),
         "search.sampling: 'cma-mae' has an archive"},
        {with(R"("search": {"algorithm": "mome"})"), "search: 'mome' needs a list"},
        {with(R"("search": {"algorithm": "auto"}, "fitness": ["fast", "wins"])"), "fitness: only the algorithm 'mome'"},
        {with(R"("search": {"algorithm": "dns"}, "archive": "cvt")"),
         "archive: the algorithm 'dns' keeps a population"},
        {with(R"("fitness": {"statistic": "ticks", "spread": true})"), "fitness: the first fitness is a mean"},
        {with(R"("archive": {"cells": 5})"), "archive.cells: a grid takes its cells from the features"},
        {with(R"("define": {"Kills": "1"})"), "define.Kills: that name is taken"},
        {with(R"("define": {"winner": "1"})"), "define.winner: that name is taken"},
        {with(R"("define": {"a b": "1"})"), "define.a b: a name has 1 to 64 letters"},
        {with(R"("define": {"a": "2 * kils"})"),
         "define.a: at character 5 of '2 * kils': unknown statistic 'kils'; did you mean 'kills'?"},
        {with(R"("define": {"a": "touch.coin"})"), "define.a: at character 1 of 'touch.coin': unknown count 'touch'"},
        {with(R"("levels": [1])"), "levels: give either 'level' or 'levels'"},
        {R"({"game": "g", "level": [0, 1], "features": ["wins"], "search": {"budget": 1}})",
         "'budget' is 1, and must be at least 2"},
        {R"({"game": "g", "level": 0, "features": ["speed"]})", "features[0]: unknown feature 'speed'"},
        {R"({"game": "g", "level": 0, "features": ["wins", "wins"]})", "features[1]: 'wins' is listed twice"},
        {with_feature(R"("min": 7, "max": 6)"), "features[0]: 'min' must be below 'max', but they are 7 and 6"},
        {with_feature(R"("max": 1e300)"), "features[0].max: expected a number from -1000000000 to 1000000000"},
        {with_feature(R"("bucket": 0)"), "features[0].bucket: expected a whole number from 1"},
        {with_feature(R"("min": 0.5, "bucket": 1)"), "features[0].min: expected a whole number, got 0.5"},
        {with_feature(R"("bins": 2, "bucket": 1)"), "features[0]: give either 'bucket' or 'bins'"},
    };
    for (const auto& fault : faults) {
        CHECK_THROWS_WITH_AS(read(fault.first), Contains(("my.json: " + fault.second).c_str()), InputError);
    }
}

}  // namespace
}  // namespace troupe
