#pragma once

#include <functional>
#include <utility>

#include "core/evaluator.hpp"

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

inline void ignore(std::size_t /*job*/, std::uint64_t /*game*/, const Result& /*result*/) {}

}  // namespace troupe
