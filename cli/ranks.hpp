#pragma once

#include <memory>
#include <optional>

#include "arena/means.hpp"
#include "core/cluster/follower.hpp"
#include "core/cluster/leader.hpp"

namespace troupe::cli {

/// This process's part among those that mpirun or srun has started.
class Ranks {
public:
    /// Does what the command line asks. Among several ranks only the first throws: if another ended with a failing
    /// status, the launcher would kill the first before it has said why.
    void perform(int argc, const char* const* argv, const Means& means);

private:
    std::unique_ptr<cluster::Transport> transport_;
    std::optional<cluster::Leader> leader_;  ///< as it ends, it waits for the others to stop
    std::optional<cluster::Follower> follower_;
};

}  // namespace troupe::cli
