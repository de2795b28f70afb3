#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "games/generators/recipe.hpp"
#include "studies/replay/statistics.hpp"

namespace troupe::replay_study {

struct Arm {
    std::string_view name;
    std::string_view what;
};

enum ArmId : std::size_t { kPrebuilt, kGenerated, kRepeated, kForgetful, kMatched };

/// By ArmId.
inline constexpr std::array<Arm, 5> kArms{{{"A", "the pre-built level, repeated"},
                                           {"B", "a new generated level each play"},
                                           {"C", "one generated level, repeated"},
                                           {"D", "as A, but remembering nothing"},
                                           {"B matched", "as B, with a maze of 11 cells and 12 enemies, as A has"}}};

/// Of one play, or the means of several.
struct Record {
    double ticks = 0;
    double deaths = 0;
    double damage = 0;
    double unfinished = 0;
    double over_tour = 0;  ///< ticks over the steps of the level's shortest tour
    double newness = 0;
};

/// One participant's plays, by ArmId and then in order.
using Sitting = std::array<std::vector<Record>, kArms.size()>;

/// The levels of the study. Threads share it.
class Laboratory {
public:
    Laboratory();

    /// Draws a participant, who plays every arm. Arms on the same kind of level begin with the very same play.
    [[nodiscard]] Sitting sit(Seed participant, std::size_t plays) const;

private:
    generators::TileMap prebuilt_;
    generators::Recipe usual_;
    generators::Recipe matched_;
};

/// Each participant's first two plays of an arm.
[[nodiscard]] std::vector<Times> times_of(const std::vector<Sitting>& sittings, std::size_t arm);

}  // namespace troupe::replay_study
