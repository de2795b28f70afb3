// What a build without TROUPE_MPI has in place of mpi.cpp.

#include <string>

#include "core/cluster/transport.hpp"
#include "core/error.hpp"

namespace troupe::cluster {

std::unique_ptr<Transport> connect(const Launch& launch) {
    throw InputError("this troupe is built without MPI, so its " + std::to_string(launch.ranks) +
                     " ranks would each do the whole job. Build it with ./run.sh, or with cmake -DTROUPE_MPI=ON, or "
                     "start one process");
}

}  // namespace troupe::cluster
