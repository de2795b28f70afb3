#include <algorithm>
#include <bit>
#include <map>
#include <string_view>

#include <doctest/doctest.h>

#include "arena/detail/frame_writer.hpp"
#include "core/random.hpp"

namespace troupe {
namespace {

/// Reads frames by the rules of docs/reports.md.
class Projector {
public:
    Projector(const Scene& scene, std::string_view bytes) : bytes_(bytes) {
        for (const Figure& figure : scene.figures) slots_[next_++] = figure;
    }

    std::vector<Figure> next_frame() {
        for (std::uint64_t count = whole(), slot = 0; count > 0; --count) REQUIRE(slots_.erase(slot += whole()) == 1);
        for (std::uint64_t count = whole(), slot = 0; count > 0; --count) {
            Figure& figure = slots_.at(slot += whole());
            figure.x += offset();
            figure.y += offset();
        }
        for (std::uint64_t count = whole(); count > 0; --count) {
            slots_[next_++] = {static_cast<TypeId>(whole()), offset(), offset()};
        }
        if (whole() == 1) {
            std::uint64_t bits = 0;
            for (unsigned shift = 0; shift < 64; shift += 8) bits |= byte() << shift;
            score_ = std::bit_cast<double>(bits);
        }
        std::vector<Figure> figures;
        for (const auto& [slot, figure] : slots_) figures.push_back(figure);
        std::ranges::sort(figures);
        return figures;
    }

    [[nodiscard]] double score() const { return score_; }
    [[nodiscard]] std::size_t at() const { return at_; }

private:
    std::uint64_t byte() { return static_cast<unsigned char>(bytes_.at(at_++)); }

    std::uint64_t whole() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const std::uint64_t part = byte();
            value |= (part % 128) << shift;
            if (part < 128) return value;
        }
    }

    std::int32_t offset() {
        const auto value = static_cast<std::int64_t>(whole());
        return static_cast<std::int32_t>(value % 2 == 0 ? value / 2 : -(value + 1) / 2);
    }

    std::string_view bytes_;
    std::size_t at_ = 0;
    std::map<std::uint64_t, Figure> slots_;
    std::uint64_t next_ = 0;
    double score_ = 0;
};

/// On so few places that many figures are equal, and some off the map.
Figure any_figure(Random& random) {
    const auto place = [&] { return 50 * static_cast<std::int32_t>(random.below(6)) - 100; };
    return {static_cast<TypeId>(random.below(3)), place(), place()};
}

std::vector<Figure> changed(std::vector<Figure> figures, Random& random) {
    std::erase_if(figures, [&](const Figure& /*figure*/) { return random.below(10) == 0; });
    for (Figure& figure : figures) {
        if (random.below(4) == 0) figure.x += 25 * static_cast<std::int32_t>(random.below(13)) - 150;
    }
    for (std::uint32_t count = random.below(10); count > 0; --count) figures.push_back(any_figure(random));
    if (!figures.empty() && random.below(3) == 0) {
        std::ranges::rotate(figures, figures.begin() + random.below(static_cast<std::uint32_t>(figures.size())));
    }
    return figures;
}

TEST_CASE("a frame is packed as the manual's example says") {
    const Scene scene{.width = 8, .height = 1, .tile_size = 10, .figures = {{0, 0, 0}, {1, 10, 0}, {2, 20, 0}}};
    detail::FrameWriter writer(scene);
    writer.add(scene.figures, std::vector<Figure>{{0, 0, 0}, {2, 10, 0}, {3, 70, 0}}, 2);
    const std::vector<unsigned char> bytes(writer.bytes().begin(), writer.bytes().end());
    CHECK(bytes == std::vector<unsigned char>{1, 1, 1, 2, 19, 0, 1, 3, 140, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 64});
}

TEST_CASE("any frames come back as they went in") {
    for (Seed seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Scene scene{.width = 4, .height = 4, .tile_size = 50, .figures = changed({}, random)};
        detail::FrameWriter writer(scene);
        std::vector<std::vector<Figure>> frames{scene.figures};
        std::vector<double> scores;
        for (int tick = 0; tick < 40; ++tick) {
            frames.push_back(changed(frames.back(), random));
            scores.push_back(random.below(2) == 0 ? 0 : random.uniform() - 0.5);
            writer.add(frames[tick], frames[tick + 1], scores[tick]);
        }

        Projector projector(scene, writer.bytes());
        for (std::size_t tick = 0; tick < scores.size(); ++tick) {
            std::ranges::sort(frames[tick + 1]);
            REQUIRE(projector.next_frame() == frames[tick + 1]);
            CHECK(projector.score() == scores[tick]);
            CHECK(projector.at() == writer.ends()[tick]);
        }
    }
}

}  // namespace
}  // namespace troupe
