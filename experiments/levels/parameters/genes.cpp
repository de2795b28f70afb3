#include "experiments/levels/parameters/genes.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "qd/normal.hpp"

namespace troupe::levels::parameters {
namespace {

using generators::Parameter;

constexpr double kNoise = 0.1;  ///< as a share of a parameter's range
constexpr double kRedrawChance = 0.2;
constexpr std::uint32_t kPassSeeds = 1'000'000;

/// The nearest value in the search range that the parameter can take. Reals keep four decimals, to be easy to type.
double nearest_value(const Parameter& parameter, double value) {
    constexpr double kPerUnit = 10'000;
    const double rounded = parameter.kind == Parameter::Kind::real  ? std::round(value * kPerUnit) / kPerUnit
                           : parameter.kind == Parameter::Kind::odd ? 2 * std::floor(value / 2) + 1
                                                                    : std::round(value);
    return std::clamp(rounded, parameter.search_least, parameter.search_most) + 0.0;  // never -0
}

double range_of(const Parameter& parameter) { return parameter.search_most - parameter.search_least; }

}  // namespace

Genes::Genes(generators::Recipe recipe, const std::vector<std::string>& fixed, bool has_seeds)
    : recipe_(std::move(recipe)), seeds_(has_seeds ? recipe_.passes.size() : 0) {
    for (Parameter& parameter : generators::parameters_of(recipe_)) {
        if (!parameter.is_searched() || std::ranges::find(fixed, parameter.name) != fixed.end()) continue;
        // The designer's own level is always within reach.
        parameter.search_least = std::min(parameter.search_least, parameter.value);
        parameter.search_most = std::max(parameter.search_most, parameter.value);
        varied_.push_back(std::move(parameter));
    }
}

std::vector<std::string> Genes::names() const {
    std::vector<std::string> names;
    names.reserve(varied_.size() + seeds_);
    for (const Parameter& parameter : varied_) names.push_back(parameter.name);
    for (std::size_t pass = 0; pass < seeds_; ++pass) names.push_back(recipe_.passes[pass].name + ".seed");
    return names;
}

Genome Genes::as_given(Random& random) const {
    Genome genome;
    for (const Parameter& parameter : varied_) genome.push_back(parameter.value);
    for (std::size_t pass = 0; pass < seeds_; ++pass) genome.push_back(random.below(kPassSeeds));
    return genome;
}

Genome Genes::drawn(Random& random) const {
    Genome genome = as_given(random);
    for (std::size_t gene = 0; gene < varied_.size(); ++gene) {
        const Parameter& parameter = varied_[gene];
        genome[gene] = nearest_value(parameter, parameter.search_least + random.uniform() * range_of(parameter));
    }
    return genome;
}

Genome Genes::mutated(Genome genome, Random& random) const {
    for (std::size_t gene = 0; gene < varied_.size(); ++gene) {
        const Parameter& parameter = varied_[gene];
        genome[gene] = nearest_value(parameter, genome[gene] + kNoise * range_of(parameter) * qd::normal(random));
    }
    if (seeds_ > 0 && random.uniform() < kRedrawChance) {
        const std::size_t pass = random.below(static_cast<std::uint32_t>(seeds_));
        genome[varied_.size() + pass] = random.below(kPassSeeds);
    }
    return genome;
}

qd::GenomeSpace Genes::space() const {
    qd::GenomeSpace space;
    for (const Parameter& parameter : varied_) {
        space.lower.push_back(parameter.search_least);
        space.upper.push_back(parameter.search_most);
    }
    space.lower.resize(varied_.size() + seeds_, 0);
    space.upper.resize(varied_.size() + seeds_, kPassSeeds - 1);
    space.nearest = [varied = varied_](Genome genome) {
        for (std::size_t gene = 0; gene < genome.size(); ++gene)
            genome[gene] = gene < varied.size() ? nearest_value(varied[gene], genome[gene]) : std::round(genome[gene]);
        return genome;
    };
    return space;
}

generators::Recipe Genes::recipe_of(const Genome& genome) const {
    generators::Recipe recipe = recipe_;
    for (std::size_t gene = 0; gene < varied_.size(); ++gene)
        generators::set_parameter(recipe, varied_[gene].name, genome[gene]);
    for (std::size_t pass = 0; pass < seeds_; ++pass)
        recipe.passes[pass].name += fmt::format("-{}", genome[varied_.size() + pass]);
    return recipe;
}

}  // namespace troupe::levels::parameters
