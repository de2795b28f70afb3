#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "arena/evaluator.hpp"
#include "arena/sitting.hpp"
#include "core/desk.hpp"

namespace troupe {

/// An AgentEvaluator's desk. It plays the games of each level at a table, where the engine has one, and else singly.
class AgentDesk final : public Desk {
public:
    explicit AgentDesk(const AgentEvaluator& evaluator) : evaluator_(evaluator) {}

    [[nodiscard]] std::size_t capacity() const override { return capacity_; }
    void take(std::uint64_t ticket, const Job& job, std::uint64_t game) override;
    [[nodiscard]] std::vector<Played> work() override;

private:
    struct Order {
        Job job;
        std::uint64_t game = 0;
    };
    /// The games in hand of one level.
    struct Room {
        std::deque<std::uint64_t> waiting;  ///< tickets
        std::unique_ptr<Sitting> sitting;
        int edition = -1;  ///< of the engine whose sitting that is

        [[nodiscard]] std::size_t games() const { return waiting.size() + (sitting ? sitting->seated() : 0); }
    };

    [[nodiscard]] Played settled(std::uint64_t ticket, const auto& result_of);

    const AgentEvaluator& evaluator_;
    std::map<std::uint64_t, Order> orders_;  ///< by ticket
    std::map<std::size_t, Room> rooms_;      ///< by level
    std::size_t capacity_ = 1;
};

}  // namespace troupe
