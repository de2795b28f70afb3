#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "arena/footage.hpp"

namespace troupe::detail {

/// Writes each frame of a game as its difference from the last. docs/reports.md gives the format, and
/// report/page/footage.ts reads it.
class FrameWriter {
public:
    explicit FrameWriter(const Scene& scene);

    /// Adds a frame in which `before` has become `after`. Both may leave out figures that stay.
    void add(std::span<const Figure> before, std::span<const Figure> after, double score);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    /// By frame: where its bytes end.
    [[nodiscard]] const std::vector<std::size_t>& ends() const { return ends_; }

private:
    struct Move {
        std::uint32_t slot = 0;
        Figure from;
        Figure to;
    };

    /// Takes out of `gone` and `come` those that are best told as one figure's move.
    [[nodiscard]] std::vector<Move> take_moves(std::vector<Figure>& gone, std::vector<Figure>& come);
    [[nodiscard]] std::uint32_t take_slot(const Figure& figure);

    void put_gone(std::span<const Figure> gone);
    void put_moves(std::vector<Move> moves);
    void put_come(std::span<const Figure> come);
    void put_score(double score);
    void put(std::uint64_t number);
    void put_signed(std::int64_t number);

    std::int64_t reach_;  ///< the longest move, in pixels
    std::multimap<Figure, std::uint32_t> slots_;
    std::uint32_t next_slot_ = 0;
    double score_ = 0;
    std::string bytes_;
    std::vector<std::size_t> ends_;
};

}  // namespace troupe::detail
