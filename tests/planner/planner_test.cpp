#include <map>

#include "arena/agent.hpp"
#include "core/names.hpp"
#include "playtest/testers.hpp"
#include "tests/solver/puzzles.hpp"

namespace troupe::testing {
namespace {

const Sections kVault{
    .sprites =
        "exit > Door\npit > Immovable\ngate > Immovable\ncoin > Resource limit=9\nkey > Resource\ncrate > Passive\n"
        "guard > Missile orientation=RIGHT cooldown=3 is_npc=True",
    .rules =
        "avatar wall pit > stepBack\ngate avatar > killIfOtherHasMore resource=key limit=1 subtract=True\n"
        "avatar gate > stepBack\nkey avatar > collectResource\ncoin avatar > killSprite scoreChange=1\n"
        "crate avatar > bounceForward\ncrate wall gate exit > undoAll\ncrate pit > killBoth\n"
        "guard wall gate > reverseDirection\nguard wall gate > stepBack\navatar guard > killSprite\n"
        "exit avatar > killSprite",
    .endings = "SpriteCounter stype=avatar\nSpriteCounter stype=exit win=True",
    .mappings = "E > exit\no > pit\nG > gate\nc > coin\nk > key\nb > crate\nh > guard\n. >"};

LoadedGame vault(const std::vector<std::string>& rows) {
    const std::string rim(rows.front().size() + 2, 'w');
    return Texts{kVault, fmt::format("{0}\nw{1}w\n{0}\n", rim, fmt::join(rows, "w\nw")), 300}.load();
}

Player planner(std::vector<double> weights = {1}, int iterations = Player{}.iterations) {
    return {AgentKind::planner, iterations, std::move(weights)};
}

/// By statistic, with "moves".
std::map<std::string, double> means(const LoadedGame& game, const Player& player, int games) {
    std::map<std::string, double> sums;
    for (int seed = 0; seed < games; ++seed) {
        const Episode episode = game.play(player, seed);
        for (std::size_t place = 0; place < game.statistics.size(); ++place)
            sums[game.statistics[place]] += episode.statistics[place];
        sums["moves"] += static_cast<double>(episode.actions.size());
    }
    for (auto& [name, sum] : sums) sum /= games;
    return sums;
}

std::map<std::string, double> stock(const LoadedGame& game, const std::string& name, int games = 4) {
    const auto testers = playtest::stock_testers(names_of(game.behaviours));
    return means(game, testers.at(place_of("tester", name, names_of(testers))).player, games);
}

TEST_CASE("the planner cannot foresee the dice") {
    // The portal leads to the exit or to the lava, and the clock turns the dice on, so one who knew them could wait.
    const LoadedGame gamble =
        Texts{{.sprites = "exit > Door\nlava > Immovable\npad > Immovable\nportal > Portal stype=pad\n"
                          "clock > SpawnPoint stype=exit prob=0",
               .rules = "avatar wall > stepBack\navatar portal > teleportToExit\navatar lava > killSprite\n"
                        "exit avatar > killSprite",
               .endings = "SpriteCounter stype=avatar\nSpriteCounter stype=exit win=True",
               .mappings = "p > portal\nE > pad exit\nL > pad lava\nc > clock"},
              "wwwwwwwww\nwApwEwLwc\nwwwwwwwww\n",
              60}
            .load();
    constexpr int kGames = 200;
    int wins = 0;
    int deaths = 0;
    for (Seed seed = 0; seed < kGames; ++seed) {
        const Episode episode = gamble.play(planner({1}, 10), seed);
        const bool won = episode.statistics[place_of("statistic", "wins", gamble.statistics)] > 0;
        wins += won ? 1 : 0;
        deaths += !won && episode.actions.size() < 60 ? 1 : 0;
        if (seed < 20)
            CHECK(solve(gamble, {.seed = episode.game_seed, .effort = {2000}}).verdict == solver::Verdict::winnable);
    }
    CHECK(wins + deaths > 0.9 * kGames);  // it takes the gamble, rather than run out of time
    CHECK(std::abs(wins - deaths) < 45);  // three standard deviations of a fair coin
}

TEST_CASE("the winner takes the fewest moves, whether or not a harmless guard is about") {
    for (const char* last : {"k...w.w...", "k...whw..."}) {
        auto played = means(vault({"A..c..w...", "......G..E", last}), planner(), 5);
        CHECK(played["wins"] == 100);
        CHECK(played["moves"] == 13);
    }
}

TEST_CASE("it pushes crates, and waits for guards") {
    const LoadedGame game = vault({"A.....w....", ".b..b.o.wwE", "......w.h.o", "..b...wwwww"});
    auto played = means(game, planner(), 3);
    CHECK(played["wins"] == 100);
    CHECK(played["moves"] <= 1.5 * static_cast<double>(solve(game, {.shortest = true}).actions.size()));
}

TEST_CASE("each stock tester ends a bare room, and the novice is the slowest to win it straight") {
    const LoadedGame room = vault({"A.......", "........", "........", ".......E"});
    for (const auto& [name, player, policy] : playtest::stock_testers(names_of(room.behaviours))) {
        CAPTURE(name);
        auto played = means(room, player, 4);
        CHECK(played["wins"] == 100);
        CHECK(played["moves"] < 80);
    }
    CHECK(stock(room, "winner")["moves"] == 10);
    CHECK(stock(room, "novice", 10)["moves"] > 10);
    CHECK(stock(room, "explorer")["explored"] == 31);
}

TEST_CASE("the collector goes out of its way, and the completionist spoils no puzzle") {
    const LoadedGame game = vault({"c..A..w.E", "..b...o..", "c.....wc."});
    CHECK(stock(game, "winner")["items"] == 0);
    CHECK(stock(game, "collector")["items"] >= 2);
    auto complete = stock(game, "completionist");
    CHECK(complete["wins"] == 100);
    CHECK(complete["items"] == 3);
}

TEST_CASE("among monsters the killer kills, and the pacifist does not") {
    const LoadedGame zelda = load_game(find_sources("zelda", "0", {}), {});
    auto pacifist = stock(zelda, "pacifist");
    CHECK(pacifist["kills"] < 0.5);
    CHECK(pacifist["wins"] >= 75);
    CHECK(stock(zelda, "killer")["kills"] > 3);
    CHECK(stock(zelda, "novice", 10)["wins"] < stock(zelda, "winner", 10)["wins"]);
}

TEST_CASE("it crosses a level that is too large to search, by the way round the walls") {
    constexpr std::size_t kSide = 90;
    std::vector<std::string> rows(kSide, std::string(kSide, '.'));
    for (std::size_t row = 0; row + 3 < kSide; ++row) rows[row][kSide / 2] = 'w';
    rows[0][0] = 'A';
    rows[0][kSide - 1] = 'k';
    rows[kSide - 1][0] = 'D';
    rows[kSide / 2][kSide - 1] = 's';
    const std::string rim(kSide + 2, 'w');
    const Source level{"level", fmt::format("{0}\nw{1}w\n{0}\n", rim, fmt::join(rows, "w\nw"))};
    auto played = means(load_game({find_game("zelda", {}), level}, {}), planner({1}, 8), 1);
    CHECK(played["wins"] == 100);
    CHECK(played["moves"] < 900);  // the shortest way has 440 steps, and turns take a tick
}

TEST_CASE("one that does not want to win leaves the exit alone") {
    auto played = means(vault({"A..E", "...."}), planner({0, 1}), 2);
    CHECK(played["wins"] == 0);
    CHECK(played["explored"] == 7);
}

TEST_CASE("a planner's game of any rules repeats, and plays back") {
    int played = 0;
    for (Seed seed = 0; seed < games_to_try(150); ++seed) {
        CAPTURE(seed);
        const std::optional<LoadedGame> game =
            (seed % 2 == 0 ? wild_texts(seed) : RandomPuzzle(seed).texts()).load_if_legal();
        if (!game) continue;
        Random random(seed);
        std::vector<double> weights(game->behaviours.size());
        for (double& weight : weights) weight = 1.5 * random.uniform() - 0.5;
        const Player player = planner(weights, 1 + static_cast<int>(random.below(9)));
        const Episode episode = game->play(player, seed);
        CHECK(game->play(player, seed).actions == episode.actions);
        const auto playback = game->start(episode.game_seed);
        for (const Action action : episode.actions) playback->step(action);
        CHECK(playback->outcome() != Outcome::running);
        ++played;
    }
    CHECK(played > 80);
}

}  // namespace
}  // namespace troupe::testing
