#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "arena/footage.hpp"
#include "arena/playback.hpp"
#include "experiments/team/typical_game.hpp"

namespace troupe::report {

/// In characters.
struct Window {
    int columns = 0;
    int rows = 0;
};

/// Draws a game as text, two characters a tile: a sign for the sprite's role, and a letter for its kind.
class TerminalView {
public:
    TerminalView(Scene scene, bool coloured) : scene_(std::move(scene)), coloured_(coloured) {}

    /// A line of status, as much of the level as fits, around the avatar, and a legend of all that has been seen.
    /// There are no more lines than the window has rows, if it has at least three.
    [[nodiscard]] std::vector<std::string> draw(const Playback& game, int tick, Window window);

private:
    using Key = std::pair<Role, TypeId>;  ///< in the order of drawing

    [[nodiscard]] std::vector<TypeId> topmost(const std::vector<Figure>& figures);
    void give_glyph(Key key);
    [[nodiscard]] std::string painted(Key key) const;
    [[nodiscard]] std::vector<std::string> legend(int columns) const;

    Scene scene_;
    bool coloured_;
    std::map<Key, std::string> glyphs_;
    Tile centre_ = 0;  ///< where the avatar last was
    int left_ = 0;     ///< the first column and row in view
    int top_ = 0;
};

/// How a game that `troupe watch` has played through ended.
[[nodiscard]] std::string watched_text(const Team& team, const Elite& elite, const EliteGame& game,
                                       const Playback& end);
[[nodiscard]] std::string watched_json(const Elite& elite, const EliteGame& game, const Playback& end);

}  // namespace troupe::report
