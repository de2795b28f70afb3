#include "arena/remote/viewing.hpp"

#include <functional>

namespace troupe::remote {
namespace {

class Viewing final : public Playback {
public:
    using Next = std::function<std::shared_ptr<const Frame>(Action)>;

    Viewing(std::shared_ptr<const Level> level, std::shared_ptr<const Frame> start, Next next)
        : level_(std::move(level)), frame_(std::move(start)), next_(std::move(next)) {}

    void step(Action action) override {
        if (outcome() == Outcome::running) frame_ = next_(action);
    }

    [[nodiscard]] Outcome outcome() const override { return frame_->outcome; }
    [[nodiscard]] double score() const override { return frame_->score; }
    [[nodiscard]] Tile avatar_tile() const override { return frame_->tile; }
    [[nodiscard]] Possessions possessions() const override { return {.alive = !frame_->is_dead}; }
    [[nodiscard]] Mishap mishap() const override { return {}; }
    [[nodiscard]] const Events& events() const override { return frame_->events; }
    [[nodiscard]] std::vector<Figure> changing_figures() const override { return frame_->things; }
    [[nodiscard]] bool has_fired(std::size_t /*rule*/) const override { return false; }

    [[nodiscard]] std::vector<Figure> figures() const override {
        std::vector<Figure> all = level_->stage.grid.scenery;
        all.insert(all.end(), frame_->things.begin(), frame_->things.end());
        return all;
    }

private:
    std::shared_ptr<const Level> level_;  ///< first, so that it outlives the line in `next_`
    std::shared_ptr<const Frame> frame_;
    Next next_;
};

constexpr Line::Manner kForViewing{.extras = {.things = true}};

}  // namespace

std::shared_ptr<Playback> live_game(const std::shared_ptr<Level>& level, Seed seed) {
    const auto line = std::make_shared<Line>(level->stage, kForViewing);
    const State start = line->start(seed);
    return std::make_shared<Viewing>(level, start.frame, [line, state = start](Action action) mutable {
        const Errand errand{state, {&action, 1}};
        state = line->play({&errand, 1})[0][0];
        return state.frame;
    });
}

std::shared_ptr<Playback> recorded_game(const std::shared_ptr<Level>& level, const Recording& recording) {
    Frames frames = level->tapes.frames_of(recording).value_or(Frames());
    if (frames.empty()) {
        for (const State& state : Line(level->stage, kForViewing).follow(recording.seed, recording.actions))
            frames.push_back(state.frame);
    }
    return std::make_shared<Viewing>(
        level, frames[0], [frames, tick = std::size_t{0}](Action /*action*/) mutable { return frames.at(++tick); });
}

}  // namespace troupe::remote
