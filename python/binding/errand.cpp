#include "python/binding/errand.hpp"

#include <chrono>
#include <stdexcept>
#include <utility>

#include "cli/commands.hpp"

namespace troupe::python {

/// Where the two threads meet.
struct Errand::Meeting {
    std::mutex mutex;
    std::condition_variable changed;
    News news;
    std::optional<Environment> played;
    StopToken stop;

    void change(const auto& edit) {
        const std::scoped_lock lock(mutex);
        edit();
        changed.notify_all();
    }

    void have_played(const std::string& guest, Environment& environment) {
        std::unique_lock lock(mutex);
        news.turn.emplace(guest, environment);
        changed.notify_all();
        changed.wait(lock, [&] { return played || stop.requested(); });
        if (!played) throw Interrupted();
        environment = *std::exchange(played, std::nullopt);
    }

    static Watcher watcher_of(const std::shared_ptr<Meeting>& meeting, const std::string& unit, bool redraws) {
        const auto hear = [meeting](std::vector<std::string> News::*list) {
            return [=](const std::string& text) {
                const std::scoped_lock lock(meeting->mutex);
                (meeting->news.*list).push_back(text);
            };
        };
        const auto count = [meeting, pace = std::make_shared<cli::Progress>(unit, redraws)](std::uint64_t done,
                                                                                            std::uint64_t all) {
            const std::scoped_lock lock(meeting->mutex);
            meeting->news.progress = {done, all};
            if (auto line = pace->line(done, all)) meeting->news.progress_line = std::move(line);
        };
        return {hear(&News::notes), hear(&News::warnings), count};
    }
};

Errand::Errand(Work work, const std::vector<std::string>& guests, bool redraws)
    : meeting_(std::make_shared<Meeting>()) {
    Meeting& meeting = *meeting_;
    cli::Host host{.means = {.stop = meeting.stop}};
    host.console.print = [this](const std::string& text) { harvest_.printed += text; };
    host.console.watcher = [shared = meeting_, redraws](const std::string& unit) {
        return Meeting::watcher_of(shared, unit, redraws);
    };
    host.means.watcher = host.console.watcher("games");
    for (const std::string& name : guests)
        host.guests.push_back(
            {name, [&meeting, name](Environment& environment) { meeting.have_played(name, environment); }});

    thread_ = std::jthread([this, &meeting, work = std::move(work), host = std::move(host)] {
        try {
            work(host, harvest_);
        } catch (const cli::LevelFailed&) {  // NOLINT(bugprone-empty-catch): a verdict, which the result holds
        } catch (const Interrupted&) {
            was_interrupted_ = true;
        } catch (...) {
            failure_ = std::current_exception();
        }
        meeting.change([&] { meeting.news.has_ended = true; });
    });
}

Errand::~Errand() {
    stop();
    thread_.join();
    // A game's level may hold the meeting, which must then not hold the game.
    meeting_->change([&] {
        meeting_->news.turn.reset();
        meeting_->played.reset();
    });
}

Errand::News Errand::look() {
    constexpr std::chrono::milliseconds kMoment{50};
    std::unique_lock lock(meeting_->mutex);
    News& news = meeting_->news;
    meeting_->changed.wait_for(lock, kMoment, [&] { return news.turn || news.has_ended; });
    return std::exchange(news, {.progress = news.progress, .has_ended = news.has_ended});
}

void Errand::hand_back(const Environment& played) {
    meeting_->change([&] { meeting_->played = played; });
}

void Errand::stop() {
    meeting_->change([&] {
        if (!meeting_->news.has_ended) meeting_->stop.request();
    });
}

bool Errand::was_interrupted() const {
    const std::scoped_lock lock(meeting_->mutex);
    if (!meeting_->news.has_ended) throw std::logic_error("the errand has not ended");
    return was_interrupted_;
}

Errand::Harvest& Errand::harvest() {
    if (!was_interrupted() && failure_) std::rethrow_exception(failure_);
    return harvest_;
}

}  // namespace troupe::python
