#include "playtest/file.hpp"

#include <fmt/format.h>

#include "arena/agent.hpp"
#include "arena/footage_json.hpp"
#include "core/json/stored.hpp"
#include "core/text.hpp"
#include "playtest/balance.hpp"
#include "playtest/paths.hpp"
#include "playtest/run.hpp"

namespace troupe::playtest {
namespace {

constexpr std::size_t kMostNames = 1000;
const std::vector<std::string> kSideNames = {"level", "baseline"};

// Writing.

Json optional_json(const auto& value) { return value ? Json(*value) : Json(); }

Json finding_json(const Finding& finding, int width) {
    Json tiles = Json::array();
    for (const Tile tile : finding.tiles) tiles.push_back({tile % width, tile / width});
    return {{"id", finding.id()},
            {"kind", name_of(finding.kind)},
            {"subject", finding.subject},
            {"severity", kSeverityNames.at(static_cast<std::size_t>(finding.severity))},
            {"accepted", finding.accepted},
            {"message", finding.message},
            {"evidence", finding.evidence},
            {"tiles", std::move(tiles)},
            {"counts", finding.counts},
            {"replay", optional_json(finding.replay)},
            {"baseline_replay", optional_json(finding.baseline_replay)}};
}

Json change_json(const Change& change) {
    return {{"measure", change.measure},
            {"tester", optional_json(change.tester)},
            {"before", change.before},
            {"after", change.after},
            {"low", change.low},
            {"high", change.high},
            {"weight", kWeightNames.at(static_cast<std::size_t>(change.weight))}};
}

/// By AgentKind.
std::vector<std::string> tester_kinds() {
    std::vector<std::string> names = kAgentNames;
    names.emplace_back("policy");
    return names;
}

Json tester_json(const Tester& tester, const std::vector<std::string>& behaviours) {
    Json json = {{"name", tester.name},
                 {"agent", tester_kinds().at(static_cast<std::size_t>(tester.player.agent))},
                 {"iterations", tester.player.iterations}};
    for (std::size_t i = 0; i < behaviours.size(); ++i) json["weights"][behaviours[i]] = tester.player.weights.at(i);
    return json;
}

Json side_json(const Side& side, const Playtest& playtest) {
    Json heat_map = Json::array();
    for (const double visits : side.heat_map) heat_map.push_back(json_number(visits));
    Json stats = Json::array();
    for (const auto& own : side.stats) stats.push_back(stats_json(playtest.statistics, own, playtest.games));
    Json ends = Json::array();
    for (const auto& [wins, deaths, out_of_time, other_losses] : side.ends)
        ends.push_back(
            {{"wins", wins}, {"deaths", deaths}, {"out_of_time", out_of_time}, {"other_losses", other_losses}});
    Json deaths = Json::array();
    for (const auto& [tile, count] : side.deaths)
        deaths.push_back({tile % side.scene.width, tile / side.scene.width, count});
    return {{"game", side.game},
            {"level", side.level},
            {"scene", scene_json(side.scene)},
            {"heat_map", std::move(heat_map)},
            {"stats", std::move(stats)},
            {"ends", std::move(ends)},
            {"deaths", std::move(deaths)}};
}

Json solved_json(const Solved& solved) {
    const bool wins = solved.verdict == solver::Verdict::winnable;
    return {{"verdict", name_of(solved.verdict)},
            {"reason", solved.reason},
            {"moves", wins ? Json(solved.moves) : Json()},
            {"shortest", solved.is_shortest},
            {"difficulty", optional_json(solved.difficulty)},
            {"winner", wins ? Json(solved.winner) : Json()},
            {"replay", optional_json(solved.replay)},
            {"wins", solved.wins},
            {"deaths", solved.deaths}};
}

Json json_of(const Playtest& playtest, Detail detail) {
    Json json = {{"format", kPlaytestFormat},
                 {"version", kPlaytestVersion},
                 {"verdict", playtest.passes() ? "pass" : "fail"},
                 // A page's numbers have too few digits for a seed.
                 {"seed", detail == Detail::page ? Json(std::to_string(playtest.seed)) : Json(playtest.seed)},
                 {"games", playtest.games},
                 {"confidence", playtest.confidence},
                 {"solved", playtest.solved ? solved_json(*playtest.solved) : Json()}};
    for (const char* list : {"findings", "changes", "team"}) json[list] = Json::array();
    for (const Finding& each : playtest.findings)
        json["findings"].push_back(finding_json(each, playtest.level.scene.width));
    for (const Change& change : playtest.changes) json["changes"].push_back(change_json(change));
    for (const Tester& tester : playtest.team) json["team"].push_back(tester_json(tester, playtest.behaviours));
    if (detail == Detail::verdict) return json;

    json["behaviours"] = playtest.behaviours;
    json["statistics"] = playtest.statistics;
    json["level"] = side_json(playtest.level, playtest);
    json["baseline"] = playtest.baseline ? side_json(*playtest.baseline, playtest) : Json();
    json["replays"] = Json::array();
    for (const Replay& replay : playtest.replays) {
        Json& own = json["replays"].emplace_back(Json{{"side", kSideNames[replay.of_baseline ? 1 : 0]},
                                                      {"player", replay.player},
                                                      {"footage", footage_json(replay.footage)}});
        if (detail == Detail::all) own["log"] = replay.log;
    }
    return json;
}

/// A script gets a number or a truth value where the game has one.
Json value_json(const std::string& value) {
    if (value == "True" || value == "False") return value == "True";
    const std::optional<double> number = to_real(value);
    return number && fmt::to_string(*number) == value ? json_number(*number) : Json(value);
}

Json gauge_json(const Gauge& gauge) {
    const auto& [mean, interval] = gauge;
    return {{"mean", json_number(mean)},
            {"low", interval ? json_number(interval->low) : Json()},
            {"high", interval ? json_number(interval->high) : Json()}};
}

Json sweep_json(const Sweep& sweep, const Campaign& campaign) {
    return {{"format", kBalanceFormat},
            {"version", kBalanceVersion},
            {"parameter", sweep.parameter},
            {"scope", sweep.scope},
            {"own_value", sweep.own_value ? value_json(*sweep.own_value) : Json()},
            {"confidence", kBalanceConfidence},
            {"alike", all_play_alike(campaign)}};
}

Json balance_json(const std::string& value, const Playtest& playtest) {
    const auto [wins, deaths, time] = balance_of(playtest);
    return {{"value", value_json(value)},
            {"wins", gauge_json(wins)},
            {"deaths", gauge_json(deaths)},
            {"time", gauge_json(time)}};
}

std::string text_of(const Json& json, Detail detail) { return detail == Detail::page ? compact(json) : laid_out(json); }

// Reading.

std::optional<std::size_t> read_index(const JsonField& field, std::size_t count) {
    if (field.is_null()) return std::nullopt;
    if (count == 0) field.refuse("expected null, as there is nothing for it to name");
    return field.whole(0, count - 1);
}

/// From a list that starts with a column and a row.
Tile read_tile(const std::vector<JsonField>& place, const Scene& scene) {
    return static_cast<Tile>(place[1].whole(0, scene.height - 1) * scene.width + place[0].whole(0, scene.width - 1));
}

/// A list that is missing, empty, or has that many entries.
std::vector<JsonField> none_or_all(const std::optional<JsonField>& list, std::size_t all) {
    return !list || list->items(0, all).empty() ? std::vector<JsonField>() : list->items(all, all);
}

Tester read_tester(const JsonField& field, const std::vector<std::string>& behaviours) {
    Tester tester{field.at("name").text(),
                  {.agent = static_cast<AgentKind>(field.at("agent").one_of("agent", tester_kinds())),
                   .iterations = static_cast<int>(field.at("iterations").whole(1, kMostIterations))}};
    for (const std::string& name : behaviours) tester.player.weights.push_back(field.at("weights").at(name).real());
    return tester;
}

Side read_side(const JsonField& field, const Playtest& playtest) {
    Side side{field.at("game").text(), field.at("level").text(), read_scene(field.at("scene"))};
    side.heat_map = field.at("heat_map").reals(static_cast<std::size_t>(side.scene.width) * side.scene.height);
    for (const JsonField& own : field.at("stats").items(playtest.team.size(), playtest.team.size())) {
        side.stats.push_back(read_stats(own, playtest.statistics));
    }
    for (const JsonField& own : none_or_all(field.find("ends"), playtest.team.size())) {
        const auto games = [&](const char* key) { return own.at(key).whole(0, playtest.games); };
        side.ends.push_back({games("wins"), games("deaths"), games("out_of_time"), games("other_losses")});
    }
    if (side.ends.empty()) return side;
    for (const JsonField& entry : field.at("deaths").items(0, side.heat_map.size())) {
        const std::vector<JsonField> parts = entry.items(3, 3);
        side.deaths[read_tile(parts, side.scene)] = parts[2].whole(1, kAnyWhole);
    }
    return side;
}

Finding read_finding(const JsonField& field, const Playtest& playtest) {
    Finding finding{.kind = static_cast<FindingKind>(field.at("kind").one_of("kind of finding", kFindingKinds)),
                    .subject = field.at("subject").text(),
                    .severity = static_cast<Severity>(field.at("severity").one_of("severity", kSeverityNames)),
                    .accepted = field.at("accepted").flag(),
                    .message = field.at("message").text(),
                    .evidence = field.at("evidence").texts(0, kAnyWhole),
                    .replay = read_index(field.at("replay"), playtest.replays.size()),
                    .baseline_replay = read_index(field.at("baseline_replay"), playtest.replays.size())};
    for (const JsonField& tile : field.at("tiles").items(0, kAnyWhole))
        finding.tiles.push_back(read_tile(tile.items(2, 2), playtest.level.scene));
    for (const JsonField& count : none_or_all(field.find("counts"), finding.tiles.size()))
        finding.counts.push_back(count.whole(1, kAnyWhole));
    return finding;
}

Solved read_solved(const JsonField& field, std::size_t replays) {
    Solved solved{.verdict = static_cast<solver::Verdict>(field.at("verdict").one_of("verdict", solver::kVerdictNames)),
                  .reason = field.at("reason").text(),
                  .is_shortest = field.at("shortest").flag(),
                  .replay = read_index(field.at("replay"), replays),
                  .wins = field.at("wins").whole(0, kAnyWhole),
                  .deaths = field.at("deaths").whole(0, kAnyWhole)};
    if (solved.verdict != solver::Verdict::winnable) return solved;
    solved.moves = field.at("moves").whole(1, kAnyWhole);
    solved.difficulty = field.at("difficulty").real();
    solved.winner = field.at("winner").text();
    return solved;
}

Change read_change(const JsonField& field, std::size_t testers) {
    return {field.at("measure").text(),
            read_index(field.at("tester"), testers),
            field.at("before").real(),
            field.at("after").real(),
            field.at("low").real(),
            field.at("high").real(),
            static_cast<Weight>(field.at("weight").one_of("weight", kWeightNames))};
}

std::string read_swept_value(const JsonField& field) {
    if (field.is_number()) return fmt::to_string(field.real());
    if (field.is_text()) return field.text();
    return field.flag() ? "True" : "False";
}

Sweep read_sweep(const JsonField& root) {
    Sweep sweep{root.at("parameter").text(), root.at("scope").text()};
    if (const JsonField own = root.at("own_value"); !own.is_null()) sweep.own_value = read_swept_value(own);
    return sweep;
}

}  // namespace

std::string playtest_json(const Playtest& playtest, Detail detail) {
    return text_of(json_of(playtest, detail), detail);
}

std::string campaign_json(const Campaign& campaign, Detail detail) {
    const std::optional<Sweep>& sweep = campaign.sweep;
    Json json = sweep ? sweep_json(*sweep, campaign) : Json{{"format", kCampaignFormat}, {"version", kCampaignVersion}};
    json["verdict"] = campaign.passes() ? "pass" : "fail";
    for (std::size_t place = 0; const auto& [name, playtest] : campaign.levels) {
        Json level = {{"name", name}, {"difficulty", optional_json(playtest.solved.value().difficulty)}};
        if (sweep) level.update(balance_json(sweep->values.at(place++), playtest));
        level.update(json_of(playtest, detail));
        json[sweep ? "values" : "levels"].push_back(std::move(level));
    }
    return text_of(json, detail);
}

Campaign parse_campaign(const JsonField& root) {
    Campaign campaign;
    std::optional<Sweep>& sweep = campaign.sweep;
    if (root.at("format").text() == kBalanceFormat) {
        check_format(root, kBalanceFormat, kBalanceVersion, "a playtest of several values", "troupe playtest");
        sweep = read_sweep(root);
    } else {
        check_format(root, kCampaignFormat, kCampaignVersion, "a campaign", "troupe playtest");
    }
    for (const JsonField& field : root.at(sweep ? "values" : "levels").items(1, kMostCampaignLevels)) {
        campaign.levels.push_back({field.at("name").text(), parse_playtest(field)});
        const Playtest& playtest = campaign.levels.back().playtest;
        if (!playtest.solved) field.refuse("it has no 'solved'");
        if (!sweep) continue;
        if (!has_balance(playtest)) field.refuse("it does not say how its games ended and how long they took");
        sweep->values.push_back(read_swept_value(field.at("value")));
    }
    return campaign;
}

Playtest parse_playtest(const JsonField& root) {
    check_format(root, kPlaytestFormat, kPlaytestVersion, "a playtest", "troupe playtest");
    Playtest playtest{.seed = root.at("seed").whole(0, kAnyWhole),
                      .games = root.at("games").whole(1, kMostPlaytestGames),
                      .confidence = root.at("confidence").real(),
                      .behaviours = root.at("behaviours").texts(1, kMostNames),
                      .statistics = root.at("statistics").texts(1, kMostNames)};
    for (const JsonField& field : root.at("team").items(1, kAnyWhole)) {
        playtest.team.push_back(read_tester(field, playtest.behaviours));
    }
    playtest.level = read_side(root.at("level"), playtest);
    if (!root.at("baseline").is_null()) playtest.baseline = read_side(root.at("baseline"), playtest);
    for (const JsonField& field : root.at("replays").items(0, kAnyWhole)) {
        const bool of_baseline =
            field.at("side").one_of("side", std::span(kSideNames).first(playtest.baseline ? 2 : 1)) == 1;
        playtest.replays.push_back(
            {of_baseline, field.at("player").text(), field.at("log").text(), read_footage(field.at("footage"))});
    }
    if (const std::optional<JsonField> solved = root.find("solved"); solved && !solved->is_null())
        playtest.solved = read_solved(*solved, playtest.replays.size());
    for (const JsonField& field : root.at("changes").items(0, kAnyWhole)) {
        playtest.changes.push_back(read_change(field, playtest.team.size()));
    }
    for (const JsonField& field : root.at("findings").items(0, kAnyWhole)) {
        playtest.findings.push_back(read_finding(field, playtest));
    }
    hide_paths(playtest);  // a page is made to be passed on, whatever the file holds
    return playtest;
}

}  // namespace troupe::playtest
