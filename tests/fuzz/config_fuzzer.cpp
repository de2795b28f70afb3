// A libFuzzer target. An input is read as a formula, as a setting, as a list of seeds, and as a team's config.
// Any exception but InputError is a finding, as is a value that is not finite, and whatever the sanitizers report.

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "experiments/overrides.hpp"
#include "experiments/search/formulas.hpp"
#include "experiments/team/config.hpp"
#include "tests/fuzz/allowing_refusal.hpp"

namespace troupe {
namespace {

void try_input(const std::string& text) {
    static const std::vector<std::string> kStatistics = {"ticks", "kills", "exploration", "touched.coin"};
    allowing_refusal([&] {
        const Formulas formulas(std::vector<Definition>{{"a", text}, {"b", "ticks"}}, kStatistics);
        if (!std::isfinite(formulas.values(std::vector{1e15, 0.0, -2.5, 1e-300})[0])) std::abort();
    });
    allowing_refusal([&] { return with_settings({"config", R"({"level": 0, "features": ["kills", {}]})"}, {text}); });
    allowing_refusal([&] { return parse_seeds(text); });
    allowing_refusal([&] { return read_team_config(JsonField::parse("config", text), {{"winner"}, kStatistics}); });
}

}  // namespace
}  // namespace troupe

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    troupe::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
