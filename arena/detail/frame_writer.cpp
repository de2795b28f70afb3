#include "arena/detail/frame_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iterator>
#include <optional>
#include <stdexcept>
#include <utility>

namespace troupe::detail {
namespace {

struct Difference {
    std::vector<Figure> gone;  ///< both sorted
    std::vector<Figure> come;
};

/// How far ahead in `figures` that one stands; 0 if it is not near.
std::size_t ahead(std::span<const Figure> figures, const Figure& figure) {
    constexpr std::size_t kLookAhead = 16;
    const auto near = figures.first(std::min(kLookAhead, figures.size()));
    const auto found = std::ranges::find(near, figure);
    return found == near.end() ? 0 : static_cast<std::size_t>(found - near.begin());
}

/// Games keep their figures in much the same order, so one pass drops most of what stays, and little is left to sort.
Difference difference(std::span<const Figure> before, std::span<const Figure> after) {
    Difference rough;
    const auto pass_on = [](std::span<const Figure>& from, std::size_t count, std::vector<Figure>& to) {
        std::ranges::copy(from.first(count), std::back_inserter(to));
        from = from.subspan(count);
    };
    while (true) {
        const auto same = std::ranges::mismatch(before, after).in1 - before.begin();
        before = before.subspan(same);
        after = after.subspan(same);
        if (before.empty() || after.empty()) break;
        const std::size_t lost = ahead(before, after.front());
        const std::size_t gained = lost > 0 ? 0 : ahead(after, before.front());
        const bool changed = lost + gained == 0;
        pass_on(before, changed ? 1 : lost, rough.gone);
        pass_on(after, changed ? 1 : gained, rough.come);
    }
    pass_on(before, before.size(), rough.gone);
    pass_on(after, after.size(), rough.come);

    std::ranges::sort(rough.gone);
    std::ranges::sort(rough.come);
    Difference exact;
    std::ranges::set_difference(rough.gone, rough.come, std::back_inserter(exact.gone));
    std::ranges::set_difference(rough.come, rough.gone, std::back_inserter(exact.come));
    return exact;
}

/// Where among `gone`, which is sorted, the nearest figure of the same type stands that is not yet taken.
std::optional<std::size_t> origin(const Figure& to, std::span<const Figure> gone, const std::vector<bool>& taken,
                                  std::int64_t reach) {
    constexpr std::size_t kMostCandidates = 256;  // a poor choice costs bytes; a crowd must not cost its square
    const auto is_left = [&](const Figure& from) {
        return from.type < to.type || (from.type == to.type && from.x < to.x - reach);
    };
    const auto first = static_cast<std::size_t>(std::ranges::partition_point(gone, is_left) - gone.begin());
    std::optional<std::size_t> best;
    std::int64_t nearest = reach + 1;
    for (std::size_t i = first; i < std::min(gone.size(), first + kMostCandidates); ++i) {
        if (gone[i].type != to.type || gone[i].x > to.x + reach) break;
        const auto distance = std::abs(std::int64_t{gone[i].x} - to.x) + std::abs(std::int64_t{gone[i].y} - to.y);
        if (taken[i] || distance >= nearest) continue;
        best = i;
        nearest = distance;
    }
    return best;
}

}  // namespace

FrameWriter::FrameWriter(const Scene& scene) : reach_(std::int64_t{2} * scene.tile_size) {
    for (const Figure& figure : scene.figures) slots_.emplace_hint(slots_.end(), figure, next_slot_++);
}

void FrameWriter::add(std::span<const Figure> before, std::span<const Figure> after, double score) {
    auto [gone, come] = difference(before, after);
    std::vector<Move> moves = take_moves(gone, come);
    put_gone(gone);
    put_moves(std::move(moves));
    put_come(come);
    put_score(score);
    ends_.push_back(bytes_.size());
}

std::vector<FrameWriter::Move> FrameWriter::take_moves(std::vector<Figure>& gone, std::vector<Figure>& come) {
    std::vector<Move> moves;
    std::vector<bool> taken(gone.size());
    Difference rest;
    for (const Figure& to : come) {
        if (const auto from = origin(to, gone, taken, reach_)) {
            taken[*from] = true;
            moves.push_back({take_slot(gone[*from]), gone[*from], to});
        } else {
            rest.come.push_back(to);
        }
    }
    for (std::size_t i = 0; i < gone.size(); ++i) {
        if (!taken[i]) rest.gone.push_back(gone[i]);
    }
    gone = std::move(rest.gone);
    come = std::move(rest.come);
    return moves;
}

std::uint32_t FrameWriter::take_slot(const Figure& figure) {
    // Not find(): which of several equal figures that gives is up to the library.
    const auto found = slots_.lower_bound(figure);
    if (found == slots_.end() || found->first != figure) throw std::logic_error("a figure changed that was not drawn");
    return slots_.extract(found).mapped();
}

void FrameWriter::put_gone(std::span<const Figure> gone) {
    std::vector<std::uint32_t> slots;
    for (const Figure& figure : gone) slots.push_back(take_slot(figure));
    std::ranges::sort(slots);
    put(slots.size());
    for (std::uint32_t last = 0; const std::uint32_t slot : slots) put(slot - std::exchange(last, slot));
}

void FrameWriter::put_moves(std::vector<Move> moves) {
    std::ranges::sort(moves, {}, &Move::slot);
    put(moves.size());
    for (std::uint32_t last = 0; const auto& [slot, from, to] : moves) {
        put(slot - std::exchange(last, slot));
        put_signed(std::int64_t{to.x} - from.x);
        put_signed(std::int64_t{to.y} - from.y);
        slots_.emplace(to, slot);
    }
}

void FrameWriter::put_come(std::span<const Figure> come) {
    put(come.size());
    for (const Figure& figure : come) {
        put(figure.type);
        put_signed(figure.x);
        put_signed(figure.y);
        slots_.emplace(figure, next_slot_++);
    }
}

void FrameWriter::put_score(double score) {
    const bool changed = std::exchange(score_, score) != score;
    put(changed ? 1 : 0);
    if (!changed) return;
    const auto bits = std::bit_cast<std::uint64_t>(score);
    for (unsigned shift = 0; shift < 64; shift += 8) bytes_ += static_cast<char>(bits >> shift);
}

void FrameWriter::put(std::uint64_t number) {
    constexpr unsigned kMore = 128;
    for (; number >= kMore; number /= kMore) bytes_ += static_cast<char>(number % kMore + kMore);
    bytes_ += static_cast<char>(number);
}

void FrameWriter::put_signed(std::int64_t number) { put(number < 0 ? -2 * number - 1 : 2 * number); }

}  // namespace troupe::detail
