#pragma once

#include <span>

#include "games/vgdl/catalogue.hpp"
#include "games/vgdl/text/detail/outline.hpp"
#include "games/vgdl/text/detail/reading.hpp"
#include "games/vgdl/text/game_file.hpp"

/// The steps from an Outline to Rules, in the order in which they must be taken.
namespace troupe::vgdl::detail {

/// Numbers the types, so that any line can name any of them.
void declare_types(std::span<const Declaration> sprites, Reading& reading);

/// Gives the types their classes, parameters, families and order. The game's obstacles must be marked already.
void read_sprite_set(std::span<Declaration> sprites, Reading& reading);

[[nodiscard]] Mappings read_level_mapping(std::span<const MappingLine> lines, Reading& reading);

void read_interaction_set(std::span<Statement> lines, Reading& reading);

void read_termination_set(std::span<Statement> lines, Reading& reading);

/// Fails if a sprite or a rule can create a type that has a fault.
void refuse_faulty_creations(const Reading& reading);

/// Whether the effect turns all of its `stype` into its `other_stype`, and makes no `stype`.
[[nodiscard]] inline bool converts_a_type(const Entry& effect) {
    return effect.has(effect_trait::kCreates) && effect.has(effect_trait::kNeedsNothing);
}

}  // namespace troupe::vgdl::detail
