#include "arena/agent_desk.hpp"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

/// With more levels than this, tables would be seldom full and take much memory.
constexpr std::size_t kMostTables = 8;

}  // namespace

void AgentDesk::take(std::uint64_t ticket, const Job& job, std::uint64_t game) {
    orders_.emplace(ticket, Order{job, game});
    rooms_[game % evaluator_.levels().size()].waiting.push_back(ticket);
}

Played AgentDesk::settled(std::uint64_t ticket, const auto& result_of) {
    const Order order = std::move(orders_.extract(ticket).mapped());
    try {
        return {ticket, result_of(order)};
    } catch (...) {
        return {ticket, {}, std::current_exception()};
    }
}

std::vector<Played> AgentDesk::work() {
    auto& [number, room] = *std::ranges::max_element(rooms_, {}, [](const auto& each) { return each.second.games(); });
    const std::span<const LoadedGame> levels = evaluator_.levels();
    const LoadedGame& level = levels[number];
    // A table that a quicker engine has outdated takes no more games, and is replaced when it has none.
    const int edition = level.edition();
    if (room.edition != edition && room.games() == room.waiting.size()) {
        room.sitting = levels.size() <= kMostTables ? level.open_sitting() : nullptr;
        room.edition = edition;
    }

    std::vector<Played> played;
    while (!room.waiting.empty() && room.edition == edition) {
        const std::uint64_t ticket = room.waiting.front();
        const auto& [job, game] = orders_.at(ticket);
        const Player player = evaluator_.player_of(job);
        if (!room.sitting || !Sitting::suits(player)) {
            room.waiting.pop_front();
            played.push_back(
                settled(ticket, [&](const Order& order) { return evaluator_.evaluate(order.job, order.game); }));
            return played;
        }
        if (room.sitting->is_full()) break;
        room.waiting.pop_front();
        room.sitting->seat(ticket, player, job.seed_of(game));
        capacity_ = room.sitting->lanes() * levels.size();
    }
    for (Sitting::Finished& game : room.sitting->play()) {
        played.push_back(settled(game.ticket, [&](const Order& order) {
            return evaluator_.result_of(std::move(game.episode), game.cpu_seconds, order.job, order.game);
        }));
    }
    return played;
}

}  // namespace troupe
