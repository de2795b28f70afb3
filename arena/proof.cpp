#include "arena/proof.hpp"

#include <utility>

#include "games/vgdl/text/action_log.hpp"

namespace troupe {

std::string proof_text(const LoadedGame& game, const Recording& recording, bool won, double score) {
    return vgdl::write_action_log({static_cast<std::int32_t>(recording.seed), won, score, recording.actions},
                                  game.actions);
}

Recording read_proof(const LoadedGame& game, const Source& log) {
    vgdl::ActionLog read = vgdl::read_action_log(log, game.actions);
    return {static_cast<Seed>(read.seed), std::move(read.actions)};
}

}  // namespace troupe
