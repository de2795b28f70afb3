#include "arena/remote/load.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "agents/solver/puzzle_of.hpp"
#include "arena/blank_game.hpp"
#include "arena/catalogue.hpp"
#include "arena/remote/game.hpp"
#include "arena/remote/viewing.hpp"
#include "arena/seating.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"

namespace troupe::remote {
namespace {

/// As many plans as keep a whole game to about half a second, so that a playtest takes about a minute.
Thrift thrift_of(const Host& host) {
    constexpr double kSecondsAGame = 0.5, kFewestPlans = 3, kMostPlans = 16;
    const double ticks = host.file.time_limit;
    const double real_seconds = 1e-6 * host.file.step_microseconds * ticks;
    const double plan_seconds =
        real_seconds * (Sampler::kDepth + (host.cast.restores ? 0 : ticks / 2)) / Sampler::kTicksKept;
    const double plans = std::clamp(std::floor(kSecondsAGame / plan_seconds), kFewestPlans, kMostPlans);
    return {static_cast<int>(plans), real_seconds + plans * plan_seconds};
}

solver::Puzzle puzzle_on(const std::shared_ptr<Level>& level, std::span<const TypeId> untouched) {
    const auto open = [level, types = std::vector(untouched.begin(), untouched.end())] {
        return std::make_unique<solver::SandboxOf<SearchedGame>>(std::make_shared<SearchedGame>(level, types), types);
    };
    return {level->info, {.open = open, .is_exact = level->audit().why_no_proofs.empty()}};
}

Episode play_on(const std::shared_ptr<Level>& level, const Player& player, Seed seed) {
    const bool is_taped = !level->audit().repeats;
    if (auto seen = is_taped ? level->tapes.episode_of(player, real_seed_of(seed)) : std::nullopt) return *seen;
    const PlayedGame game(level, player.agent != AgentKind::random, is_taped);
    Episode episode = play_any<PaperTeam>(
        game, player, seed, [&] { return puzzle_on(level, {}); },
        [&](const Player& same, Seed same_seed) { return play_episode(game, same, same_seed); });
    if (is_taped) level->tapes.keep({{episode.game_seed, episode.actions}, game.tape(), player, episode});
    return episode;
}

Legend legend_of(const Host& host) {
    Legend legend{.time_limit = host.file.time_limit};
    for (TypeId type = 0; const std::string& name : host.cast.kinds) {
        legend.types.push_back({name, {type}, type == host.cast.avatar});
        ++type;
    }
    for (const auto& [letter, kinds] : host.file.legend) {
        Legend::Letter& own = legend.letters.emplace_back(Legend::Letter{letter});
        for (const std::string& kind : kinds)
            own.types.push_back(static_cast<TypeId>(*find_name(kind, host.cast.kinds)));
    }
    return legend;
}

LoadedGame on_level(const std::shared_ptr<Host>& host, const Source& source, const Categories& categories) {
    const auto level = std::make_shared<Level>(host, source, categories);
    LoadedGame game = blank_game(level->info);
    game.sources = {host->source, source};
    game.actions = host->cast.actions;
    game.roles = host->cast.roles;
    game.statements = {compact(JsonField::parse(host->source.name, host->source.text).tree())};
    game.thrift = thrift_of(*host);
    game.play = [level](const Player& player, Seed seed) { return play_on(level, player, seed); };
    game.start = game.inspect = [level](Seed seed) { return live_game(level, seed); };
    game.recall = [level](const Recording& recording) { return recorded_game(level, recording); };
    game.puzzle = [level](std::span<const TypeId> untouched) { return puzzle_on(level, untouched); };
    game.audit = [level] { return level->audit(); };
    game.with_level = [host, categories](const Source& other) { return on_level(host, other, categories); };
    game.legend = [host](std::span<const Source> levels) {
        if (!levels.empty() && host->file.legend.empty())
            throw InputError(printable(host->source.name) + ": to have its levels edited, it needs a 'legend'");
        return legend_of(*host);
    };
    return game;
}

std::shared_ptr<Host> host_of(const Source& named, const Means& means) {
    if (const std::string reason = why_untrusted(named, means); !reason.empty()) throw InputError(reason);
    const Source& game = named.home ? named : means.own_game.value();
    if (game.text != named.text)
        means.watcher.warn(printable(game.name) +
                           " differs from the game's file in the archive, and is what is played");
    return std::make_shared<Host>(game, means.watcher, means.stop);
}

}  // namespace

editors::Alphabet alphabet_of(const Source& game, const Means& means) {
    const std::shared_ptr<const Host> host = host_of(game, means.for_a_look());
    editors::Alphabet alphabet{.sprites = host->cast.kinds, .place = "the 'legend' of " + printable(host->source.name)};
    for (const Role role : host->cast.roles) alphabet.is_floor.push_back(role == Role::floor);
    for (const auto& [text, types] : legend_of(*host).letters)
        alphabet.letters.push_back({text, {types.begin(), types.end()}});
    return alphabet;
}

LoadedGame load(const GameSources& sources, const Means& means, const Categories& categories) {
    if (means.catalogue->has_own_team()) {
        throw InputError(fmt::format("{}: this program's own behaviours and statistics do not serve an outside game",
                                     printable(sources.game.name)));
    }
    return on_level(host_of(sources.game, means), sources.level, categories);
}

}  // namespace troupe::remote
