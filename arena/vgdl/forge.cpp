#include "arena/vgdl/forge.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <ctime>
#include <exception>
#include <mutex>
#include <utility>

#include "core/executor.hpp"

namespace troupe::vgdl {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kBetweenLooks(50);
/// Before this, too few games have ended to tell how long they last.
constexpr double kSecondsToJudge = 0.4;

}  // namespace

bool Forge::pays(const Stage& stage, const Outlook& outlook) {
    // With a core to spare, a compiler that is too late costs nothing. Without one, it takes its time from the games,
    // and has only its share of a core. Twice that allows for a poor forecast.
    const double cost = outlook.has_spare_core() ? 0 : 2 * stage.seconds / outlook.cores;
    return (outlook.seconds_left - stage.seconds / 2) * stage.saving > cost;
}

Forge::Forge(KernelCode code, std::vector<Stage> stages, double effort, std::function<void(const std::string&)> excuse)
    : codes_(stages.size() + 1), stages_(std::move(stages)), effort_(effort), excuse_(std::move(excuse)) {
    codes_[0] = std::move(code);
    if (!stages_.empty()) thread_ = std::jthread([this](const std::stop_token& ending) { work(ending); });
}

Forge::~Forge() {
    stop_.request();
    thread_ = {};
    if (has_failed_) excuse_(failure_);
}

void Forge::lend_core() const {
    double before = 0;
    do {
        before = effort_made_;
        std::this_thread::sleep_for(kBetweenLooks);
    } while (edition_ == 0 && !has_failed_ && effort_made_ != before);
}

void Forge::work(const std::stop_token& ending) try {
    for (const Stage& stage : stages_) {
        if (!await_need(stage, ending)) return;
        codes_[edition_ + 1] = stage.make(stop_);
        ++edition_;
    }
} catch (const Interrupted&) {
    return;
} catch (const std::exception& failure) {
    failure_ = failure.what();
    has_failed_ = true;
}

bool Forge::await_need(const Stage& stage, const std::stop_token& ending) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    const auto nap = [&] {
        return !alarm.wait_for(lock, ending, kBetweenLooks, [&] { return ending.stop_requested(); });
    };

    for (const double before = effort_made_; effort_made_ == before;) {
        if (!nap()) return false;
    }
    const double first_made = effort_made_;
    const Clock::time_point start = Clock::now();
    const std::clock_t first_cpu = std::clock();
    while (nap()) {
        const double made = effort_made_;
        const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
        if (seconds < kSecondsToJudge || made == first_made) continue;
        // A job that has outlasted its forecast may well go on for a good while more.
        const double left = seconds * std::max((effort_ - made) / (made - first_made), 0.25);
        const double cpu_seconds = static_cast<double>(std::clock() - first_cpu) / CLOCKS_PER_SEC;
        const Outlook outlook{left, cpu_seconds / seconds, default_threads()};
        if (!pays(stage, outlook)) continue;
        wants_core_ = !outlook.has_spare_core();
        return true;
    }
    return false;
}

}  // namespace troupe::vgdl
