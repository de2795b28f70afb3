#pragma once

#include <memory>

#include "core/cluster/follower.hpp"
#include "core/cluster/leader.hpp"

namespace troupe::cli {

/// This process's part among those that mpirun or srun has started. There is at most one.
class Ranks {
public:
    /// On rank 0 it waits for the others to stop.
    ~Ranks();

    /// Does what the command line asks. Among several ranks only the first throws: if another ended with a failing
    /// status, the launcher would kill the first before it has said why.
    void perform(int argc, const char* const* argv);

    /// Both are null in a process that runs alone.
    [[nodiscard]] static cluster::Leader* leader();
    [[nodiscard]] static cluster::Follower* follower();

private:
    std::unique_ptr<cluster::Transport> transport_;
};

}  // namespace troupe::cli
