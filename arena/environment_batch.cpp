#include "arena/environment_batch.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {
namespace {

/// A thread that gets less work than this costs more to wake than it saves.
constexpr double kLeastSecondsAThread = 20e-6;
/// The weight of the last step in the estimate of the next.
constexpr double kRecency = 0.1;

}  // namespace

EnvironmentBatch::EnvironmentBatch(std::vector<std::shared_ptr<const Playground>> levels, std::size_t count,
                                   int threads)
    : levels_(std::move(levels)), count_(count), threads_(threads), executor_(threads) {
    if (levels_.empty() || count < levels_.size())
        throw std::invalid_argument("it needs a level, and at least one environment for each");
    const LoadedGame& first = ground().level;
    for (const auto& other : levels_) {
        const GameInfo& own = other->level.info;
        if (own.width == first.info.width && own.height == first.info.height) continue;
        throw InputError(fmt::format("{}: it has {} × {} tiles, but {} has {} × {}; they must be of one size",
                                     printable(other->level.sources.level.name), own.width, own.height,
                                     printable(first.sources.level.name), first.info.width, first.info.height));
    }
}

void EnvironmentBatch::require_each(std::size_t given, const char* what) const {
    if (given != count_) throw std::invalid_argument(fmt::format("expected {} {}, got {}", count_, what, given));
}

void EnvironmentBatch::for_each(const Readout& out, const auto& advance) {
    const std::size_t bytes = ground().scenery.size();
    const auto slices = static_cast<std::size_t>(std::clamp(seconds_a_step_ / kLeastSecondsAThread, 1.0,
                                                            std::min<double>(threads_, static_cast<double>(count_))));
    const auto play_slice = [&](std::size_t slice) {
        const auto start = std::chrono::steady_clock::now();
        for (std::size_t i = slice * count_ / slices; i < (slice + 1) * count_ / slices; ++i) {
            const Transition step = advance(i);
            members_[i].observe(out.planes.subspan(i * bytes, bytes));
            out.rewards[i] = step.reward;
            out.terminated[i] = step.terminated;
            out.truncated[i] = step.truncated;
            out.scores[i] = members_[i].game().score();
            out.won[i] = members_[i].game().outcome() == Outcome::win;
        }
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    double seconds = 0;
    if (slices == 1) {
        seconds = play_slice(0);
    } else {
        executor_.stream(slices, play_slice, [&](std::size_t /*slice*/, double own) { seconds += own; });
    }
    seconds_a_step_ = std::lerp(seconds_a_step_, seconds, kRecency);
}

void EnvironmentBatch::reset(std::span<const std::optional<Seed>> seeds, const Readout& out) {
    require_each(seeds.size(), "seeds");
    while (members_.size() < count_) members_.emplace_back(levels_[members_.size() % levels_.size()], 0);
    for_each(out, [&](std::size_t i) {
        if (const std::optional<Seed>& seed = seeds[i]) {
            members_[i] = Environment(levels_[i % levels_.size()], Environment::loggable(*seed));
        } else {
            members_[i].restart();
        }
        return Transition{};
    });
}

void EnvironmentBatch::step(std::span<const std::int64_t> controls, const Readout& out) {
    if (members_.size() < count_) throw std::logic_error("it must be reset before the first step");
    require_each(controls.size(), "actions");
    for (const std::int64_t control : controls) members_.front().check(control);
    for_each(out, [&](std::size_t i) {
        if (!members_[i].is_over()) return members_[i].step(controls[i]);
        members_[i].restart();
        return Transition{};
    });
}

void EnvironmentBatch::restore(std::vector<Environment> members) {
    require_each(members.size(), "states");
    for (std::size_t i = 0; i < count_; ++i) members[i].require_level(*levels_[i % levels_.size()]);
    members_ = std::move(members);
}

}  // namespace troupe
