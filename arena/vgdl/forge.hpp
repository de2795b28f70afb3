#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "arena/vgdl/kernel_code.hpp"
#include "core/stop.hpp"

namespace troupe::vgdl {

/// Holds the quickest code that there is yet for a game, and makes quicker in the background once the job has shown
/// that it will last long enough to gain. Which code plays a game shows in nothing but the time taken.
class Forge {
public:
    struct Stage {
        std::function<KernelCode(const StopToken&)> make;  ///< if it throws, that ends the stages
        double seconds = 0;                                ///< about how long that takes
        double saving = 1;                                 ///< the share of the remaining time that it may save
    };
    /// How a job goes.
    struct Outlook {
        double seconds_left = 0;  ///< by the clock, at the present pace
        double busy_cores = 0;
        int cores = 1;

        [[nodiscard]] bool has_spare_core() const { return busy_cores < cores - 0.5; }
    };

    [[nodiscard]] static bool pays(const Stage& stage, const Outlook& outlook);

    /// `effort` is the job's, as in Purpose. With no code, games are interpreted.
    Forge(KernelCode code, std::vector<Stage> stages, double effort, std::function<void(const std::string&)> excuse);
    /// Stops the compiler. If a stage has failed, `excuse` hears why, now that no other thread is speaking.
    ~Forge();

    /// It rises with each new code. Those of earlier editions last as long as the forge.
    [[nodiscard]] int edition() const { return edition_; }
    [[nodiscard]] const KernelCode& code(int edition) const { return codes_[edition]; }
    [[nodiscard]] int editions() const { return static_cast<int>(codes_.size()); }

    /// Any thread may say that so much more of the effort has been made.
    void note_effort(double effort) {
        if (!stages_.empty()) effort_made_.fetch_add(effort, std::memory_order_relaxed);
    }

    /// For a thread that interprets. If the compiler lacks a core, the first caller lends it one: it waits for the
    /// code, but only for as long as other threads have work to do.
    void make_way() {
        if (wants_core_.load(std::memory_order_relaxed) && wants_core_.exchange(false)) lend_core();
    }

private:
    void lend_core() const;
    void work(const std::stop_token& ending);
    [[nodiscard]] bool await_need(const Stage& stage, const std::stop_token& ending);

    std::vector<KernelCode> codes_;
    std::vector<Stage> stages_;
    double effort_;
    std::function<void(const std::string&)> excuse_;
    std::string failure_;
    std::atomic<bool> has_failed_ = false;
    std::atomic<double> effort_made_ = 0;
    std::atomic<int> edition_ = 0;
    std::atomic<bool> wants_core_ = false;
    StopToken stop_;
    std::jthread thread_;
};

}  // namespace troupe::vgdl
