#include "qd/emitters/mutation_emitter.hpp"

#include <stdexcept>
#include <utility>

namespace troupe::qd {

MutationEmitter::MutationEmitter(std::vector<Genome> starts, Mutation mutate, std::size_t batch, Seed seed)
    : starts_(std::move(starts)), mutate_(std::move(mutate)), batch_(batch), random_(seed) {
    if (starts_.empty() || batch == 0) throw std::invalid_argument("a mutation emitter needs a start, and a batch");
}

std::vector<Genome> MutationEmitter::ask(const Archive& archive) {
    if (!std::exchange(started_, true)) return starts_;
    std::vector<Genome> children;
    while (children.size() < batch_) {
        const Genome* parent = archive.sample(random_);
        children.push_back(mutate_(parent != nullptr ? *parent : starts_.front(), random_));
    }
    return children;
}

}  // namespace troupe::qd
