#pragma once

#include <string>
#include <vector>

#include "core/evaluator.hpp"
#include "games/generators/recipe.hpp"
#include "qd/genome_space.hpp"

namespace troupe::levels::parameters {

/// What a search may change in a recipe. A genome holds the parameters' real values, so it survives an archive exactly,
/// and then a seed for each pass, if it has seeds. Mutation measures each parameter in units of its search range.
class Genes {
public:
    /// The parameters in `fixed`, and those without a search range, keep the recipe's values.
    Genes(generators::Recipe recipe, const std::vector<std::string>& fixed, bool has_seeds);

    [[nodiscard]] std::vector<std::string> names() const;

    /// The recipe's own values. These two draw the seeds.
    [[nodiscard]] Genome as_given(Random& random) const;
    [[nodiscard]] Genome drawn(Random& random) const;
    [[nodiscard]] Genome mutated(Genome genome, Random& random) const;
    /// With bounds and `nearest`.
    [[nodiscard]] qd::GenomeSpace space() const;

    /// A pass's name picks its stream, so seed 7 of `maze` renames it `maze-7`. The result is an ordinary recipe.
    /// Throws InputError for a value that the parameter cannot take.
    [[nodiscard]] generators::Recipe recipe_of(const Genome& genome) const;

private:
    generators::Recipe recipe_;
    std::vector<generators::Parameter> varied_;
    std::size_t seeds_;
};

}  // namespace troupe::levels::parameters
