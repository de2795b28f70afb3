#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiments/levels/judge.hpp"
#include "experiments/levels/space.hpp"
#include "experiments/levels/tiles/limits.hpp"

namespace troupe::levels::tiles {

/// Checks and measures edited levels. The cheap checks come first, and a level that fails one is not played.
class Examiner {
public:
    /// The arguments must outlive it.
    Examiner(const Board& board, const Limits& limits, const Judge& judge, const LoadedGame& game);

    /// All but its subject and genes.
    [[nodiscard]] Outline outline() const;
    [[nodiscard]] Trial try_out(const Genome& genome, Seed streams, bool retest) const;

    /// Which constraint a starting level fails, as in "does not keep the counts"; empty if none.
    [[nodiscard]] std::string complaint(const Genome& start, Seed streams) const;
    /// What no edit of that start can bring within reach, and what to do about it; empty if nothing.
    [[nodiscard]] std::string locked_out(std::size_t start) const;

private:
    [[nodiscard]] bool is_inside(std::size_t tile) const { return !limits_.rim || !board_.is_on_rim(tile); }
    [[nodiscard]] double density(const Grid& grid) const;
    [[nodiscard]] double symmetry(const Grid& grid) const;
    [[nodiscard]] std::vector<std::size_t> walled_off(const Grid& grid, const LoadedGame& level) const;
    [[nodiscard]] double unplayed_violation(const Genome& genome, const Grid& grid, const LoadedGame& level,
                                            Seed streams) const;

    const Board& board_;
    const Limits& limits_;
    const Judge& judge_;
    const LoadedGame& game_;
    std::vector<LoadedGame> starts_;
    std::vector<Count> census_;  ///< the sprites whose numbers can change
    double time_limit_;          ///< the game's own, but long enough to give winning times a range
};

}  // namespace troupe::levels::tiles
