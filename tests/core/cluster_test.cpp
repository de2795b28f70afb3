#include <atomic>
#include <deque>
#include <latch>
#include <mutex>
#include <thread>

#include <doctest/doctest.h>

#include "core/cluster/follower.hpp"
#include "core/cluster/launch.hpp"
#include "core/cluster/leader.hpp"
#include "core/detail/ordered_pool.hpp"
#include "core/error.hpp"
#include "core/stop.hpp"
#include "tests/core/probe.hpp"

namespace troupe::cluster {
namespace {

/// One rank's end of a post between threads, which the thread sanitizer can follow.
class Mailbox final : public Transport {
public:
    Mailbox(std::deque<Mailbox>& all, int rank) : all_(all), rank_(rank) {}

    [[nodiscard]] int ranks() const override { return static_cast<int>(all_.size()); }
    [[nodiscard]] bool has_mail_under_way() const override { return false; }

    void send(int rank, Message message) override {
        const std::scoped_lock lock(all_[rank].mutex_);
        all_[rank].letters_.push_back({rank_, std::move(message)});
    }

    [[nodiscard]] std::optional<Letter> receive() override {
        const std::scoped_lock lock(mutex_);
        if (letters_.empty()) return std::nullopt;
        Letter letter = std::move(letters_.front());
        letters_.pop_front();
        return letter;
    }

private:
    std::deque<Mailbox>& all_;
    int rank_;
    std::mutex mutex_;
    std::deque<Letter> letters_;
};

using During = std::function<void(int rank, std::uint64_t game)>;

/// Ranks with those threads, of which this thread leads. Each calls `during` in its games.
class Ensemble {
public:
    Ensemble(
        const std::vector<int>& threads, During during, const std::function<void(int rank)>& set_up = [](int) {})
        : during_(std::move(during)), probe_(std::bind_front(during_, 0)), seat_{.threads = threads[0]} {
        const auto ranks = static_cast<int>(threads.size());
        for (int rank = 0; rank < ranks; ++rank) post_.emplace_back(post_, rank);
        for (int rank = 1; rank < ranks; ++rank) {
            followers_.emplace_back([this, rank, set_up, seat = Seat{.host = "far", .threads = threads[rank]}] {
                const auto make = [&](const std::string&) {
                    set_up(rank);
                    return std::make_shared<Probe>(std::bind_front(during_, rank));
                };
                Follower follower(post_[rank], {});
                follower.perform([&] { follower.serve(seat, make); });
            });
        }
        leader.emplace(post_[0], stop);
    }

    Executor start() {
        leader->meet(seat_);
        return leader->brief("", probe_.statistics());
    }

