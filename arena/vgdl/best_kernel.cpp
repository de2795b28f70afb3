#include "arena/vgdl/best_kernel.hpp"

#include <utility>

#include "agents/episode.hpp"
#include "arena/agent.hpp"

namespace troupe::vgdl {
namespace {

double effort_of(const Player& player) { return AgentConfig{player.agent, player.iterations}.effort(1); }

}  // namespace

BestKernel::BestKernel(std::shared_ptr<Forge> forge, std::shared_ptr<const Setup> setup,
                       std::shared_ptr<const Interpreter> interpreter)
    : forge_(std::move(forge)),
      setup_(std::move(setup)),
      interpreter_(std::move(interpreter)),
      kernels_(forge_->editions()) {}

const Kernel* BestKernel::compiled() const {
    const int edition = forge_->edition();
    KernelFactory* const factory = forge_->code(edition).factory;
    if (factory == nullptr) return nullptr;
    const std::scoped_lock lock(mutex_);
    if (!kernels_[edition]) kernels_[edition].reset(factory(&setup_->stage));
    return kernels_[edition].get();
}

Episode BestKernel::play(const Player& player, Seed seed) const {
    const Kernel* const kernel = compiled();
    if (kernel == nullptr) return interpret(player, seed);
    Episode episode = kernel->play(player, seed);
    forge_->note_effort(effort_of(player));
    return episode;
}

Episode BestKernel::interpret(const Player& player, Seed seed) const {
    struct Outdated {};
    const double effort_a_tick = effort_of(player) / (kLastTick + 1);
    double noted = 0;
    try {
        Episode episode = play_episode(*interpreter_, player, seed, [&] {
            forge_->make_way();
            if (forge_->edition() > 0) throw Outdated();
            forge_->note_effort(effort_a_tick);
            noted += effort_a_tick;
        });
        forge_->note_effort(effort_of(player) - noted);
        return episode;
    } catch (const Outdated&) {
        // One game may take minutes, and starting it again in compiled code costs only a fraction of the time so far.
        forge_->note_effort(-noted);
        return play(player, seed);
    }
}

std::shared_ptr<Playback> BestKernel::start(Seed seed) const {
    const Kernel* const kernel = compiled();
    return keeping(shared_from_this(), kernel != nullptr
                                           ? std::unique_ptr<Playback>(kernel->start(seed))
                                           : std::make_unique<PlaybackOf<Interpreter>>(*interpreter_, seed));
}

std::unique_ptr<Sitting> BestKernel::open_sitting() const {
    const Kernel* const kernel = compiled();
    Table* const table = kernel != nullptr ? kernel->open_table() : nullptr;
    if (table == nullptr) return nullptr;
    auto sitting = std::make_unique<Sitting>(
        std::shared_ptr<Table>(table, [self = shared_from_this()](Table* used) { delete used; }));
    sitting->add(
        [forge = forge_](const Player& player, Episode& /*episode*/) { forge->note_effort(effort_of(player)); });
    return sitting;
}

}  // namespace troupe::vgdl
