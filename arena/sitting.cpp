#include "arena/sitting.hpp"

#include <algorithm>
#include <bit>
#include <ctime>
#include <utility>

namespace troupe {
namespace {

constexpr int kIterationsInATurn = 120;
/// Lanes cost about the same however many are in use, and no game has gained by them with fewer than this.
constexpr int kFewestTogether = 3;
constexpr double kShareForTrials = 0.005;
constexpr double kMemory = 0.7;

}  // namespace

double thread_cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

Sitting::Sitting(std::shared_ptr<Table> table)
    : table_(std::move(table)), guests_(2 * static_cast<std::size_t>(table_->lanes())) {}

void Sitting::seat(std::uint64_t ticket, const Player& player, Seed seed) {
    const double start = thread_cpu_seconds();
    const int seat = table_->seat(player, seed);
    guests_[seat] = {ticket, player, thread_cpu_seconds() - start - seconds_a_guest_};
    ++seated_;
}

std::vector<Sitting::Finished> Sitting::play() {
    if (table_->over() == 0) play_a_turn();
    std::vector<Finished> finished;
    for (; table_->over() != 0; --seated_) {
        const int seat = std::countr_zero(table_->over());
        const Guest& guest = guests_[seat];
        finished.push_back({guest.ticket, table_->leave(seat), guest.cpu_seconds + seconds_a_guest_});
        for (const Amendment& amend : amendments_) amend(guest.player, finished.back().episode);
    }
    return finished;
}

void Sitting::play_a_turn() {
    const bool is_together_quicker = together_.cost() <= apart_.cost();
    // Even a way that seemed hardly slower is not tried at every turn, since a change of way costs something too.
    const double loss =
        std::max(std::abs(together_.cost() - apart_.cost()), together_.cost() / 10) * kIterationsInATurn * seated_;
    const bool is_trial = seated_ >= kFewestTogether && credit_ > loss;
    const bool plays_together = seated_ >= kFewestTogether && is_together_quicker != is_trial;

    const double start = thread_cpu_seconds();
    const auto iterations = static_cast<double>(plays_together ? table_->play_together(kIterationsInATurn)
                                                               : table_->play_apart(kIterationsInATurn));
    const double seconds = thread_cpu_seconds() - start;

    Pace& pace = plays_together ? together_ : apart_;
    const double memory = is_trial ? 0 : kMemory;
    pace = {memory * pace.seconds + seconds, memory * pace.iterations + iterations};
    credit_ = is_trial ? 0 : credit_ + kShareForTrials * seconds;
    seconds_a_guest_ += seconds / seated_;
}

}  // namespace troupe
