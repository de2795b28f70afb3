#pragma once

#include <atomic>
#include <memory>
#include <stdexcept>
#include <utility>

namespace troupe {

/// Work stopped early because the user asked.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("interrupted") {}
};

/// How one job is asked to stop. Copies share their state. Unlike std::stop_source, a signal handler may use it.
class StopToken {
public:
    StopToken() = default;
    /// `on_request` hears of the first request, perhaps in a signal handler.
    explicit StopToken(void (*on_request)()) { state_->on_request = on_request; }

    void request() const {
        if (!state_->requested.exchange(true) && state_->on_request != nullptr) state_->on_request();
    }

    [[nodiscard]] bool requested() const { return state_->requested; }

    void throw_if_requested() const {
        if (requested()) throw Interrupted();
    }

    /// Whether the job has a GentleStop. If not, it has nothing to save, and may be slow to notice a request.
    [[nodiscard]] bool is_gentle() const { return state_->gentle > 0; }

private:
    friend class GentleStop;

    struct State {
        std::atomic<bool> requested = false;
        std::atomic<int> gentle = 0;
        void (*on_request)() = nullptr;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

/// While one lives, the job heeds its token and has work to save or to tidy, so it should be asked and not killed.
class GentleStop {
public:
    explicit GentleStop(StopToken token) : token_(std::move(token)) { ++token_.state_->gentle; }
    GentleStop(const GentleStop&) = delete;
    GentleStop& operator=(const GentleStop&) = delete;
    ~GentleStop() { --token_.state_->gentle; }

private:
    StopToken token_;
};

}  // namespace troupe
