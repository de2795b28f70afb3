#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/scout/scout.hpp"
#include "experiments/search/plan.hpp"
#include "games/generators/measures.hpp"
#include "games/generators/recipe.hpp"
#include "games/starhunt/game.hpp"

namespace troupe::levels::parameters {

/// Everything that Specimen::play() measures, in its order, each with its usual cells.
[[nodiscard]] const std::vector<Feature>& specimen_statistics();

/// One generated level, checked as far as it can be without playing it.
class Specimen {
public:
    /// A generator's refusal becomes the violation; it is not thrown.
    Specimen(const generators::Recipe& recipe, Seed seed);

    [[nodiscard]] double violation() const { return violation_; }
    /// Why nobody could win it, and what to try; empty if somebody could.
    [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

    struct Played {
        std::vector<double> statistics;
        double unfinished = 0;  ///< the share of the plays
        double ticks = 0;
    };
    /// The means of that many first plays by the plain scout, on the streams under `seed`. Number 0 is followed by a
    /// second play, for comparison. This and game() need a level without an obstacle.
    [[nodiscard]] Played play(Seed seed, std::uint64_t games) const;
    [[nodiscard]] const starhunt::Game& game() const { return *game_; }

private:
    [[nodiscard]] double measured(std::string_view name) const;
    [[nodiscard]] double share_of_rooms_entered(const scout::Play& play) const;

    generators::Generated level_;
    std::optional<starhunt::Game> game_;
    std::vector<generators::Measure> measures_;
    std::optional<double> templates_used_;  ///< their share, if the recipe has any
    double violation_ = 0;
    std::string obstacle_;
};

}  // namespace troupe::levels::parameters
