#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "qd/archives/archive.hpp"
#include "qd/emitters/gaussian_process.hpp"
#include "qd/genome_space.hpp"

/// Candidates as a Gaussian process takes them.
namespace troupe::qd {

/// With these a model is fitted in about a tenth of a second, however long the search.
inline constexpr std::size_t kMostReadings = 3000;
inline constexpr std::size_t kMostAnchors = 200;

using Sample = std::vector<const Elite*>;

/// Adds evenly spaced ones of `from`, until `to` has `most` or all are taken.
void top_up(Sample& to, const Sample& from, std::size_t most);

/// A column for each.
[[nodiscard]] Eigen::MatrixXd places_of(std::span<const Genome> genomes, const Locate& locate);
[[nodiscard]] Eigen::MatrixXd places_of(const Sample& sample, const Locate& locate);

/// Of the objective, and then of each measure. Without an allowance for noise, they are exact.
[[nodiscard]] std::vector<Estimate> estimates_of(const Elite& record);

/// `part` is a place among the estimates, and `places` are the sample's.
[[nodiscard]] Readings readings_of(const Sample& sample, const Eigen::MatrixXd& places, std::size_t part);

}  // namespace troupe::qd
