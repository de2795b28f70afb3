#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/interruption.hpp"

namespace troupe::cli {

void study(const StudyOptions& options) {
    const SphereResult result = study_sphere(options.sphere, console_watcher("iterations"));
    print(options.json ? result.json : result.text);
    if (!result.finished) throw Interrupted();
}

}  // namespace troupe::cli
