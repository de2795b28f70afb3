#include "games/vgdl/catalogue.hpp"

#include "games/vgdl/engine/vocabulary.hpp"

namespace troupe::vgdl {

std::span<const Entry> sprite_classes() { return kSpriteClasses; }
std::span<const Entry> effects() { return kEffects; }
std::span<const Entry> terminations() { return kTerminations; }

}  // namespace troupe::vgdl
