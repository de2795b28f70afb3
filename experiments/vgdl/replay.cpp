#include "experiments/vgdl/replay.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "experiments/arena_maker.hpp"
#include "experiments/native/games.hpp"
#include "experiments/vgdl/bound_game.hpp"

namespace troupe {
namespace {

using Json = nlohmann::ordered_json;

std::string_view name_of(Outcome outcome) {
    constexpr std::array<std::string_view, 3> kNames{"running", "win", "loss"};
    return kNames[static_cast<std::size_t>(outcome)];
}

/// VGDL's are whole, and a native game's need not be.
Json score_json(double score) {
    const bool is_whole = std::abs(score) < 0x1p63 && score == std::floor(score);
    return is_whole ? Json(static_cast<std::int64_t>(score)) : Json(score);
}

/// Turns frames into lines, each with only the types whose sprites differ from the frame before.
class Tracer {
public:
    explicit Tracer(const std::vector<std::string>& names) : names_(names), shown_(names.size()) {}

    std::string line(int tick, const vgdl::Frame& frame) {
        return Json{{"tick", tick},
                    {"score", score_json(frame.score)},
                    {"outcome", name_of(frame.outcome)},
                    {"avatar", avatar(frame.avatar)},
                    {"sprites", changed_sprites(frame.figures)},
                    {"events", events(frame.events)}}
                   .dump() +
               '\n';
    }

private:
    using Places = std::vector<std::array<std::int32_t, 2>>;

    [[nodiscard]] Json avatar(const vgdl::Possessions& own) const {
        if (!own.alive) return nullptr;
        Json resources = Json::object();
        for (std::size_t type = 0; type < own.amounts.size(); ++type) {
            if (own.amounts[type] != 0) resources[names_[type]] = own.amounts[type];
        }
        return {{"resources", resources}, {"health", own.health}};
    }

    Json changed_sprites(const std::vector<Figure>& figures) {
        std::vector<Places> now(names_.size());
        for (const Figure& figure : figures) now[figure.type].push_back({figure.x, figure.y});
        Json changed = Json::object();
        for (std::size_t type = 0; type < now.size(); ++type) {
            if (now[type] != shown_[type]) changed[names_[type]] = now[type];
        }
        shown_ = std::move(now);
        return changed;
    }

    [[nodiscard]] Json events(const Events& happened) const {
        std::vector<std::tuple<std::string, std::string, bool, std::int32_t, std::int32_t>> rows;
        for (const Event& event : happened)
            rows.emplace_back(names_[event.actor], names_[event.other], event.hit, event.x, event.y);
        std::ranges::sort(rows);
        return rows;
    }

    const std::vector<std::string>& names_;
    std::vector<Places> shown_;  ///< by type
};

/// A native game, as the frames that a trace is made of.
class NativeMatch final : public vgdl::Match {
public:
    explicit NativeMatch(std::unique_ptr<Playback> game) : game_(std::move(game)) {}

    [[nodiscard]] bool running() const override { return game_->outcome() == Outcome::running; }
    void step(Action action) override { game_->step(action); }

    [[nodiscard]] vgdl::Frame frame() const override {
        vgdl::Frame frame{game_->score(), game_->outcome(), {}, game_->figures(), game_->events(), {}};
        frame.avatar.alive = game_->avatar_tile() != kNoTile;
        if (const auto* gauge = dynamic_cast<const HealthGauge*>(game_.get())) frame.avatar.health = gauge->health();
        return frame;
    }

private:
    std::unique_ptr<Playback> game_;
};

}  // namespace

ReplayResult replay_log(const GameSources& sources, const Source& log, const ArenaOptions& options,
                        const TraceSink& trace) {
    const Recording recorded = read_proof(sources.game, log);
    std::optional<vgdl::BoundGame> rules;
    std::unique_ptr<vgdl::Match> match;
    std::vector<std::string> type_names;
    if (native_game_of(sources.game) != nullptr) {
        const Arena arena = make_vgdl_arena(sources, options);
        match = std::make_unique<NativeMatch>(arena.start(recorded.seed));
        for (const TypeInfo& type : arena.info.types) type_names.push_back(type.name);
    } else {
        const vgdl::LoadedGame& game = rules.emplace(sources, options).first();
        match.reset(game.kernel->start(recorded.seed));
        type_names = game.setup->rules.type_names;
    }
    Tracer tracer(type_names);

    int tick = 0;
    if (trace) trace(tracer.line(tick, match->frame()));
    while (tick < std::ssize(recorded.actions) && match->running()) {
        match->step(recorded.actions[tick++]);
        if (trace) trace(tracer.line(tick, match->frame()));
    }

    const vgdl::Frame end = match->frame();
    if (end.mishap.fatal) throw InputError(end.mishap.message);
    if (!end.mishap.message.empty()) options.warn(end.mishap.message);
    if (tick < std::ssize(recorded.actions)) {
        options.warn(
            fmt::format("{}: the game ended after {} of its {} actions", log.name, tick, recorded.actions.size()));
    }
    return {tick, end.score, end.outcome};
}

std::string replay_json(const ReplayResult& result) {
    return Json{{"ticks_played", result.ticks}, {"score", result.score}, {"outcome", name_of(result.outcome)}}.dump() +
           '\n';
}

std::string replay_text(const ReplayResult& result) {
    constexpr std::array<std::string_view, 3> kWords{"Still running", "Won", "Lost"};
    return fmt::format("{} after {} tick{}, with a score of {}.\n", kWords[static_cast<std::size_t>(result.outcome)],
                       result.ticks, result.ticks == 1 ? "" : "s", result.score);
}

}  // namespace troupe
