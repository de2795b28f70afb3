#pragma once

#include <algorithm>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "core/desk.hpp"

namespace troupe {

/// Its one statistic is the game's number. It calls `during` in each game.
class Probe final : public Evaluator {
public:
    explicit Probe(std::function<void(std::uint64_t)> during) : during_(std::move(during)) {}

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return names_; }

    [[nodiscard]] Result evaluate(const Job& /*job*/, std::uint64_t game) const override {
        during_(game);
        return {.statistics = {static_cast<double>(game)}};
    }

private:
    std::function<void(std::uint64_t)> during_;
    std::vector<std::string> names_{"number"};
};

/// The same statistic, from desks that hold several games and end them in a jumbled order.
class WideProbe final : public Evaluator {
public:
    static constexpr std::size_t kCapacity = 16;

    explicit WideProbe(std::uint64_t first_failure = ~std::uint64_t{0}) : first_failure_(first_failure) {}

    [[nodiscard]] const std::vector<std::string>& statistics() const override { return names_; }
    [[nodiscard]] Result evaluate(const Job& /*job*/, std::uint64_t game) const override {
        if (game >= first_failure_) throw std::runtime_error(std::to_string(game));
        return {.statistics = {static_cast<double>(game)}};
    }
    [[nodiscard]] std::unique_ptr<Desk> open_desk() const override { return std::make_unique<Jumbler>(*this); }
    [[nodiscard]] std::size_t most_held() const { return most_held_; }

private:
    struct Jumbler final : Desk {
        explicit Jumbler(const WideProbe& of_probe) : probe(of_probe) {}

        [[nodiscard]] std::size_t capacity() const override { return kCapacity; }
        void take(std::uint64_t ticket, const Job& /*job*/, std::uint64_t game) override {
            held.emplace_back(ticket, game);
            const std::scoped_lock lock(probe.mutex_);
            probe.most_held_ = std::max(probe.most_held_, held.size());
        }
        [[nodiscard]] std::vector<Played> work() override {
            std::swap(held[random.below(static_cast<std::uint32_t>(held.size()))], held.back());
            const auto [ticket, game] = held.back();
            held.pop_back();
            try {
                return {{ticket, probe.evaluate({}, game)}};
            } catch (const std::runtime_error&) {
                return {{ticket, {}, std::current_exception()}};
            }
        }

        const WideProbe& probe;
        std::vector<std::pair<std::uint64_t, std::uint64_t>> held;
        Random random{0};
    };

    std::uint64_t first_failure_;
    std::vector<std::string> names_{"number"};
    mutable std::mutex mutex_;
    mutable std::size_t most_held_ = 0;
};

inline void ignore(std::size_t /*job*/, std::uint64_t /*game*/, const Result& /*result*/) {}

}  // namespace troupe
