#include "experiments/team/checkpoint.hpp"

#include "experiments/team/config_json.hpp"

namespace troupe {
namespace {

RunIdentity identity_of(const TeamConfig& config, const TeamSources& sources) {
    RunIdentity identity{detail::compact(detail::config_json(config)), sources.game.text};
    for (const Source& level : sources.levels) identity.levels.push_back(level.text);
    return identity;
}

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path folder, const TeamConfig& config, const TeamSources& sources,
                       std::uint64_t planned)
    : Checkpoint(std::move(folder), identity_of(config, sources), planned) {}

}  // namespace troupe