    [[nodiscard]] const Probe& probe() const { return probe_; }

private:
    During during_;
    Probe probe_;
    Seat seat_;
    std::deque<Mailbox> post_;
    std::vector<std::jthread> followers_;

public:
    StopToken stop;
    std::optional<Leader> leader;  ///< last, so that it dismisses the followers before they are joined
};

void idle(int /*rank*/, std::uint64_t /*game*/) {}

TEST_CASE("the results of several ranks come in the order asked, batch after batch") {
    Ensemble ensemble({2, 1, 3}, [](int, std::uint64_t game) {
        std::this_thread::sleep_for(std::chrono::microseconds(derive(1, game) % 300));
    });
    Executor executor = ensemble.start();
    for (const std::uint64_t games : {300, 0, 1, 40}) {
        std::vector<std::pair<std::size_t, double>> expected;
        for (std::uint64_t game = 0; game < games; ++game) expected.emplace_back(0, game);
        expected.insert(expected.end(), {{2, 7}, {2, 8}});
        std::vector<std::pair<std::size_t, double>> received;
        const std::vector<Job> jobs{{.games = games}, {.games = 0}, {.first_game = 7, .games = 2}};
        executor.play(ensemble.probe(), jobs, [&](std::size_t job, std::uint64_t, const Result& result) {
            received.emplace_back(job, result.statistics[0]);
        });
        CHECK(received == expected);
    }
}

TEST_CASE("every rank is dealt enough games to fill its desks, and the results still come in order") {
    std::deque<Mailbox> post;
    for (const int rank : {0, 1}) post.emplace_back(post, rank);
    const WideProbe near;
    auto far = std::make_shared<WideProbe>();
    const std::jthread other([&] {
        Follower follower(post[1], {});
        follower.perform(
            [&] { follower.serve({.host = "far", .threads = 1}, [&](const std::string&) { return far; }); });
    });
    Leader leader(post[0], {});
    leader.meet({.threads = 1});
    const Job job{.games = 5000};
    std::uint64_t next = 0;
    leader.brief("", near.statistics()).play(near, {&job, 1}, [&](std::size_t, std::uint64_t, const Result& result) {
        REQUIRE(result.statistics[0] == next++);
    });
    CHECK(next == job.games);
    CHECK(near.most_held() == WideProbe::kCapacity);
    CHECK(far->most_held() == WideProbe::kCapacity);
}

TEST_CASE("a batch with a game for each thread of each rank is played all at once") {
    std::latch all_started(6);
    Ensemble ensemble({2, 1, 3}, [&](int, std::uint64_t) { all_started.arrive_and_wait(); });
    const Job job{.games = 6};
    CHECK(ensemble.start().tally(ensemble.probe(), {&job, 1}, ignore).at(0).games() == 6);
}

TEST_CASE("while one rank is held up, the others play all but its one game in reserve") {
    constexpr int kGames = 100;
    for (const int slow : {0, 1}) {
        std::latch played_by_others(kGames - 2);
        std::atomic<int> played_by_slow = 0;
        Ensemble ensemble({1, 1, 1}, [&](int rank, std::uint64_t) {
            if (rank != slow) return played_by_others.count_down();
            played_by_others.wait();
            ++played_by_slow;
        });
        const Job job{.games = kGames};
        ensemble.start().play(ensemble.probe(), {&job, 1}, ignore);
        CHECK(played_by_slow == 2);
    }
}

TEST_CASE("the results that wait for a slow rank are bounded") {
    std::atomic<std::uint64_t> started = 0;
    std::uint64_t most_waiting = 0;
    Ensemble ensemble({1, 1}, [&](int, std::uint64_t game) {
        ++started;
        if (game == 1) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    });
    const Job job{.games = 2000};
    ensemble.start().play(ensemble.probe(), {&job, 1}, [&](std::size_t, std::uint64_t game, const Result&) {
        most_waiting = std::max(most_waiting, started - game);
    });
    CHECK(started == job.games);
    CHECK(most_waiting <= 2 * troupe::detail::kLeadPerThread);
}

TEST_CASE("the first failure comes out as what it was, whichever rank met it, and the ranks can play on") {
    Ensemble ensemble({1, 1, 1}, [](int, std::uint64_t game) {
        if (game == 1) throw InputError("bad rules");
        if (game == 11) throw std::bad_alloc();
        if (game >= 60) throw std::runtime_error(std::to_string(game));
    });
    Executor executor = ensemble.start();
    int received = 0;
    const auto play = [&](std::uint64_t first_game, std::uint64_t games) {
        received = 0;
        const Job job{.first_game = first_game, .games = games};
        executor.play(ensemble.probe(), {&job, 1}, [&](const auto&...) { ++received; });
    };
    CHECK_THROWS_WITH_AS(play(0, 3), doctest::Contains("bad rules"), InputError);
    CHECK(received == 1);
    CHECK_THROWS_AS(play(10, 3), std::bad_alloc);
    CHECK_THROWS_WITH(play(20, 1000), doctest::Contains("60"));
    CHECK(received == 40);
    play(20, 40);
    CHECK(received == 40);
}

TEST_CASE("an interruption of another rank is one of the leader") {
    Ensemble ensemble({1, 1}, [](int rank, std::uint64_t) {
        if (rank == 1) throw Interrupted();
    });
    const Job job{.games = 100};
    CHECK_THROWS_AS(ensemble.start().play(ensemble.probe(), {&job, 1}, ignore), Interrupted);
    CHECK(ensemble.stop.requested());
}

TEST_CASE("a rank that cannot play is named") {
    Ensemble ensemble({1, 1, 1}, idle, [](int rank) {
        if (rank == 2) throw InputError("no compiler");
    });
    CHECK_THROWS_WITH_AS(ensemble.start(), "rank 2 on far: no compiler", InputError);
}

TEST_CASE("ranks that differ in their search or their program are refused") {
    CHECK_THROWS_WITH_AS(Ensemble({1, 1}, idle).leader->meet({.search = "another"}), doctest::Contains("same command"),
                         InputError);
    Ensemble ensemble({1, 1}, idle);
    ensemble.leader->meet({});
    CHECK_THROWS_WITH_AS(static_cast<void>(ensemble.leader->brief("", {"another"})), doctest::Contains("same program"),
                         InputError);
}

TEST_CASE("ranks share the cores of their host") {
    const auto threads = [](const std::vector<Seat>& seats) { return allot_threads(seats); };
    const std::vector<int> eight{0, 1, 2, 3, 4, 5, 6, 7};
    CHECK(threads({{"a", eight}, {"b", eight}}) == std::vector{8, 8});
    CHECK(threads({{"a", eight}, {"a", eight}, {"a", eight}, {"b", eight}}) == std::vector{3, 3, 2, 8});
    CHECK(threads({{"a", {0, 1}}, {"a", {0, 1}}, {"a", {2, 3, 4}}}) == std::vector{1, 1, 3});
    CHECK(threads({{"a", {0}}, {"a", {0}}}) == std::vector{1, 1});
    CHECK(threads({{"a", eight}, {"a", eight, 2}, {"b", eight, 20}}) == std::vector{6, 2, 20});
}

}  // namespace
}  // namespace troupe::cluster
