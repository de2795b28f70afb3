#pragma once

/// What the readers refuse. Together these bound the time and memory of reading, and the size of the rule tables.
/// docs/vgdl.md states them for users.
namespace troupe::vgdl {

inline constexpr int kMostLineBytes = 2000;  ///< in a game file, without the comment
inline constexpr int kMostParameters = 64;   ///< on a line
inline constexpr int kMostEntries = 2000;    ///< lines of one section
inline constexpr int kMostTypes = 256;       ///< wall and avatar included
inline constexpr int kMostNesting = 16;
inline constexpr int kMostRepeats = 100;
inline constexpr int kMostTriggers = 10'000;  ///< rules as they run: once for each target and repetition
inline constexpr int kMostMappedNames = 16;   ///< for one level character
inline constexpr int kMostSquareSize = 1000;
inline constexpr int kMostWhole = 1'000'000'000;  ///< in magnitude, so that a sum of two fits in 32 bits
inline constexpr int kMostReal = 1000;            ///< in magnitude

inline constexpr int kMostSide = 256;  ///< of a level, in tiles
inline constexpr int kMostPlacements = 4 * kMostSide * kMostSide;

inline constexpr int kMostWarnings = 50;  ///< from one file; one more says that the rest are left out

}  // namespace troupe::vgdl
