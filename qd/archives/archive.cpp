#include "qd/archives/archive.hpp"

#include <stdexcept>

namespace troupe::qd {

void Archive::keep(const Memento& /*memento*/) { throw std::logic_error("this archive cannot be saved"); }

void keep_elites(Archive& archive, const Memento& memento) {
    if (memento.restores() && !archive.elites().empty()) throw std::logic_error("only a new archive can be restored");
    std::vector<Solution> solutions(archive.elites().begin(), archive.elites().end());
    memento.keep_all("elites", solutions);
    if (!memento.restores()) return;
    archive.add(solutions);
    memento.require(archive.elites().size() == solutions.size(), "elites");
}

}  // namespace troupe::qd
