#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <numeric>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include "core/statistics.hpp"
#include "studies/explorers/trial.hpp"

/// The terms in which the statements ask for their figures.
namespace troupe::explorer::study {

using Places = std::vector<std::size_t>;
using Measure = std::function<double(const Episode&)>;

inline Places first_places(std::size_t count) {
    Places places(count);
    std::iota(places.begin(), places.end(), std::size_t{0});
    return places;
}

/// Of those configurations.
inline Places places_of(std::initializer_list<std::string_view> names) {
    Places places;
    for (const std::string_view name : names) {
        const auto found = std::ranges::find(configurations(), name, &Panelist::name);
        if (found == configurations().end()) throw std::logic_error("the study has no such configuration");
        places.push_back(static_cast<std::size_t>(found - configurations().begin()));
    }
    return places;
}

/// The mean, least and greatest of a value.
inline Summary over(const Places& places, const std::function<double(std::size_t)>& value) {
    RunningStatistic running;
    for (const std::size_t place : places) running.add(value(place));
    return running.summary();
}

inline double count(const Places& places, const std::function<bool(std::size_t)>& is) {
    return static_cast<double>(std::ranges::count_if(places, is));
}

/// One measure of a trial.
class Column {
public:
    Column(const Trial& trial, Measure measure) : trial_(trial), measure_(std::move(measure)) {}

    /// Over all episodes of those configurations on those levels.
    [[nodiscard]] Summary operator()(const Places& levels, const Places& who = first_places(kMotivated)) const {
        RunningStatistic running;
        for (const std::size_t level : levels) {
            for (const std::size_t one : who) {
                for (const Episode& episode : trial_[level].episodes[one]) running.add(measure_(episode));
            }
        }
        return running.summary();
    }

    [[nodiscard]] double mean(const Places& levels, std::size_t who) const { return (*this)(levels, {who}).mean; }

    /// How many of the configurations have a mean from `least` to `most`.
    [[nodiscard]] double within(double least, double most, const Places& levels,
                                const Places& who = first_places(kMotivated)) const {
        return count(who, [&](std::size_t one) { return least <= mean(levels, one) && mean(levels, one) <= most; });
    }

    /// The gap between a configuration's best and worst spawn, on average.
    [[nodiscard]] double spawn_gap(const Places& levels) const {
        const auto on_level = [&](std::size_t level) {
            return over(first_places(kMotivated),
                        [&](std::size_t who) {
                            const Summary spawns = (*this)({level}, {who});
                            return spawns.max - spawns.min;
                        })
                .mean;
        };
        return over(levels, on_level).mean;
    }

    /// The standard deviation of a level's episodes, on average.
    [[nodiscard]] double sd(const Places& levels) const {
        return over(levels, [&](std::size_t level) { return (*this)({level}).sd; }).mean;
    }

    /// How far the lowest mean of `upper` levels lies above the highest of `lower` ones.
    [[nodiscard]] double margin(const Places& upper, const Places& lower) const {
        const auto of_level = [&](std::size_t level) { return (*this)({level}).mean; };
        return over(upper, of_level).min - over(lower, of_level).max;
    }

private:
    const Trial& trial_;
    Measure measure_;
};

}  // namespace troupe::explorer::study
