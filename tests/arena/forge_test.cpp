#include "arena/vgdl/forge.hpp"

#include <thread>

#include <doctest/doctest.h>

#include "core/executor.hpp"

namespace troupe::vgdl {
namespace {

/// Makes a little of an endless job's effort at a time, until something holds.
void play_until(Forge& forge, const auto& holds) {
    for (; !holds(); std::this_thread::sleep_for(std::chrono::milliseconds(5))) forge.note_effort(1);
}

constexpr double kEndless = 1e15;

TEST_CASE("compiling pays sooner if a core is spare, and tuning only for a much longer job") {
    const Forge::Stage compiling{.seconds = 10, .saving = 0.85};
    CHECK_FALSE(Forge::pays(compiling, {.seconds_left = 3, .busy_cores = 1, .cores = 2}));
    CHECK(Forge::pays(compiling, {.seconds_left = 12, .busy_cores = 1, .cores = 2}));
    CHECK_FALSE(Forge::pays(compiling, {.seconds_left = 12, .busy_cores = 2, .cores = 2}));
    CHECK(Forge::pays(compiling, {.seconds_left = 25, .busy_cores = 2, .cores = 2}));
    CHECK(Forge::pays(compiling, {.seconds_left = 12, .busy_cores = 64, .cores = 64}));

    const Forge::Stage tuning{.seconds = 20, .saving = 0.1};
    CHECK_FALSE(Forge::pays(tuning, {.seconds_left = 100, .busy_cores = 2, .cores = 2}));
    CHECK(Forge::pays(tuning, {.seconds_left = 300, .busy_cores = 2, .cores = 2}));
}

TEST_CASE("a long job gets the code of each stage in turn, and hears at its end why one failed") {
    const auto stage = [](int mark) {
        return Forge::Stage{[mark](const StopToken&) { return KernelCode{.library = std::make_shared<int>(mark)}; }};
    };
    std::atomic<bool> has_failed = false;
    const Forge::Stage failing{[&](const StopToken&) -> KernelCode {
        has_failed = true;
        throw std::runtime_error("no room");
    }};
    std::string excuse;
    {
        Forge forge({}, {stage(1), stage(2), failing}, kEndless, [&](const std::string& reason) { excuse = reason; });
        play_until(forge, [&] { return has_failed.load(); });
        REQUIRE(forge.edition() == 2);
        for (const int edition : {1, 2}) CHECK(*static_cast<int*>(forge.code(edition).library.get()) == edition);
    }
    CHECK(excuse == "no room");
}

TEST_CASE("a thread that makes way for the compiler goes on when no other has work") {
    std::atomic<bool> has_begun = false;
    const Forge::Stage endless{[&](const StopToken& stop) -> KernelCode {
        for (has_begun = true; !stop.requested();) std::this_thread::yield();
        throw Interrupted();
    }};
    Forge forge({}, {endless}, kEndless, [](const std::string& reason) { FAIL_CHECK(reason); });
    std::vector<std::jthread> busy(default_threads());
    for (std::jthread& thread : busy) {
        thread = std::jthread([&] {
            while (!has_begun) forge.note_effort(1);
            forge.make_way();
        });
    }
    busy.clear();
    CHECK(forge.edition() == 0);
}

TEST_CASE("the end of a job stops the compiler, and that needs no excuse") {
    std::atomic<bool> has_begun = false;
    bool was_stopped = false;
    const Forge::Stage endless{[&](const StopToken& stop) -> KernelCode {
        for (has_begun = true; !stop.requested();) std::this_thread::yield();
        was_stopped = true;
        throw Interrupted();
    }};
    {
        Forge forge({}, {endless}, kEndless, [](const std::string& reason) { FAIL_CHECK(reason); });
        play_until(forge, [&] { return has_begun.load(); });
    }
    CHECK(was_stopped);
}

}  // namespace
}  // namespace troupe::vgdl
