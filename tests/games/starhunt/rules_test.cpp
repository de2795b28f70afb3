#include <algorithm>
#include <string>

#include "core/error.hpp"
#include "games/generators/level_text.hpp"
#include "games/starhunt/game.hpp"
#include "tests/support/game_checks.hpp"

namespace troupe::starhunt {
namespace {

using generators::Code;
using generators::TileMap;
using generators::Zone;

/// An `m` is floor of the maze, and an `M` a star there.
TileMap sketch(const std::vector<std::string>& rows) {
    TileMap map{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (const std::string& row : rows) {
        for (const char letter : row) {
            map.zones.push_back(letter == 'm' || letter == 'M' ? Zone::maze : Zone::overworld);
            map.codes.push_back(letter == 'm' ? Code::floor : static_cast<Code>(letter == 'M' ? '*' : letter));
        }
    }
    return map;
}

struct Hunt {
    explicit Hunt(std::initializer_list<std::string> rows) : game(sketch(rows)), state(game.start()) {}

    /// Returns the last tick's events, such as "hit enemy, blade".
    std::string play(Action action, int ticks = 1) {
        Events events;
        for (int tick = 0; tick < ticks; ++tick) {
            events.clear();
            game.step(state, action, events);
        }
        std::string text;
        for (const Event& event : events) {
            text += (text.empty() ? "" : ", ") + std::string(event.hit ? "hit " : "");
            text += game.info().types[event.other].name;
        }
        return text;
    }

    Game game;
    State state;
};

TEST_CASE("a move goes one tile over floor and shallow water, and all else stops it") {
    Hunt hunt{".~..*", "#A,..", ".^..."};
    CHECK(hunt.play(kNorth) == "deep_water");
    CHECK(hunt.play(kWest) == "wall");
    CHECK(hunt.play(kSouth) == "rock");
    CHECK(hunt.state.player == 6);
    CHECK(hunt.play(kEast) == "");
    CHECK(hunt.state.player == 7);

    Hunt barred{"Ae*"};
    CHECK(barred.play(kEast) == "enemy, enemy");  // stopped by it, then hurt by it
    CHECK(barred.state.player == 0);
}

TEST_CASE("the map's edge stops the player, and does not join one row to the next") {
    Hunt hunt{"*#A", "e##"};
    for (const Action action : {kEast, kNorth, kDashEast, kAttack}) CHECK(hunt.play(action) == "");
    CHECK(hunt.state.player == 2);
    CHECK(hunt.state.health == kHealth);
}

TEST_CASE("an attack takes 1 from each enemy at the player's side, every third tick, and the second kills") {
    Hunt hunt{"e#.*", "#Ae.", ".e.."};
    CHECK(hunt.play(kAttack) == "hit enemy, hit enemy, wounded_enemy");
    CHECK(hunt.play(kAttack) == "");
    CHECK(hunt.play(kAttack) == "");
    CHECK(hunt.state.score == 0);
    CHECK(hunt.play(kAttack) == "hit wounded_enemy, hit wounded_enemy");
    CHECK(hunt.state.score == 2);
    CHECK(hunt.state.enemies == std::vector<Enemy>{{0, 2}});
    CHECK_FALSE(hunt.game.info().types[kEnemy].enemy);  // so only the last hit counts as a kill
    CHECK(hunt.game.info().types[kWounded].enemy);
}

TEST_CASE("a dash is up to three moves, every tenth tick") {
    Hunt hunt{"A.....#*"};
    CHECK(hunt.play(kDashWest) == "");  // impossible, so it is not used up
    hunt.play(kDashEast);
    CHECK(hunt.state.player == 3);
    hunt.play(kDashEast, 9);
    CHECK(hunt.state.player == 3);
    CHECK(hunt.play(kDashEast) == "wall");
    CHECK(hunt.state.player == 5);
}

TEST_CASE("a star on any tile entered scores 10, once, and the last wins at once") {
    Hunt hunt{"A*..x*e"};
    CHECK(hunt.play(kDashEast) == "star");
    CHECK_FALSE(hunt.game.has_star(hunt.state, 1));
    hunt.play(kWest, 2);
    CHECK(hunt.state.score == 10);
    CHECK(hunt.state.outcome == Outcome::running);

    Hunt last{"Ax*."};
    CHECK(last.play(kDashEast) == "star");
    CHECK(last.state.outcome == Outcome::win);
    CHECK(last.state.player == 2);
    CHECK(last.state.damage == 0);
}

TEST_CASE("an enemy steps on even ticks, from 8 steps away, over blades, and stops at the player's side") {
    Hunt hunt{"e........A......xe*"};
    std::vector<Tile> places;
    for (int tick = 0; tick < 16; ++tick) {
        hunt.play(kWait);
        places.push_back(hunt.state.enemies[1].tile);
    }
    CHECK(places == std::vector<Tile>{16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10, 10, 10});
    CHECK(hunt.state.enemies[0].tile == 0);
}

TEST_CASE("enemies go in order, never share a tile, and keep out of the maze") {
    Hunt queue{"ee..A..ee*"};
    queue.play(kWait);
    CHECK(queue.state.enemies == std::vector<Enemy>{{0}, {2}, {6}, {7}});

    Hunt maze{"Amm.e*"};
    maze.play(kWait, 10);
    CHECK(maze.state.enemies[0].tile == 3);
}

/// The rule for enemies, by a plain search of the whole map.
std::vector<Enemy> chased(const TileMap& map, Tile player, std::vector<Enemy> enemies) {
    const auto neighbours = [&](Tile tile) {
        std::vector<Tile> found;
        for (int direction = 0; direction < 4; ++direction) {
            const int x = tile % map.width + kDx[direction];
            const int y = tile / map.width + kDy[direction];
            if (map.contains(x, y) && !blocks(map.codes[map.tile(x, y)])) found.push_back(map.tile(x, y));
        }
        return found;
    };
    std::vector<int> steps(map.codes.size(), -1);
    steps[player] = 0;
    std::vector<Tile> queue{player};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Tile tile : neighbours(queue[next])) {
            if (steps[tile] >= 0) continue;
            steps[tile] = steps[queue[next]] + 1;
            queue.push_back(tile);
        }
    }
    for (Enemy& enemy : enemies) {
        if (steps[enemy.tile] < 2 || steps[enemy.tile] > 8) continue;
        for (const Tile tile : neighbours(enemy.tile)) {
            if (steps[tile] != steps[enemy.tile] - 1 || map.zones[tile] == Zone::maze) continue;
            if (std::ranges::count(enemies, tile, &Enemy::tile) > 0) continue;
            enemy.tile = tile;
            break;
        }
    }
    return enemies;
}

TileMap random_sketch(Seed seed) {
    constexpr std::string_view kLetters = "..........,x###meee";
    Random random(seed);
    std::vector<std::string> rows(2 + random.below(24), std::string(1 + random.below(40), '.'));
    for (std::string& row : rows) {
        for (char& letter : row) letter = kLetters[random.below(kLetters.size())];
    }
    rows[0][0] = '*';
    rows[1 + random.below(rows.size() - 1)][random.below(rows[0].size())] = 'A';
    return sketch(rows);
}

TEST_CASE("the search near the player moves enemies as a search of the whole map does") {
    int moved = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const Game game(random_sketch(seed));
        State state = game.start();
        Events events;
        game.step(state, kWait, events);
        REQUIRE(state.enemies == chased(game.map(), state.player, game.start().enemies));
        moved += state.enemies != game.start().enemies ? 1 : 0;
    }
    CHECK(moved > 200);
}

