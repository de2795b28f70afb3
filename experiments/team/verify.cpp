#include "experiments/team/verify.hpp"

#include "experiments/team/problem.hpp"

namespace troupe {

Verification verify_team(const Team& team, std::span<const Arena> levels, const VerifyRequest& request,
                         Executor& executor, const Watcher& watcher) {
    return verify_roster(team, detail::TeamProblem(team.config, levels), request, executor, watcher);
}

Verification verify_team(const Team& team, const VerifyRequest& request, const Means& means) {
    const std::vector<Arena> levels = load_levels(team, request.games * team.elites.size(), means);
    Executor executor(means.threads);
    return verify_team(team, levels, request, executor, means.watcher);
}

}  // namespace troupe
