#include "cli/program.hpp"

#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/ranks.hpp"
#include "core/error.hpp"
#include "core/interruption.hpp"

namespace troupe {
namespace {

constexpr int kLevelFailedStatus = 1;
constexpr int kBadInputStatus = 2;
constexpr int kFailureStatus = 3;

}  // namespace

int main(int argc, char** argv, const Additions& additions) {
    handle_interruptions();
    cli::Ranks ranks;  // outlives the handlers, so that a message does not wait for the other ranks to stop
    try {
        adopt(additions, argc > 0 ? argv[0] : "");
        ranks.perform(argc, argv);
        cli::print("");  // a full disk shows only when the last of the output is flushed
        return 0;
    } catch (const cli::LevelFailed&) {
        return kLevelFailedStatus;
    } catch (const Interrupted&) {
        cli::note("Interrupted.");
        return kInterruptedStatus;
    } catch (const InputError& fault) {
        cli::error(fault.what());
        return kBadInputStatus;
    } catch (const std::bad_alloc&) {
        cli::error("out of memory");
        return kFailureStatus;
    } catch (const std::exception& failure) {
        cli::error(failure.what());
        return kFailureStatus;
    }
}

}  // namespace troupe