TEST_CASE("a blade or an enemy takes 1 health, at most every fifth tick") {
    Hunt hunt{"Ax.*"};
    CHECK(hunt.play(kEast) == "blade");
    hunt.play(kWait, 4);
    CHECK(hunt.state.health == 9);
    CHECK(hunt.play(kWait) == "blade");
    hunt.play(kWait, 4);
    CHECK(hunt.play(kEast) == "");  // leaving a blade does no harm
    CHECK(hunt.state.health == 8);

    Hunt dash{"Axx..*"};
    CHECK(dash.play(kDashEast) == "blade");
    CHECK(dash.state.health == 9);

    Hunt crowd{"eAe*"};
    crowd.play(kWait, 11);
    CHECK(crowd.state.damage == 3);
}

TEST_CASE("a restart equals the first state, clock aside") {
    Hunt hunt{"eA*x....e#*"};
    hunt.play(kAttack, 4);
    hunt.play(kEast, 2);
    REQUIRE(hunt.state.score == kKillScore + kStarScore);
    hunt.play(kWait, 35);
    REQUIRE(hunt.state.health == 1);
    hunt.play(kWait, 3);
    hunt.play(kAttack);
    REQUIRE(hunt.state.enemies == std::vector<Enemy>{{4, 1}});
    hunt.play(kWait);

    State expected = hunt.game.start();
    expected.ticks = 46;
    expected.deaths = 1;
    expected.damage = kHealth;
    CHECK(hunt.state == expected);
}

TEST_CASE("a play is cut off at 6000 ticks") {
    Hunt hunt{"A*"};
    hunt.play(kWait, 5999);
    Hunt just_in_time = hunt;
    CHECK(hunt.state.outcome == Outcome::running);
    hunt.play(kWait);
    CHECK(hunt.state.outcome == Outcome::loss);
    just_in_time.play(kEast);
    CHECK(just_in_time.state.outcome == Outcome::win);
}

TEST_CASE("the compass points to the nearest remaining star by straight line, and to the maze's on a tie") {
    Hunt hunt{"*.A.M"};
    CHECK(hunt.game.compass(hunt.state) == 4);
    hunt.play(kWest);
    CHECK(hunt.game.compass(hunt.state) == 0);
    hunt.play(kWest);
    CHECK(hunt.game.compass(hunt.state) == 4);

    const Hunt slanting{"A#.*", "##..", "..*."};
    CHECK(slanting.game.compass(slanting.state) == 10);
}

TEST_CASE("a map needs one start, and stars and enemies within the limits") {
    const auto refused = [](const std::string& row, const char* cause) {
        CHECK_THROWS_WITH_AS(Game(sketch({row})), doctest::Contains(cause), InputError);
    };
    refused(".*", "no start");
    refused("A*A", "row 1, column 3 has a second start");
    refused("A.", "no star");
    refused('A' + std::string(kMostStars + 1, '*'), "65 stars");
    refused("A*" + std::string(kMostEnemies + 1, 'e'), "1001 enemies");

    Hunt most{'A' + std::string(kMostStars, '*')};
    most.play(kEast, kMostStars);
    CHECK(most.state.outcome == Outcome::win);
}

TEST_CASE("star hunt does what every game must") {
    for (Seed seed = 0; seed < 5; ++seed)
        testing::check_conformance(Game(random_sketch(seed)), {.games = 1, .most_ticks = 120, .seed = seed});
}

}  // namespace
}  // namespace troupe::starhunt
