#pragma once

#include <string>
#include <vector>

#include "games/vgdl/interpreter.hpp"
#include "tests/games/text/sample.hpp"

namespace troupe::vgdl::test {

/// A small game in play, with tiles of 10 pixels.
class TableTop {
public:
    TableTop(Sections sections, const std::string& level)
        : sample_(sized(std::move(sections))), game_(sample_.rules(), sample_.level(level)), state_(game_.start(42)) {}

    /// A letter a tick: u, l, d, r, x for use, and . to wait. It stops when the game ends.
    TableTop& play(std::string_view letters) {
        for (const char letter : letters) {
            if (outcome() != Outcome::running) break;
            events_.clear();
            game_.step(state_, static_cast<Action>(std::string_view(".uldrx").find(letter)), events_);
        }
        return *this;
    }
    TableTop& wait(std::size_t ticks) { return play(std::string(ticks, '.')); }

    /// "x,y" in pixels for each sprite of a type.
    [[nodiscard]] std::string where(std::string_view name) const {
        std::string places;
        for (const Figure& figure : game_.draw(state_)) {
            if (figure.type != sample_.id(name)) continue;
            places += (places.empty() ? "" : " ") + std::to_string(figure.x) + "," + std::to_string(figure.y);
        }
        return places;
    }

    [[nodiscard]] int held(std::string_view name) const { return game_.possessions(state_).amounts[sample_.id(name)]; }
    [[nodiscard]] double score() const { return Interpreter::score(state_); }
    [[nodiscard]] Outcome outcome() const { return Interpreter::outcome(state_); }
    [[nodiscard]] int ticks() const { return state_.tick; }
    [[nodiscard]] Mishap mishap() const { return game_.mishap(state_); }
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const GameInfo& info() const { return game_.info(); }

private:
    static Sections sized(Sections sections) {
        sections.heading += " square_size=10";
        return sections;
    }

    Sample sample_;
    Interpreter game_;
    Interpreter::State state_;
    Events events_;
};

}  // namespace troupe::vgdl::test
