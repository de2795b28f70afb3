#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "arena/environment.hpp"
#include "cli/flags.hpp"

namespace troupe::python {

/// Long work, on a thread of its own that never touches Python. The caller's thread stays free to hear Ctrl-C, and
/// comes for what the work has to say or to ask. So games never wait for the interpreter's lock, and a policy is only
/// ever called by the thread that gave it.
class Errand {
public:
    struct Harvest {
        std::string printed;
        std::string file;
        std::vector<std::shared_ptr<const Playground>> levels;
    };
    using Work = std::function<void(cli::Host, Harvest&)>;

    /// What has come since the last look.
    struct News {
        std::vector<std::string> notes;
        std::vector<std::string> warnings;
        std::optional<std::string> progress_line;
        std::pair<std::uint64_t, std::uint64_t> progress;  ///< done, and all
        /// A guest's name, and the game that it is to play. The work waits for hand_back().
        std::optional<std::pair<std::string, Environment>> turn;
        bool has_ended = false;
    };

    /// `redraws` is as for cli::Progress.
    Errand(Work work, const std::vector<std::string>& guests, bool redraws);
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand();

    /// Waits a moment, unless there is a turn or the work has ended.
    [[nodiscard]] News look();
    void hand_back(const Environment& played);
    /// Work that has ended is left alone, since a level that it has loaded still heeds its token.
    void stop();

    /// Once it has ended: throws what the work threw, but for Interrupted.
    [[nodiscard]] Harvest& harvest();
    [[nodiscard]] bool was_interrupted() const;

private:
    struct Meeting;

    std::shared_ptr<Meeting> meeting_;  ///< shared with the watcher, which a level may keep
    // These are the work's alone until it has ended.
    Harvest harvest_;
    std::exception_ptr failure_;
    bool was_interrupted_ = false;
    std::jthread thread_;
};

}  // namespace troupe::python
