#pragma once

#include <span>
#include <string>
#include <string_view>

/// What all pictures share. Lengths are in pixels from the top left.
namespace troupe::report {

inline constexpr double kFontSize = 12;
inline constexpr double kMargin = 16;
inline constexpr double kTitleHeight = 44;  ///< with the margin above it
inline constexpr std::string_view kInk = "#1a1a1a";
inline constexpr std::string_view kEmpty = "#f2f2f2";

/// Viridis, from yellow at 0 to dark violet at 1. Its lightness falls evenly, so it reads with any colour vision.
[[nodiscard]] std::string scale_colour(double share);
/// For text on that colour.
[[nodiscard]] std::string_view ink_on(double share);

/// At least the width of a text in a usual sans-serif font.
[[nodiscard]] double text_width(std::string_view text);

/// A number on a legend.
[[nodiscard]] std::string short_number(double value);

/// A picture that grows to hold what is put in it. Texts may be any bytes.
class Svg {
public:
    enum class Anchor { start, middle, end };

    struct Mark {
        double share = 0;
        std::string label;
    };

    explicit Svg(std::string_view title);

    void box(double x, double y, double width, double height, std::string_view fill);
    /// `y` is the middle of the line.
    void text(double x, double y, std::string_view words, Anchor anchor = Anchor::start, std::string_view fill = kInk);
    /// It reads upwards, and has its middle there.
    void upright_text(double x, double y, std::string_view words);
    /// An element of troupe's own making, which lies within what is already there.
    void element(std::string_view markup) { body_.append(markup).append("\n"); }

    /// A captioned bar of scale_colour(), 0 at the bottom. Returns where it ends.
    double colour_legend(double x, double y, std::string_view caption, std::span<const Mark> marks);
    /// The same for an even scale, whose `from` is at 0. A scale of one value is a square of the colour at 1.
    double colour_legend(double x, double y, std::string_view caption, double from, double to);

    [[nodiscard]] std::string document() const;

private:
    void reach(double x, double y);

    std::string title_;
    std::string body_;
    double width_ = 0;
    double height_ = 0;
};

}  // namespace troupe::report
