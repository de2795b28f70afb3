#pragma once

#include <string>
#include <string_view>

#include "core/json/reader.hpp"
#include "playtest/playtest.hpp"

namespace troupe::playtest {

inline constexpr std::string_view kPlaytestFormat = "troupe-playtest";
/// It goes up only when a field changes its meaning or goes away. Readers pass over fields that they don't know.
inline constexpr int kPlaytestVersion = 1;
/// A page that holds this is a playtest's.
inline constexpr std::string_view kPageMark = R"("format":"troupe-playtest")";

enum class Detail {
    verdict,  ///< with the findings and changes, as --json prints it
    page,     ///< with all that a page shows
    all,      ///< as playtest.json holds it
};

[[nodiscard]] std::string playtest_json(const Playtest& playtest, Detail detail);

/// Reads playtest.json. Throws InputError, which names the file and the key.
[[nodiscard]] Playtest parse_playtest(const JsonField& root);

}  // namespace troupe::playtest
