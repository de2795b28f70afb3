#include <algorithm>

#include <fmt/format.h>

#include "core/names.hpp"
#include "core/text.hpp"
#include "playtest/detail/draft.hpp"

namespace troupe::playtest::detail {
namespace {

/// As a file of accepted findings can hold it.
std::string subject_of(const Loss& loss) {
    if (loss.subject == "#") return "hash";
    return is_blank(loss.subject) ? "blank" : printable(loss.subject);
}

}  // namespace

void check_losses(const Evidence& evidence, Drafts& drafts) {
    const auto first = static_cast<std::ptrdiff_t>(drafts.size());
    for (const Loss& loss : evidence.level.game.losses) {
        const std::string subject = subject_of(loss);
        const std::string place =
            loss.line == 0 ? "In the map"
                           : fmt::format("Line {} of the {}", loss.line, loss.is_in_level ? "level" : "game");
        const std::string words = fmt::format("{}: {}{}", place, loss.cause, loss.cause.ends_with('?') ? "" : ".");
        const auto same = std::find_if(drafts.begin() + first, drafts.end(),
                                       [&](const Draft& draft) { return draft.finding.subject == subject; });
        if (same != drafts.end()) {
            same->finding.evidence.push_back(words);
            continue;
        }
        drafts.push_back({{.kind = FindingKind::left_out,
                           .subject = subject,
                           .severity = Severity::fail,
                           .message = words,
                           .evidence = {"What was played is therefore not what is written."},
                           .tiles = loss.tiles},
                          evidence.level.widest_game()});
    }
}

}  // namespace troupe::playtest::detail
