#include "core/process.hpp"

#include <csignal>
#include <future>
#include <system_error>
#include <thread>

#include <doctest/doctest.h>
#include <sys/wait.h>

#include "tests/support/scratch.hpp"

namespace troupe {
namespace {

constexpr Process::Deadline kNoDeadline = Process::Deadline::max();

Completed run_script(const std::string& script) { return run_to_end({"sh", "-c", script}, {}); }

/// Sends `unsent`, and reads until a line has ended.
std::string line_from(Process& process, std::string_view unsent = "") {
    std::string line;
    while (!line.ends_with('\n') && !process.has_output_ended()) {
        process.write(unsent);
        process.wait_for_streams(kNoDeadline, !unsent.empty());
        line += process.read().output;
    }
    return line;
}

TEST_CASE("a command that is run to its end gives both streams and whether it succeeded") {
    const Completed failed = run_script("cat; echo out; head -c 200000 /dev/zero >&2; exit 3");
    CHECK_FALSE(failed.succeeded);
    CHECK(failed.printed.output == "out\n");
    CHECK(failed.printed.errors.size() == 200'000);
    CHECK(run_script("exec >&- 2>&-; sleep 0.3").succeeded);
}

TEST_CASE("a command that cannot be started gives the cause") {
    CHECK_THROWS_WITH_AS(Process({"./absent"}, {}), doctest::Contains("No such file"), std::system_error);
}

TEST_CASE("a process echoes more than a pipe holds, and ends with its input") {
    Process process({"sh", "-c", "cat; exit 7"}, {});
    const std::string line = std::string(1'000'000, 'x') + '\n';
    CHECK((line_from(process, line) == line));
    CHECK_FALSE(process.wait_until(std::chrono::steady_clock::now()));
    process.close_input();
    const int status = process.wait_until(kNoDeadline).value_or(0);
    CHECK(WEXITSTATUS(status) == 7);
}

TEST_CASE("an orphan in another session dies with its process, and with no other") {
    const std::vector<std::string> command = {"sh", "-c", "setsid sh -c 'echo $$; exec sleep 600' &"};
    Process first(command, {});
    Process second(command, {});
    const pid_t first_orphan = std::stoi(line_from(first));
    const pid_t second_orphan = std::stoi(line_from(second));
    CHECK(first.wait_until(kNoDeadline) == 0);
    CHECK(kill(first_orphan, 0) == 0);
    first.kill();
    CHECK(kill(first_orphan, 0) != 0);
    CHECK(kill(second_orphan, 0) == 0);
}

TEST_CASE("a stopped command may clean up, even if the wrapper that started it dies at once") {
    const Scratch folder;
    const std::filesystem::path draft = folder.root / "draft";
    const std::string script = R"((trap 'rm "$0"; exit' TERM; : > "$0"; while :; do sleep 0.01; done) & wait)";
    const StopToken stop;
    const std::jthread stopper([&] {
        while (!exists(draft)) std::this_thread::yield();
        stop.request();
    });
    CHECK_THROWS_AS(static_cast<void>(run_to_end({"sh", "-c", script, draft}, stop)), Interrupted);
    CHECK_FALSE(exists(draft));
}

TEST_CASE("threads that run commands at once each get their own results") {
    const auto echo_often = [](const std::string& word) {
        int right = 0;
        for (int i = 0; i < 20; ++i) {
            const Completed done = run_script("printf " + word);
            right += done.succeeded && done.printed.output == word;
        }
        return right;
    };
    auto other = std::async(std::launch::async, echo_often, "left");
    CHECK(echo_often("right") == 20);
    CHECK(other.get() == 20);
}

}  // namespace
}  // namespace troupe
