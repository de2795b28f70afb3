#include "experiments/playtest/detail/observation.hpp"

#include <algorithm>
#include <array>

namespace troupe::playtest::detail {
namespace {

// The regions that come before the pockets.
constexpr std::size_t kOpen = 0;
constexpr std::size_t kOffGrid = 1;
constexpr std::size_t kInWalls = 2;

bool is_target(Role role) { return role == Role::goal || role == Role::item || role == Role::enemy; }

bool ends_stuck(const std::vector<Tile>& path) {
    return std::ssize(path) > kStuckTicks && std::set(path.end() - kStuckTicks, path.end()).size() <= kStuckTiles;
}

std::optional<TypeId> likely_killer(const Events& events, const std::vector<Role>& roles) {
    std::optional<TypeId> touched;
    for (const Event& event : events) {
        if (event.hit) continue;
        if (roles.at(event.other) == Role::enemy || roles.at(event.other) == Role::hazard) return event.other;
        if (roles.at(event.other) == Role::other) touched = event.other;
    }
    return touched;
}

}  // namespace

Result Observation::Idler::evaluate(const Job& job, std::uint64_t game) const {
    Result result{.recording = {.seed = job.seed_of(game)}};
    for (const auto played = arena_.start(result.recording.seed); played->outcome() == Outcome::running;) {
        played->step(result.recording.actions.emplace_back(kWait));
    }
    return result;
}

Observation::Observation(const Subject& watched, const Testers& testers, const Plan& plan, Executor& executor,
                         troupe::detail::GameCounter& counter)
    : subject(watched),
      info(watched.arena.info),
      scene(scene_of(watched.arena)),
      games(testers.members.size() + 2),
      visits(info.navigable.size()),
      testers_(testers),
      plan_(plan),
      team_({&watched.arena, 1}, testers.agent, testers.genes),
      random_({&watched.arena, 1}, {.type = AgentKind::random}, {}),
      idler_(watched.arena) {
    survey_level();
    for (const auto& [first, end] : {std::pair{std::size_t{0}, idle()}, {idle(), random()}, {random(), games.size()}}) {
        std::vector<Job> jobs;
        for (std::size_t player = first; player < end; ++player) jobs.push_back(job_of(player));
        executor.play(evaluator_of(first), jobs, [&](std::size_t job, std::uint64_t game, const Result& result) {
            watch({jobs[job].candidate, game}, result);
            if (jobs[job].candidate < idle()) counter.count(result);
        });
    }
    settle_targets();
}

std::string Observation::name_of(std::size_t player) const {
    if (player < idle()) return testers_.members[player].name;
    return player == idle() ? "a player who does nothing" : "a player who presses keys at random";
}

Player Observation::player_of(std::size_t tester) const { return team_.player_of(testers_.members.at(tester).genome); }

Job Observation::job_of(std::size_t player) const {
    const bool is_tester = player < idle();
    return {.genome = is_tester ? testers_.members[player].genome : Genome{},
            .run_seed = plan_.seed,
            .candidate = player,
            .games = is_tester ? plan_.games : kProbeGames,
            .record = true};
}

const Evaluator& Observation::evaluator_of(std::size_t player) const {
    if (player == idle()) return idler_;
    return player == random() ? random_ : team_;
}

Recording Observation::recording_of(const GameId& id) const {
    return evaluator_of(id.player).evaluate(job_of(id.player), id.game).recording;
}

std::vector<const GameNote*> Observation::team_games() const {
    std::vector<const GameNote*> all;
    for (std::size_t tester = 0; tester < idle(); ++tester) {
        for (const GameNote& note : games[tester]) all.push_back(&note);
    }
    return all;
}

GameId Observation::widest_game() const { return std::ranges::max(team_games(), {}, &GameNote::tiles)->id; }

Side Observation::side() const {
    Side side{.game = subject.sources.game.name, .level = subject.sources.level.name, .scene = scene};
    for (const std::uint64_t count : visits) {
        side.heat_map.push_back(static_cast<double>(count) / static_cast<double>(idle() * plan_.games));
    }
    for (std::size_t tester = 0; tester < idle(); ++tester) {
        Tally tally;
        for (const GameNote& note : games[tester]) tally.add(Result{.statistics = note.statistics});
        side.stats.push_back(tally.summaries());
    }
    return side;
}

void Observation::survey_level() {
    walls.resize(visits.size());
    for (const Figure& figure : scene.figures) {
        const Tile tile = tile_of(figure, info);
        if (tile == kNoTile) continue;
        const Role role = subject.arena.roles.at(figure.type);
        if (role == Role::wall) walls[tile] = true;
        if (is_target(role) && unmoved_.emplace(figure.type, tile).second) targets.push_back({figure.type, tile});
    }
    std::vector<bool> sealed;
    for (std::size_t tile = 0; tile < walls.size(); ++tile) {
        sealed.push_back(!info.navigable[tile] && !walls[tile]);
        regions_.push_back(info.navigable[tile] ? kOpen : kInWalls);
    }
    pockets = areas_of(sealed, info.width);
    for (std::size_t pocket = 0; pocket < pockets.size(); ++pocket) {
        for (const Tile tile : pockets[pocket]) regions_[tile] = kInWalls + 1 + pocket;
    }
    at_start_ = census(scene.figures);
}

std::map<Observation::Company, int> Observation::census(const std::vector<Figure>& figures) const {
    std::map<Company, int> counts;
    for (const Figure& figure : figures) {
        const Role role = subject.arena.roles.at(figure.type);
        if (!is_target(role)) continue;
        const Tile tile = tile_of(figure, info);
        ++counts[{tile == kNoTile ? kOffGrid : regions_[tile], role}];
    }
    return counts;
}

void Observation::watch(const GameId& id, const Result& result) {
    const std::unique_ptr<Playback> game = subject.arena.start(result.recording.seed);
    std::vector<Tile> path;
    const auto follow = [&] {
        if (game->avatar_tile() != kNoTile) path.push_back(game->avatar_tile());
    };
    follow();
    for (const Action action : result.recording.actions) {
        game->step(action);
        follow();
        for (const Event& event : game->events()) touched_.emplace(event.other, event.tile);
    }
    const bool won = game->outcome() == Outcome::win;
    const bool lives = std::ranges::any_of(
        game->figures(), [&](const Figure& figure) { return subject.arena.roles.at(figure.type) == Role::avatar; });
    games[id.player].push_back({.id = id,
                                .statistics = result.statistics,
                                .ticks = static_cast<int>(result.recording.actions.size()),
                                .tiles = static_cast<int>(std::set(path.begin(), path.end()).size()),
                                .won = won,
                                .died = !won && !path.empty() && !lives,
                                .left_grid = !path.empty() && lives && path.size() <= result.recording.actions.size(),
                                .stuck = !won && ends_stuck(path),
                                .last_tile = path.empty() ? kNoTile : path.back(),
                                .last_touched = likely_killer(game->events(), subject.arena.roles)});
    if (id.player < idle()) {
        for (const Tile tile : path) ++visits[tile];
    }
    note_end(id, *game);
}

void Observation::note_end(const GameId& id, const Playback& game) {
    std::set<int> lines;
    for (std::size_t rule = 0; rule < subject.arena.rules.size(); ++rule) {
        if (game.has_fired(rule)) lines.insert(subject.arena.rules[rule].line);
    }
    for (const int line : lines) ++fired.try_emplace(line, Sightings{.first = id}).first->second.games;

    const std::vector<Figure> figures = game.figures();
    std::map<Company, int> left = census(figures);
    for (const auto& [company, count] : at_start_) {
        // One that has strayed off the grid was not taken.
        if (left[company] + left[{kOffGrid, company.second}] < count) thinned_.insert(company);
    }
    std::set<std::pair<TypeId, Tile>> still_there;
    for (const Figure& figure : figures) still_there.insert(unmoved_.extract({figure.type, tile_of(figure, info)}));
    unmoved_ = std::move(still_there);
}

// Sprites have no identity, so each sort of target is judged by the best sign that there is.
void Observation::settle_targets() {
    std::set<TypeId> met;
    for (const auto& [type, tile] : touched_) met.insert(type);
    const auto touched_near = [&](const Target& target) {
        return std::ranges::any_of(std::array{0, -1, 1, -info.width, info.width}, [&](int step) {
            return touched_.contains({target.type, target.tile + step});
        });
    };
    for (Target& target : targets) {
        const Role role = subject.arena.roles.at(target.type);
        const bool thinned = thinned_.contains({regions_[target.tile], role});
        if (regions_[target.tile] != kOpen) {
            target.reached = thinned || touched_near(target);
        } else if (unmoved_.contains({target.type, target.tile})) {
            target.reached = visits[target.tile] > 0 || touched_near(target);
        } else {
            target.reached = role != Role::enemy || met.contains(target.type);
        }
    }
}

}  // namespace troupe::playtest::detail
