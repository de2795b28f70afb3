#pragma once

#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/vgdl/catalogue.hpp"
#include "tests/games/text/sample.hpp"

namespace troupe::vgdl::test {

/// Writes games that no one would: any classes, effects and parameters, on a crowded level.
class RandomGame {
public:
    explicit RandomGame(Seed seed) : random_(seed), wildness_(static_cast<int>(random_.below(3))) {}

    Sections game() {
        Sections sections{.heading = fmt::format("obs=wall square_size={}", pick({"4", "7", "10"}))};
        sections.sprites = fmt::format("a >{}\nb >{}\nkin >\n  c >{}\n  d >{}\n", sprite(false), sprite(false),
                                       sprite(false), sprite(false));
        sections.sprites += fmt::format("e >{}\nf >{}\navatar >\n  hero >{}\n  twin >{}", sprite(false), sprite(false),
                                        sprite(true), sprite(true));
        for (std::uint32_t rules = 1 + random_.below(9); rules > 0; --rules) sections.rules += rule() + "\n";
        sections.endings = "SpriteCounter stype=a limit=-1";
        sections.mappings = "A > hero\na > a\nb > b\nc > c\nd > d\ne > e a\nf > f f";
        return sections;
    }

    std::string level() {
        const int side = chance(6) ? 16 : 6;  // the larger has crowds
        std::string letters = "    w";
        for (int kinds = 0; kinds < 5; ++kinds) letters += "abcdef"[random_.below(6)];
        std::string text;
        for (int tile = 0; tile < side * side; ++tile) {
            text += tile == 2 * side + 2 ? 'A' : letters[random_.below(static_cast<std::uint32_t>(letters.size()))];
            if (tile % side == side - 1) text += "w\n";
        }
        return text;
    }

private:
    bool chance(std::uint32_t one_in) { return random_.below(one_in) == 0; }
    std::string pick(const std::vector<std::string>& words) {
        return words[random_.below(static_cast<std::uint32_t>(words.size()))];
    }
    std::string leaf() { return pick({"a", "b", "c", "d", "e", "f"}); }
    std::string any_type() { return chance(3) ? pick({"avatar", "avatar", "hero", "kin", "wall"}) : leaf(); }

    const Entry& entry(std::span<const Entry> entries, auto wanted) {
        for (;;) {
            const Entry& found = entries[random_.below(static_cast<std::uint32_t>(entries.size()))];
            if (wanted(found)) return found;
        }
    }

    std::string value(const std::string& name, const std::string& usual) {
        if (usual == "True" || usual == "False" || name == "repeating" || name == "singleton")
            return pick({"True", "False"});
        if (name == "ftype") return pick({"killSprite", "stepBack", "undoAll", "killAll stype=" + leaf()});
        if (name.ends_with("orientation"))
            return wildness_ > 0 && chance(6) ? "NIL" : pick({"UP", "LEFT", "DOWN", "RIGHT"});
        if (name.find("type") != std::string::npos) return chance(8) ? pick({"twin", "wall"}) : leaf();
        if (name.find("esource") != std::string::npos || name == "ammo" || name == "spawnBehind")
            return pick({"a", "b"});
        if (name.find("prob") != std::string::npos) return pick({"0.1", "0.5"});
        if (name == "speed" || name == "offset")
            return wildness_ > 0 ? pick({"0.5", "0.3", "1", "-1"}) : pick({"1", "2", "0"});
        return pick({"0", "1", "2", "3"});
    }

    std::string parameters(const std::string& list) {
        std::string text;
        std::istringstream words(list);
        for (std::string word; words >> word;) {
            const std::size_t end = word.find_first_of("=!");
            const std::string name = word.substr(0, end);
            if (word.ends_with('!') || chance(4)) {
                text += fmt::format(" {}={}", name, value(name, end == std::string::npos ? "" : word.substr(end + 1)));
            }
        }
        return text;
    }

    std::string sprite(bool avatar) {
        const bool still = !avatar && chance(2);  // where most of the short cuts are
        const Entry& chosen = entry(sprite_classes(), [&](const Entry& found) {
            return found.has(sprite_trait::kAvatar) == avatar &&
                   (wildness_ == 2 || !found.has(sprite_trait::kSlants)) && (!still || !found.has(sprite_trait::kActs));
        });
        std::string text =
            fmt::format(" {}{}", chosen.name, parameters(std::string(chosen.parameters) + " cooldown healthPoints"));
        if (chance(2)) text += parameters(still ? "orientation singleton" : "speed orientation timeToLive singleton");
        if (wildness_ == 2 && chance(3))
            text += pick({" physicstype=CONT gravity=1 speed=2", " wMult=1.5", " hMult=0.5", " solid=True"});
        return text;
    }

    std::string rule() {
        const Entry& chosen =
            entry(effects(), [&](const Entry& found) { return wildness_ == 2 || !found.has(effect_trait::kPhysical); });
        if (chance(4))
            return fmt::format("{} {} > {}", any_type(), any_type(),
                               pick({"stepBack", "stepBack", "bounceForward", "undoAll"}));
        const std::string second = chance(6) ? pick({"EOS", "TIME"}) : any_type();
        return fmt::format("{} {} > {}{} timer=3{}", any_type(), second, chosen.name,
                           parameters(std::string(chosen.parameters)), parameters("scoreChange scoreChange repeating"));
    }

    Random random_;
    int wildness_;  ///< 0 stays on the grid, 1 leaves it, and 2 has continuous physics
};

/// Calls `check(rules, level, seed)` for each random game that can be read. Says how many games were written.
Seed each_random_game(const auto& check) {
    const char* asked = std::getenv("TROUPE_RANDOM_GAMES");
    const Seed games = asked != nullptr ? std::stoull(asked) : 1500;
    for (Seed seed = 0; seed < games; ++seed) {
        RandomGame writer(seed);
        const std::string game = writer.game().text();
        const std::string level = writer.level();
        INFO(seed, "\n", game, level);
        try {
            Sample sample(game);
            check(sample.rules(), sample.level(level), seed);
        } catch (const InputError&) {
            continue;
        }
    }
    return games;
}

}  // namespace troupe::vgdl::test
