// Lanes play what the scalar engine does. Their tables are run-time data here, so that no game has to be compiled.

#include <algorithm>
#include <tuple>

#include "agents/episode.hpp"
#include "arena/table_of.hpp"
#include "games/vgdl/engine/lanes/rollouts.hpp"
#include "games/vgdl/interpreter.hpp"
#include "tests/games/corpus.hpp"
#include "tests/games/engine/random_games.hpp"

using namespace troupe;
using namespace troupe::vgdl;

namespace {

constexpr int kDepth = 10;
using Pack = Rollouts<Plan, kDepth>;

/// All that the behaviours can learn of a rollout.
struct Record {
    std::vector<std::tuple<TypeId, TypeId, bool, Tile, int, int>> events;
    std::vector<Tile> tiles;
    std::vector<bool> alive;
    double score = 0;
    Outcome outcome = Outcome::running;

    void add(const Event& event) {
        events.emplace_back(event.actor, event.other, event.hit, event.tile, event.x, event.y);
    }
};

Record alone(const Interpreter& game, Interpreter::State state, Seed dice, const std::array<Ints, kDepth>& plans,
             int lane) {
    Record record;
    game.reseed(state, dice);
    for (int step = 0; step < kDepth && state.outcome == Outcome::running; ++step) {
        Events events;
        game.step(state, plans[step][lane], events);
        for (const Event& event : events) record.add(event);
        record.tiles.push_back(state.outcome == Outcome::running ? state.avatar_tile() : kNoTile);
        for (TypeId type = 0; type < std::ssize(game.info().types); ++type)
            record.alive.push_back(state.is_alive(type));
    }
    record.score = Interpreter::score(state);
    record.outcome = state.outcome;
    return record;
}

Record in_lane(const Pack& pack, int lane, std::size_t types) {
    Record record{.score = pack.end(lane).score(), .outcome = pack.end(lane).outcome};
    pack.each_event(Lanes::from_bits(1U << lane), [&](int /*lane*/, const Event& event) { record.add(event); });
    for (int step = 0; step < pack.length(lane); ++step) {
        record.tiles.push_back(pack.after(lane, step).tile());
        for (TypeId type = 0; type < static_cast<TypeId>(types); ++type)
            record.alive.push_back(pack.after(lane, step).is_alive(type));
    }
    return record;
}

struct Count {
    int tried = 0;
    int in_lanes = 0;
};

/// Each lane plays a game at random, and imagines two rollouts before each of its turns.
void check_game(const Rules& rules, const Level& level, Seed seed, int turns, Count& count) {
    const auto setup = std::make_shared<const Setup>(rules, level);
    const Interpreter game(setup);
    const Engine<Plan> engine(setup->plan, setup->stage);
    if (!Pack::suit(engine)) return;
    const auto pack = std::make_unique<Pack>(engine);
    Random random(seed);
    const auto any_action = [&] { return static_cast<Action>(random.below(kUse + 1)); };
    std::vector<Interpreter::State> states(kLanes, game.start(0));
    if (states[0].outcome != Outcome::running) return;
    for (int turn = 0; turn < turns; ++turn) {
        CAPTURE(turn);
        unsigned loaded = 0;
        for (int lane = 0; lane < kLanes; ++lane) {
            Interpreter::State& state = states[lane];
            Events events;
            for (std::uint32_t ticks = random.below(8); ticks > 0 && state.outcome == Outcome::running; --ticks) {
                if (state.population > 500 + std::ssize(level.placements))
                    state.outcome = Outcome::loss;
                else
                    game.step(state, any_action(), events);
            }
            const bool is_new = turn == 0 || state.outcome != Outcome::running;
            if (is_new) state = game.start(random.seed());
            loaded |= unsigned{pack->load(lane, state, is_new)} << lane;
        }
        for (int rollout = 0; rollout < 2; ++rollout) {
            std::array<Ints, kDepth> plans;
            Pack::Seeds dice;
            std::array<Seed, kLanes> seeds{};
            for (int lane = 0; lane < kLanes; ++lane) {
                for (Ints& actions : plans) actions.set(lane, any_action());
                seeds[lane] = random.seed();
                for (int part = 0; part < std::ssize(dice); ++part) dice[part].set(lane, seeds[lane] >> 16 * part);
            }
            count.tried += kLanes;
            each_lane(pack->play(Lanes::from_bits(loaded), dice, plans).bits(), [&](int lane) {
                CAPTURE(lane);
                const Record seen = in_lane(*pack, lane, rules.types.size());
                const Record expected = alone(game, states[lane], seeds[lane], plans, lane);
                REQUIRE((seen.tiles == expected.tiles));
                REQUIRE((seen.events == expected.events));
                REQUIRE((seen.alive == expected.alive));
                REQUIRE(seen.score == expected.score);
                REQUIRE(seen.outcome == expected.outcome);
                ++count.in_lanes;
            });
        }
    }
}

/// Says how many games it compared.
int check_table(const std::shared_ptr<const Setup>& setup, Seed seed) {
    constexpr std::size_t kMostSprites = 60;
    const Engine<Plan> engine(setup->plan, setup->stage);
    if (!Pack::suit(engine) || setup->stage.placements.size() > kMostSprites) return 0;
    const auto table = std::make_unique<TableOf<Pack>>(engine);
    Random random(seed);
    std::array<std::pair<Player, Seed>, 2 * kLanes> guests;
    const int games = kLanes / 2 + static_cast<int>(random.below(2 * kLanes));
    for (int seated = 0, left = 0; left < games;) {
        for (; seated < games && seated - left < 2 * kLanes; ++seated) {
            const Player player{.iterations = 1 + static_cast<int>(random.below(12)),
                                .weights = {random.uniform(), random.uniform(), random.uniform(), 1, -1}};
            const Seed own = random.seed();
            guests[table->seat(player, own)] = {player, own};
        }
        static_cast<void>(random.below(4) == 0 ? table->play_apart(1) : table->play_together(3));
        each_lane(table->over(), [&](int seat) {
            const Episode seen = table->leave(seat);
            const Episode expected = play_episode(Interpreter(setup), guests[seat].first, guests[seat].second);
            REQUIRE((seen.actions == expected.actions));
            REQUIRE((seen.statistics == expected.statistics));
            REQUIRE(seen.effort.steps == expected.effort.steps);
            REQUIRE(seen.mishap.message == expected.mishap.message);
            ++left;
        });
    }
    return games;
}

Count check_sources(const GameSources& sources, int turns) {
    INFO(sources.level.name);
    Warnings warnings;
    const GameFile game = read_game(sources.game, warnings);
    Count count;
    check_game(game.rules, read_level(sources.level, game, warnings), 7, turns, count);
    return count;
}

}  // namespace

