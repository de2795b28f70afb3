#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/executor.hpp"

namespace troupe::detail {

/// compute(0) … compute(count − 1) on the executor's threads, for results that a Result has no room for. `progress`
/// hears how many are done. Exceptions and interruptions end it as they end Executor::play.
template <class Compute>
auto in_parallel(Executor& executor, std::size_t count, const Compute& compute,
                 const std::function<void(std::uint64_t done)>& progress = {}) {
    using Values = std::vector<std::invoke_result_t<Compute, std::size_t>>;

    class Filler final : public Evaluator {
    public:
        Filler(const Compute& compute, Values& values) : compute_(compute), values_(values) {}

        [[nodiscard]] const std::vector<std::string>& statistics() const override { return none_; }

        [[nodiscard]] Result evaluate(const Job& /*job*/, std::uint64_t index) const override {
            values_[index] = compute_(index);
            return {};
        }

    private:
        const Compute& compute_;
        Values& values_;
        std::vector<std::string> none_;
    };

    Values values(count);
    const Job job{.games = count};
    executor.play(Filler(compute, values), {&job, 1}, [&](std::size_t, std::uint64_t index, const Result&) {
        if (progress) progress(index + 1);
    });
    return values;
}

}  // namespace troupe::detail
