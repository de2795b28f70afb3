#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "arena/sitting.hpp"
#include "arena/vgdl/forge.hpp"
#include "games/vgdl/interpreter.hpp"

namespace troupe::vgdl {

/// One level, played by the quickest code that a forge has at the time. Any number of threads may use it at once.
class BestKernel : public std::enable_shared_from_this<BestKernel> {
public:
    BestKernel(std::shared_ptr<Forge> forge, std::shared_ptr<const Setup> setup,
               std::shared_ptr<const Interpreter> interpreter);

    [[nodiscard]] int edition() const { return forge_->edition(); }

    [[nodiscard]] Episode play(const Player& player, Seed seed) const;
    [[nodiscard]] std::shared_ptr<Playback> start(Seed seed) const;
    /// Null unless the present code has lanes that suit the level.
    [[nodiscard]] std::unique_ptr<Sitting> open_sitting() const;

private:
    /// Null while there is only the interpreter.
    [[nodiscard]] const Kernel* compiled() const;
    [[nodiscard]] Episode interpret(const Player& player, Seed seed) const;

    std::shared_ptr<Forge> forge_;
    std::shared_ptr<const Setup> setup_;
    std::shared_ptr<const Interpreter> interpreter_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<const Kernel>> kernels_;  ///< by edition
};

}  // namespace troupe::vgdl
