#pragma once

#include <array>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "agents/solver/detail/spot.hpp"

namespace troupe::solver::detail {

/// Keeps the best state of each cell of several maps, returns to one that has seldom been tried, and plays on from it.
/// This is Go-Explore (Ecoffet, Huizinga, Lehman, Stanley and Clune, 2021). It suits large and moving levels.
class Archive {
public:
    Archive(Workshop& workshop, const Puzzle& puzzle, Seed seed, std::size_t most_bytes);

    /// Takes about that many more steps.
    void advance(std::uint64_t steps);
    /// From another search.
    void offer(const Spot& spot);

    [[nodiscard]] const std::optional<Actions>& win() const { return win_; }
    [[nodiscard]] const Spot& nearest() const { return nearest_; }

private:
    /// Where a state belongs in one map.
    struct Address {
        std::int64_t shelf = 0;
        std::uint64_t cell = 0;
        std::int64_t cost = 0;  ///< of two in a cell, the cheaper is kept
    };
    struct Cell {
        std::shared_ptr<const Spot> spot;
        std::int64_t cost = 0;
        std::uint32_t tries = 0;
    };
    struct Shelf {
        std::int64_t rank = 0;
        std::uint32_t tries = 0;
        std::vector<std::uint32_t> cells;
    };
    struct Map {
        bool is_ranked = true;  ///< its lower shelves are the more promising
        std::vector<Cell> cells;
        boost::unordered_flat_map<std::uint64_t, std::uint32_t> by_mark;
        std::vector<Shelf> shelves;
        boost::unordered_flat_map<std::int64_t, std::uint32_t> by_rank;
        std::vector<std::uint32_t> ranking;  ///< of the shelves
    };
    enum MapName { kProgress, kSituations, kScore, kTime, kPlaces, kMaps };
    struct Trip;

    [[nodiscard]] std::array<Address, kMaps> addresses_of(const Glance& glance, int tick) const;
    [[nodiscard]] bool has_room_for(const Map& map, const Address& address) const;
    [[nodiscard]] std::shared_ptr<const Spot> choose();
    [[nodiscard]] Trip wander(Bench& bench, const Spot& from, Seed seed, int most_steps) const;
    void file(Map& map, const Address& address, const std::shared_ptr<const Spot>& spot);

    Workshop& workshop_;
    const Puzzle& puzzle_;
    Random random_;
    std::size_t most_bytes_;
    std::size_t bytes_ = 0;
    bool is_workshop_full_ = false;  ///< before this batch
    std::array<Map, kMaps> maps_;

    std::optional<Actions> win_;
    Spot nearest_;
    std::vector<bool> trodden_;
};

}  // namespace troupe::solver::detail
