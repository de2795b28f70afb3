#pragma once

#include <mutex>
#include <optional>

#include "arena/audit.hpp"
#include "arena/loaded_game.hpp"
#include "arena/remote/line.hpp"
#include "arena/remote/tapes.hpp"

namespace troupe::remote {

/// All that the threads share of a level.
class Level {
public:
    /// Throws InputError.
    Level(std::shared_ptr<Host> host, const Source& source, const Categories& categories);

    /// It is made when it is first asked for.
    [[nodiscard]] const Audit& audit();

    const Stage stage;
    GameInfo info;
    std::vector<bool> is_there_at_start;  ///< by kind
    Tapes tapes;

private:
    std::mutex mutex_;
    std::optional<Audit> audit_;
};

}  // namespace troupe::remote
