#pragma once

#include "arena/footage.hpp"
#include "core/json/reader.hpp"
#include "core/json/writer.hpp"

/// Scenes and footage as result files and pages hold them: see docs/reports.md.
namespace troupe {

[[nodiscard]] Json scene_json(const Scene& scene);
[[nodiscard]] Json footage_json(const Footage& footage);

/// These throw InputError for anything out of range. The frames are checked to be base64, but are not unpacked.
[[nodiscard]] Scene read_scene(const JsonField& field);
[[nodiscard]] Footage read_footage(const JsonField& field);

}  // namespace troupe
