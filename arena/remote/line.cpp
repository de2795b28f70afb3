#include "arena/remote/line.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <ranges>

#include <fmt/format.h>

#include "core/json/writer.hpp"

namespace troupe::remote {

State State::with_dice(Seed seed) const {
    State other = *this;
    other.trail = std::make_shared<const Trail>(trail, Trail::Kind::dice, seed_to_send(seed));
    return other;
}

Line::Line(const Stage& stage, Manner manner)
    : stage_(stage), manner_(manner), lease_(stage.host->pool, manner.needs_new_process) {}

int Line::most_ticks() const {
    return manner_.is_timed ? stage_.host->file.time_limit : std::numeric_limits<int>::max();
}

State Line::start(Seed seed) {
    const Errand look{{.trail = std::make_shared<const Trail>(nullptr, Trail::Kind::start, seed_to_send(seed))}};
    return play({&look, 1})[0][0];
}

State Line::step(const State& from, Action action) {
    const Errand errand{from, {&action, 1}};
    return play({&errand, 1})[0][0];
}

std::vector<State> Line::follow(Seed seed, std::span<const Action> actions) {
    constexpr std::size_t kStepsAMessage = 100;
    std::vector<State> states{start(seed)};
    while (states.size() <= actions.size() && states.back().frame->outcome == Outcome::running) {
        const std::span<const Action> rest = actions.subspan(states.size() - 1);
        const Errand errand{states.back(), rest.first(std::min(rest.size(), kStepsAMessage))};
        std::ranges::move(play({&errand, 1})[0], std::back_inserter(states));
    }
    return states;
}

std::vector<std::vector<State>> Line::play(std::span<const Errand> errands) {
    const Host& host = *stage_.host;
    std::vector<Errand> in_time(errands.begin(), errands.end());
    for (auto& [from, actions] : in_time)
        actions = actions.first(std::min<std::size_t>(actions.size(), most_ticks() - from.ticks));

    std::vector<std::vector<State>> results;
    lease_.use([&](workers::Worker& worker, bool is_other) {
        Json request{{"hold", host.file.hold}, {"plays", Json::array()}};
        if (is_other) request["level"] = stage_.text;
        if (manner_.extras.things) request["things"] = true;
        if (manner_.extras.key && host.cast.has_keys) request["key"] = true;
        if (manner_.extras.saved && host.cast.restores) request["saved"] = true;
        Json& plays = request["plays"];
        for (const Errand& errand : in_time) {
            add_way_to(errand.from, is_other || !plays.empty() ? nullptr : here_.get(), plays);
            plays.back()["actions"] = errand.actions;
        }
        worker.ask(request, [&](const JsonField& answer) {
            results.clear();
            for (const JsonField& frames : answer.at("plays").items(in_time.size(), in_time.size()))
                results.push_back(states_of(in_time[results.size()], frames));
        });
    });
    here_ = results.back().back().trail;
    return results;
}

/// The last play that it adds has no actions yet.
void Line::add_way_to(const State& state, const Trail* here, Json& plays) const {
    const Trail* const saved = manner_.restores ? state.saved_at : nullptr;
    std::vector<const Trail*> way;
    const Trail* from = state.trail.get();
    for (; from != here && from != saved && from->kind != Trail::Kind::start; from = from->before.get())
        way.push_back(from);

    plays.push_back(from == here    ? Json::object()
                    : from == saved ? Json{{"restore", *state.saved->saved}}
                                    : Json{{"reset", from->value}});
    for (const Trail* part : std::views::reverse(way)) {
        if (part->kind == Trail::Kind::action) {
            plays.back()["quietly"].push_back(part->value);
            continue;
        }
        // A play takes its dice before its steps.
        if (plays.back().contains("quietly")) plays.push_back(Json::object());
        plays.back()["dice"] = part->value;
    }
}

std::vector<State> Line::states_of(const Errand& errand, const JsonField& frames) const {
    const Host& host = *stage_.host;
    std::vector<State> states;
    State state = errand.from;
    for (const JsonField& field : frames.items(1, std::max<std::size_t>(1, errand.actions.size()))) {
        if (!states.empty() && state.frame->outcome != Outcome::running) field.refuse("it follows the game's end");
        Frame frame = read_frame(field, host.cast, stage_.grid, manner_.extras);
        if (!errand.actions.empty()) {
            state.trail =
                std::make_shared<const Trail>(state.trail, Trail::Kind::action, errand.actions[states.size()]);
            if (++state.ticks == most_ticks() && frame.outcome == Outcome::running) frame.outcome = Outcome::loss;
        }
        state.frame = std::make_shared<const Frame>(std::move(frame));
        if (state.frame->saved) {
            state.saved_at = state.trail.get();
            state.saved = state.frame;
        }
        states.push_back(state);
    }
    if (states.size() < errand.actions.size() && state.frame->outcome == Outcome::running) {
        frames.refuse(
            fmt::format("it has {} of {} frames, though the game has not ended", states.size(), errand.actions.size()));
    }
    return states;
}

}  // namespace troupe::remote
