#include "cli/program.hpp"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <new>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/ranks.hpp"
#include "cli/signals.hpp"
#include "core/error.hpp"
#include "core/stop.hpp"

namespace troupe {
namespace {

constexpr int kLevelFailedStatus = 1;
constexpr int kBadInputStatus = 2;
constexpr int kFailureStatus = 3;

std::atomic<bool> has_run_out = false;

/// Where no handler can take an exception, as in a destructor or on a library's own thread, it ends the program.
void end_at_once() {
    const auto fail = [](const char* cause) {
        std::fprintf(stderr, "\nerror: %s\n", cause);  // the log would need memory
        std::_Exit(kFailureStatus);
    };
    if (has_run_out) fail("out of memory");
    try {
        if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::exception& failure) {
        fail(failure.what());  // such as a thread that there was no room for
    }
    std::abort();
}

/// A destructor that runs out of memory leaves no exception to ask, so the cause is noted as it arises.
void note_lack_of_memory() {
    has_run_out = true;
    throw std::bad_alloc();
}

/// With additions, the commands that we suggest need the program that has them.
std::shared_ptr<const Catalogue> checked(Catalogue catalogue, const std::filesystem::path& program) {
    catalogue.check_names();
    if (catalogue.has_additions() && program.has_filename()) catalogue.program = program.filename().string();
    return std::make_shared<const Catalogue>(std::move(catalogue));
}

}  // namespace

int main(int argc, char** argv, const Catalogue& catalogue) {
    std::set_new_handler(note_lack_of_memory);
    std::set_terminate(end_at_once);
    const StopToken stop = cli::stop_on_signals();
    cli::Ranks ranks;  // outlives the handlers, so that a message does not wait for the other ranks to stop
    try {
        ranks.perform(argc, argv, {.stop = stop, .catalogue = checked(catalogue, argc > 0 ? argv[0] : "")});
        cli::write_output("");  // a full disk shows only when the last of the output is flushed
        return 0;
    } catch (const cli::LevelFailed&) {
        return kLevelFailedStatus;
    } catch (const Interrupted&) {
        cli::note("Interrupted.");
        return cli::kInterruptedStatus;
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
