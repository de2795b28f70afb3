#include "core/executor.hpp"

#include <atomic>
#include <latch>
#include <utility>

#include <doctest/doctest.h>

#include "core/detail/ordered_pool.hpp"
#include "core/stop.hpp"
#include "tests/core/probe.hpp"

namespace troupe {
namespace {

TEST_CASE("results come in the order asked, on any number of threads") {
    const Probe uneven([](std::uint64_t game) {
        for (std::atomic<std::uint64_t> work = 0; work < derive(1, game) % 5000;) ++work;
    });
    const std::vector<Job> jobs{{.games = 300}, {.games = 0}, {.first_game = 7, .games = 2}};
    std::vector<std::pair<std::size_t, double>> expected;
    for (int game = 0; game < 300; ++game) expected.emplace_back(0, game);
    expected.insert(expected.end(), {{2, 7}, {2, 8}});

    for (const int threads : {1, 2, 8}) {
        std::vector<std::pair<std::size_t, double>> received;
        Executor(threads).play(uneven, jobs, [&](std::size_t job, std::uint64_t, const Result& result) {
            received.emplace_back(job, result.statistics[0]);
        });
        CHECK(received == expected);
    }
}

TEST_CASE("one of a few desks takes the last games of its share all at once, and one of many does not") {
    CHECK(hand_for(32, 1000, 2) == 32);
    CHECK(hand_for(32, 128, 2) == 32);
    CHECK(hand_for(32, 100, 2) == 50);
    CHECK(hand_for(32, 13, 2) == 7);
    CHECK(hand_for(1, 4, 2) == 1);
    CHECK(hand_for(32, 5000, 100) == 32);
    CHECK(hand_for(32, 700, 100) == 7);
}

TEST_CASE("a thread has several games in hand if the evaluator wants that, but no more than its share") {
    for (const int threads : {1, 4}) {
        for (const std::uint64_t games : {8, 500}) {
            const WideProbe wide;
            const Job job{.games = games};
            std::uint64_t next = 0;
            Executor(threads).play(wide, {&job, 1}, [&](std::size_t, std::uint64_t game, const Result& result) {
                CHECK(game == next++);
                CHECK(result.statistics[0] == game);
            });
            CHECK(next == games);
            CHECK(wide.most_held() >= std::min<std::uint64_t>(WideProbe::kCapacity, games / threads));
            CHECK(wide.most_held() <= std::min<std::uint64_t>(2 * WideProbe::kCapacity - 1, games / threads));
        }
    }
}

TEST_CASE("of the games in hand, those before the first failure are still received") {
    const WideProbe faulty(40);
    const Job job{.games = 1000};
    for (const int threads : {1, 8}) {
        int received = 0;
        CHECK_THROWS_WITH(Executor(threads).play(faulty, {&job, 1}, [&](const auto&...) { ++received; }), "40");
        CHECK(received == 40);
    }
}

TEST_CASE("map gives any values in the order of their indices, and says how many are done") {
    std::vector<std::uint64_t> done;
    const auto letters = [](std::size_t index) { return std::string(index, 'a'); };
    CHECK(Executor(4).map(3, letters, [&](std::uint64_t count) { done.push_back(count); }) ==
          std::vector<std::string>{"", "a", "aa"});
    CHECK(done == std::vector<std::uint64_t>{1, 2, 3});

    const StopToken stop;
    stop.request();
    CHECK_THROWS_AS(static_cast<void>(Executor(4, stop).map(3, letters)), Interrupted);
}

TEST_CASE("the games of one job run at once, on more threads than cores") {
    const int threads = default_threads() + 3;
    std::latch all_started(threads);
    const Probe meeting([&](std::uint64_t) { all_started.arrive_and_wait(); });
    const Job job{.games = static_cast<std::uint64_t>(threads)};
    CHECK(Executor(threads).tally(meeting, {&job, 1}, ignore).at(0).games() == job.games);
}

TEST_CASE("the results that wait for their turn are bounded") {
    std::atomic<std::uint64_t> started = 0;
    std::uint64_t most_waiting = 0;
    const Job job{.games = 20'000};
    Executor(4).play(
        Probe([&](std::uint64_t) { ++started; }), {&job, 1},
        [&](std::size_t, std::uint64_t game, const Result&) { most_waiting = std::max(most_waiting, started - game); });
    CHECK(started == job.games);
    CHECK(most_waiting <= 4 * detail::kLeadPerThread);
}

TEST_CASE("of several failures the first comes out, after all that precedes it") {
    const Probe faulty([](std::uint64_t game) {
        if (game >= 40) throw std::runtime_error(std::to_string(game));
    });
    const Job job{.games = 1000};
    for (const int threads : {1, 8}) {
        Executor executor(threads);
        int received = 0;
        CHECK_THROWS_WITH(executor.play(faulty, {&job, 1}, [&](const auto&...) { ++received; }), "40");
        CHECK(received == 40);
        CHECK_THROWS_WITH(executor.play(faulty, {&job, 1}, [](const auto&...) { throw std::runtime_error("full"); }),
                          "full");
    }
}

TEST_CASE("an interruption keeps the games that were played") {
    const StopToken stop;
    const Probe interrupting([&](std::uint64_t game) {
        if (game == 12) stop.request();
    });
    const std::vector<Job> jobs{{.games = 10}, {.first_game = 10, .games = 10}, {.first_game = 20, .games = 10}};
    const std::vector<Tally> tallies = Executor(1, stop).tally(interrupting, jobs, ignore);
    REQUIRE(tallies.size() == 2);
    CHECK(tallies[0].games() == 10);
    CHECK(tallies[1].games() == 3);
}

TEST_CASE("a game's seed depends on the run, the candidate and its number, and on nothing else") {
    const Job job{.run_seed = 1, .candidate = 2};
    CHECK(job.seed_of(5) == Job{.genome = {1}, .run_seed = 1, .candidate = 2, .first_game = 5}.seed_of(5));
    CHECK(job.seed_of(5) != job.seed_of(6));
    CHECK(job.seed_of(5) != Job{.run_seed = 1, .candidate = 5}.seed_of(2));
    CHECK(job.seed_of(5) != Job{.run_seed = 2, .candidate = 1}.seed_of(5));
}

}  // namespace
}  // namespace troupe
