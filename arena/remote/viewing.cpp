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
    [[nodiscard]] std::unique_ptr<Playback> copy() const override { return std::make_unique<Viewing>(*this); }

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

/// A game as it is played. A copy takes a process of its own, and only once it steps.
class LiveSteps {
public:
    LiveSteps(const Stage& stage, Seed seed) : stage_(stage), line_(open_line()), state_(line_->start(seed)) {}
    LiveSteps(const LiveSteps& other) : stage_(other.stage_), line_(open_line()), state_(other.state_) {}
    LiveSteps(LiveSteps&&) = default;

    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return state_.frame; }
    std::shared_ptr<const Frame> operator()(Action action) { return (state_ = line_->step(state_, action)).frame; }

private:
    [[nodiscard]] std::unique_ptr<Line> open_line() const { return std::make_unique<Line>(stage_, kForViewing); }

    const Stage& stage_;
    std::unique_ptr<Line> line_;
    State state_;
};

}  // namespace

std::shared_ptr<Playback> live_game(const std::shared_ptr<Level>& level, Seed seed) {
    LiveSteps steps(level->stage, seed);
    const std::shared_ptr<const Frame> start = steps.frame();
    return std::make_shared<Viewing>(level, start, std::move(steps));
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
