#include "experiments/team/checkpoint.hpp"

#include "experiments/additions.hpp"
#include "experiments/team/config_json.hpp"

namespace troupe {
namespace {

RunIdentity identity_of(const TeamConfig& config, const TeamSources& sources) {
    detail::Json json = detail::config_json(config);
    if (has_own_team()) json["statistics"] = additions().statistics;  // a checkpoint knows them only by their places
    RunIdentity identity{detail::compact(json), sources.game.text};
    for (const Source& level : sources.levels) identity.levels.push_back(level.text);
    return identity;
}

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path folder, const TeamConfig& config, const TeamSources& sources,
                       std::uint64_t planned)
    : Checkpoint(std::move(folder), identity_of(config, sources), planned) {}

}  // namespace troupe
