#include "experiments/additions.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <fmt/core.h>

#include "core/names.hpp"
#include "games/own_levels.hpp"

namespace troupe {
namespace {

struct Adopted {
    Additions additions;
    std::string program = "troupe";
};

Adopted& adopted() {
    static Adopted current;
    return current;
}

/// Names that the user tells apart, whatever their letter case.
class NameBook {
public:
    void reserve(const std::string& name, const std::string& meaning) {
        names_.push_back(name);
        meanings_.push_back(meaning);
    }

    void enter(const std::string& name, const std::string& kind) {
        using boost::is_from_range;
        const auto is_letter = is_from_range('a', 'z') || is_from_range('A', 'Z');
        const auto refuse = [&](const std::string& why) {
            throw std::invalid_argument(fmt::format("cannot register the {} {}: {}", kind, in_quotes(name), why));
        };
        if (name.empty() || !is_letter(name[0]) || !boost::all(name, is_letter || boost::is_any_of("0123456789_"))) {
            refuse("a name is a letter, and then letters, digits and underscores");
        }
        if (const auto place = find_name(name, names_)) {
            refuse(fmt::format("there is already the {} {}", meanings_[*place], in_quotes(names_[*place])));
        }
        reserve(name, kind);
    }

private:
    std::vector<std::string> names_;
    std::vector<std::string> meanings_;
};

void check_own_games(const std::vector<OwnGame>& games) {
    NameBook book;
    for (const BuiltinGame& builtin : builtin_games()) book.reserve(builtin.name, "built-in game");
    for (const NativeGame& native : native_games()) book.reserve(native.name, "built-in game");
    for (const OwnGame& own : games) {
        book.enter(own.game.name, "game");
        if (own.game.actions.empty()) {
            throw std::invalid_argument(
                fmt::format("cannot register the game {}: name its actions, waiting first", in_quotes(own.game.name)));
        }
        NameBook actions;
        for (const std::string& action : own.game.actions) actions.enter(action, "action");
    }
}

/// Behaviours and statistics are all columns of `team`, so they share one book.
void check_own_team(const Additions& additions) {
    NameBook book;
    for (const char* column : {"id", "fitness", "skill"}) book.reserve(column, "column");
    for (const std::string& name : additions.behaviours) book.enter(name, "behaviour");
    for (const std::string& name : additions.statistics) book.enter(name, "statistic");
}

}  // namespace

void adopt(const Additions& additions, const std::string& program) {
    check_own_games(additions.games);
    check_own_team(additions);

    std::vector<OwnLevels> levels;
    for (const OwnGame& own : additions.games) levels.push_back({own.game.name, own.levels});
    set_own_levels(std::move(levels));
    adopted() = {additions};
    const std::string name = std::filesystem::path(program).filename().string();
    if (!name.empty() && (!additions.games.empty() || has_own_team())) adopted().program = name;
}

const Additions& additions() { return adopted().additions; }

const std::string& program_name() { return adopted().program; }

}  // namespace troupe
