#include "core/detail/keeper.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <string_view>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace troupe::detail {
namespace {

constexpr int kLifeline = 3;

/// All that it takes to start the command. It is made before the fork, after which nothing may allocate.
class Launch {
public:
    Launch(std::vector<std::string>& command, const std::filesystem::path& folder, std::vector<std::string>& settings) {
        for (std::string& word : command) arguments_.push_back(word.data());
        arguments_.push_back(nullptr);
        for (std::string& setting : settings) environment_.push_back(setting.data());
        for (char** inherited = environ; *inherited != nullptr; ++inherited) {
            const auto replaces = [&](std::string_view setting) {
                return std::string_view(*inherited).starts_with(setting.substr(0, setting.find('=') + 1));
            };
            if (std::ranges::none_of(settings, replaces)) environment_.push_back(*inherited);
        }
        environment_.push_back(nullptr);
        posix_spawn_file_actions_init(&actions_);
        posix_spawn_file_actions_addclose(&actions_, kLifeline);
        if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions_, folder.c_str());

        sigset_t signals;
        posix_spawnattr_init(&attributes_);
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes_, &signals);
        sigfillset(&signals);
        posix_spawnattr_setsigdefault(&attributes_, &signals);
        // In a group of its own, a wrapper script's `kill 0` spares the keeper.
        posix_spawnattr_setflags(&attributes_, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);
    }
    Launch(const Launch&) = delete;
    Launch& operator=(const Launch&) = delete;
    ~Launch() {
        posix_spawnattr_destroy(&attributes_);
        posix_spawn_file_actions_destroy(&actions_);
    }

    /// Returns an error number, or 0.
    int start(pid_t& child) const {
        return posix_spawnp(&child, arguments_[0], &actions_, &attributes_, arguments_.data(), environment_.data());
    }

private:
    std::vector<char*> arguments_;
    std::vector<char*> environment_;
    posix_spawn_file_actions_t actions_{};
    posix_spawnattr_t attributes_{};
};

void tell_parent(int number) { send(kLifeline, &number, sizeof number, MSG_NOSIGNAL); }

/// Says whether there was a child that could be killed.
bool kill_children() {
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0) return false;
    const ssize_t size = std::max<ssize_t>(0, read(file, list.data(), list.size()));
    close(file);
    bool any = false;
    pid_t child = 0;
    for (const char letter : std::string_view(list.data(), size)) {
        if (letter == ' ') {  // one follows every number that is not cut short
            any |= kill(std::exchange(child, 0), SIGKILL) == 0;
        } else {
            child = 10 * child + (letter - '0');
        }
    }
    return any;
}

/// Returns when the parent has gone, when the command has failed unasked, or when no descendant is left. A launcher
/// that ends well may have left the game running. `command` becomes 0 once it has ended.
void watch_over(pid_t& command, int endings) {
    for (bool is_asked_to_end = false;;) {
        std::array<pollfd, 2> events{{{.fd = kLifeline, .events = POLLIN}, {.fd = endings, .events = POLLIN}}};
        if (poll(events.data(), events.size(), -1) < 0) continue;
        if (events[0].revents != 0) {
            if (char request = 0; read(kLifeline, &request, 1) != 1) return;
            if (command != 0) kill(-command, SIGTERM);
            is_asked_to_end = true;
            continue;
        }
        if (signalfd_siginfo ending{}; read(endings, &ending, sizeof ending) < 0) return;
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) != 0;) {
            if (ended < 0) return;
            if (ended != command) continue;
            command = 0;
            tell_parent(status);
            if (status != 0 && !is_asked_to_end) return;
        }
    }
}

/// The keeper's whole life. `files` become its descriptors 0 to 3.
[[noreturn]] void be_keeper(const Launch& launch, std::array<int, kLifeline + 1> files) {
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_NAME, "worker-keeper");  // so that `killall troupe` leaves it to do its job
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (int& file : files) file = fcntl(file, F_DUPFD, kLifeline + 1);
    for (int number = 0; number <= kLifeline; ++number) {
        if (dup2(files[number], number) < 0) _exit(1);
    }
    closefrom(kLifeline + 1);

    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    const int endings = signalfd(-1, &signals, SFD_CLOEXEC);
    pid_t command = 0;
    const int error = endings < 0 ? errno : launch.start(command);
    for (int number = 0; number < kLifeline; ++number) close(number);
    tell_parent(error);
    if (error != 0) _exit(1);

    watch_over(command, endings);
    if (command != 0) kill(-command, SIGKILL);
    // The children of the dead fall to us, a generation at a time.
    while (kill_children()) waitpid(-1, nullptr, 0);
    _exit(0);
}

}  // namespace

pid_t fork_keeper(std::vector<std::string> command, const std::filesystem::path& folder,
                  std::vector<std::string> settings, std::array<int, 4> files) {
    const Launch launch(command, folder, settings);
    const pid_t keeper = fork();
    if (keeper == 0) be_keeper(launch, files);
    return keeper;
}

}  // namespace troupe::detail