TEST_CASE("numbers in lanes saturate when made, and divide, shift and look up as single ones do") {
    CHECK(Ints(100'000)[0] == Ints::kMost);
    CHECK(Ints(-100'000)[kLanes - 1] == -Ints::kMost);
    static constexpr std::array kTable{3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, -3};
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        Ints numbers;
        Ints small;
        for (int lane = 0; lane < kLanes; ++lane) {
            numbers.set(lane, lane == 0 ? 0xFFFF : random.bits());
            small.set(lane, random.below(16));
        }
        const std::uint32_t divisor = 1 + random.below(round % 2 == 0 ? 10 : Ints::kMost);
        const unsigned bits = random.bits() >> (32 - kLanes);
        CHECK(Lanes::from_bits(bits).bits() == bits);
        for (int lane = 0; lane < kLanes; ++lane) {
            REQUIRE((numbers % divisor).all[lane] == numbers.all[lane] % divisor);
            REQUIRE((numbers >> small).all[lane] == numbers.all[lane] >> small[lane]);
            REQUIRE(look_up<kTable>(small)[lane] == kTable[small[lane]]);
        }
    }
}

TEST_CASE("the lattice in lanes agrees with the scalar one on every pixel, for every size of tile") {
    for (int block = 2; block <= 300; ++block) {
        const GameInfo info{.width = 7000 / block > 60 ? 60 : 7000 / block, .height = 3, .tile_size = block};
        const Lattice lattice(info.width, info.height, block);
        const LatticePack pack(info);
        for (int first = -2 * block; first < (info.width + 2) * block; first += kLanes) {
            Points at;
            for (int lane = 0; lane < kLanes; ++lane)
                at.set(lane, {first + lane, (first + lane) % (5 * block) - block});
            const Ints spots = pack.spot(at, /*off_grid=*/true);
            const Ints tiles = pack.tile(at);
            bool agrees = true;
            for (int lane = 0; lane < kLanes; ++lane) {
                const Spot spot = lattice.spot({at.x[lane], at.y[lane]});
                agrees = agrees && spots[lane] == spot && tiles[lane] == lattice.tile(spot);
            }
            REQUIRE_MESSAGE(agrees, block, " ", first);
        }
    }
}

TEST_CASE("a number too large for a lane is left to the scalar engine") {
    for (const char* rule : {"avatar a > nothing scoreChange=9000", "avatar a > changeResource resource=b value=9000",
                             "avatar a > addHealthPoints value=9000"}) {
        CAPTURE(rule);
        test::Sample sample(
            test::Sections{.sprites = "a > Immovable\nb > Resource limit=1000000\navatar > MovingAvatar healthPoints=1 "
                                      "limitHealthPoints=1000000",
                           .rules = std::string(rule) + "\navatar a > killIfHasMore resource=b limit=70000",
                           .endings = "SpriteCounter stype=avatar",
                           .mappings = "A > avatar a\na > a"}
                .text());
        Count count;
        check_game(sample.rules(), sample.level("a a\n A \na a\n"), 1, 6, count);
        CHECK(count.in_lanes > 0);
        CHECK(count.in_lanes < count.tried);
    }
}

TEST_CASE("a level whose counts could add up beyond 16 bits is left to the scalar engine") {
    test::Sample sample(
        test::Sections{.sprites = "a > Immovable\nb > Immovable\nc > Immovable\navatar > MovingAvatar",
                       .endings = "MultiSpriteCounter stype1=a stype2=b stype3=c limit=1 min=True win=True",
                       .mappings = "A > avatar\na > a a b b c c"});
    std::string level = "A" + std::string(79, 'a') + "\n";
    for (int row = 1; row < 80; ++row) level += std::string(80, 'a') + "\n";
    Count count;
    check_game(sample.rules(), sample.level(level), 1, 1, count);
    CHECK(count.tried > 0);
    CHECK(count.in_lanes == 0);
}

TEST_CASE("games at a table come out as they do alone, whatever their players and however they are interleaved") {
    int compared = 0;
    for (Seed seed = 0; compared < 6 * kLanes; ++seed) {
        test::RandomGame writer(seed);
        test::Sections sections = writer.game();
        sections.endings += seed % 4 == 0 ? "\nTimeout limit=40" : "\nTimeout limit=8";  // the longer take turns
        const std::string level = writer.level();
        INFO(seed, "\n", sections.text(), level);
        try {
            test::Sample sample(sections.text());
            compared += check_table(std::make_shared<const Setup>(sample.rules(), sample.level(level)), seed);
        } catch (const InputError&) {
            continue;
        }
    }
}

TEST_CASE("lanes play the rollouts of the scalar engine in random games") {
    Count count;
    const Seed games = test::each_random_game(
        [&](const Rules& rules, const Level& level, Seed seed) { check_game(rules, level, seed, 3, count); });
    CHECK(count.in_lanes > static_cast<int>(games) * kLanes / 2);
}

TEST_CASE("lanes play nearly all the rollouts of the built-in games, as the scalar engine does") {
    for (const BuiltinGame& game : builtin_games()) {
        for (int level = 0; level < std::ssize(game.levels); ++level) {
            const Count count = check_sources(find_sources(game.name, std::to_string(level), {}), 40);
            CHECK_MESSAGE(count.in_lanes > 0.95 * count.tried, game.name);
        }
    }
}

TEST_CASE("lanes play the rollouts of the scalar engine in GVGAI's games") {
    const auto folder = test::corpus_folder();
    if (!folder) return;
    int suited = 0;
    test::each_first_level(*folder, [&](const GameSources& sources) {
        const Count count = check_sources(sources, 8);
        suited += count.in_lanes > 0.9 * count.tried ? 1 : 0;
    });
    CHECK(suited >= 90);
}
