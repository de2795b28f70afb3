#include "core/desk.hpp"

#include <utility>

namespace troupe {
namespace {

/// It plays one game at a time.
class PlainDesk final : public Desk {
public:
    explicit PlainDesk(const Evaluator& evaluator) : evaluator_(evaluator) {}

    [[nodiscard]] std::size_t capacity() const override { return 1; }
    void take(std::uint64_t ticket, const Job& job, std::uint64_t game) override {
        ticket_ = ticket;
        job_ = job;
        game_ = game;
    }
    [[nodiscard]] std::vector<Played> work() override {
        std::vector<Played> played;
        played.push_back({ticket_, evaluator_.evaluate(job_, game_)});
        return played;
    }

private:
    const Evaluator& evaluator_;
    std::uint64_t ticket_ = 0;
    Job job_;
    std::uint64_t game_ = 0;
};

}  // namespace

std::unique_ptr<Desk> Evaluator::open_desk() const { return std::make_unique<PlainDesk>(*this); }

Clerk::Clerk(const Evaluator& evaluator, StopToken stop)
    : evaluator_(evaluator), stop_(std::move(stop)), desk_(evaluator.open_desk()) {}

void Clerk::take(std::uint64_t ticket, const Job& job, std::uint64_t game) {
    tickets_.insert(ticket);
    desk_->take(ticket, job, game);
}

std::vector<Played> Clerk::work() {
    std::vector<Played> played;
    try {
        stop_.throw_if_requested();
        played = desk_->work();
    } catch (...) {
        desk_ = evaluator_.open_desk();
        for (const std::uint64_t ticket : tickets_) played.push_back({ticket, {}, std::current_exception()});
    }
    for (const Played& game : played) tickets_.erase(game.ticket);
    return played;
}

}  // namespace troupe
