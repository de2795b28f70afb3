#pragma once

#include <cstdint>

#include "games/vgdl/engine/lanes/points.hpp"
#include "games/vgdl/engine/state/sprite.hpp"

namespace troupe::vgdl {

/// A variable that is written only in the lanes that are active at the time.
template <class T>
class Masked {
public:
    Masked(T& variable, const Lanes& active) : variable_(variable), active_(active) {}
    Masked(const Masked&) = default;

    operator T() const { return variable_; }  // NOLINT(google-explicit-constructor)

    // NOLINTBEGIN(*-unconventional-assign-operator, *-unhandled-self-assignment)
    void operator=(const T& value) const { assign(variable_, active_, value); }
    void operator=(const Masked& other) const { *this = other.variable_; }
    // NOLINTEND(*-unconventional-assign-operator, *-unhandled-self-assignment)
    void operator+=(const T& more) const { *this = variable_ + more; }
    void operator++() const { *this += 1; }
    T operator++(int) const {
        const T before = variable_;
        ++*this;
        return before;
    }

private:
    T& variable_;
    const Lanes& active_;
};

/// One slot of a type's list: a Sprite in each of the lanes where it is `live`.
/// In any one lane, the slots that are live are in the order of their making.
struct SpritePack {
    static constexpr std::uint16_t shape = 0, last_shape = 0;
    static constexpr Spot kUnknown = -1;

    Points at;
    Points last;
    Ints spot;
    Ints last_spot;
    Points facing;
    Ints serial;
    Ints health;
    Ints count;
    Ints rest;
    Ints age;
    Ints heading;
    Ints ground;  ///< the fixtures at `ground_spot`, kept because looking them up is the dearest thing in a tick
    Ints ground_spot = kUnknown;
    Lanes live;
    Lanes is_player;
    Lanes fresh;
    Lanes shot;
    Lanes doomed;
    Lanes dead;
    bool is_edited = false;  ///< of a fixture that is in hand

    [[nodiscard]] Lanes is(unsigned flags) const {
        const auto has = [flags](Sprite::Flag flag) { return (flags & flag) != 0; };
        return (has(Sprite::kFresh) && fresh) || (has(Sprite::kShot) && shot) || (has(Sprite::kDoomed) && doomed) ||
               (has(Sprite::kDead) && dead);
    }
    [[nodiscard]] Lanes& flag(Sprite::Flag which) {
        return which == Sprite::kFresh    ? fresh
               : which == Sprite::kShot   ? shot
               : which == Sprite::kDoomed ? doomed
                                          : dead;
    }
    [[nodiscard]] Points moved() const { return at - last; }
};

/// What WorldPack::edit() gives in place of a Sprite&.
struct SpriteEditor {
    SpritePack& sprite;
    const Lanes& active;

    Masked<Points> at{sprite.at, active};
    Masked<Points> last{sprite.last, active};
    Masked<Ints> spot{sprite.spot, active};
    Masked<Ints> last_spot{sprite.last_spot, active};
    Masked<Points> facing{sprite.facing, active};
    Masked<Ints> health{sprite.health, active};
    Masked<Ints> count{sprite.count, active};
    Masked<Ints> rest{sprite.rest, active};
    Masked<Ints> age{sprite.age, active};
    Masked<Ints> heading{sprite.heading, active};
    struct {
        void operator=(std::uint16_t /*always_0*/) const {}  // NOLINT(*-unconventional-assign-operator)
    } shape{}, last_shape{};

    void set(Sprite::Flag flag) const { sprite.flag(flag) = sprite.flag(flag) || active; }
    void clear(Sprite::Flag flag) const { sprite.flag(flag) = sprite.flag(flag) && !active; }
};

}  // namespace troupe::vgdl
