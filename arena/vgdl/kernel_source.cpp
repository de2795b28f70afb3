#include "arena/vgdl/kernel_source.hpp"

#include <cstring>
#include <span>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace troupe::vgdl {
namespace {

// Both keep the compiler's work under a minute, on the machine of docs/performance.md.
constexpr std::int64_t kMostUnrolledSize = 800;
constexpr std::int64_t kMostTwiceCompiledSize = 200;

template <class Row>
std::string table(std::string_view row_type, std::span<const Row> rows) {
    std::vector<std::uint32_t> words(rows.size_bytes() / sizeof(std::uint32_t));
    if (!rows.empty()) std::memcpy(words.data(), rows.data(), rows.size_bytes());
    return fmt::format("table<{}, {}>({{{}}})", row_type, rows.size(), fmt::join(words, ","));
}

template <class Row>
std::string member(std::string_view name, std::string_view row_type, const std::vector<Row>& rows) {
    return fmt::format("    static constexpr auto {} = {};\n", name, table(row_type, std::span(rows)));
}

/// Unrolled code grows with the pairs of types that rules name.
std::int64_t unrolled_size(const Plan& plan) {
    constexpr std::int64_t kEffectSize = 8;
    std::int64_t size = kEffectSize * (plan.outline.listed.count + plan.outline.timer_rules.count) +
                        2 * (std::ssize(plan.at_edge) + std::ssize(plan.endings));
    for (const Pass& pass : plan.passes)
        size += kEffectSize + std::int64_t{pass.firsts.count} * (1 + pass.listed.count);
    return size;
}

}  // namespace

bool can_unroll(const Plan& plan) { return unrolled_size(plan) <= kMostUnrolledSize; }

bool can_compile_twice(const Plan& plan) { return unrolled_size(plan) <= kMostTwiceCompiledSize; }

double seconds_to_compile(const Plan& plan) {
    return (3 + 0.03 * static_cast<double>(unrolled_size(plan))) * (plan.outline.suits_lanes ? 2 : 1);
}

std::string kernel_source(const Plan& plan) {
    const std::string members =
        member("types", "SpriteType", plan.types) + member("type_plans", "TypePlan", plan.type_plans) +
        member("rules", "Rule", plan.rules) + member("rule_slots", "std::int32_t", plan.rule_slots) +
        member("timed", "Trigger", plan.timed) + member("at_edge", "Trigger", plan.at_edge) +
        member("passes", "Pass", plan.passes) + member("endings", "Ending", plan.endings) +
        member("lists", "TypeId", plan.lists);
    return fmt::format(R"(#include "arena/vgdl/kernel_prelude.hpp"

namespace troupe::vgdl {{
namespace {{

struct Tables {{
    static constexpr bool kUnrolled = {};
    template <class T>
    using PerType = std::array<T, {}>;

    static constexpr Outline outline = {}[0];
{}}};

}}  // namespace

extern "C" [[gnu::visibility("default")]] Kernel* {}(const Stage* stage) {{ return new CompiledKernel<Tables>(*stage); }}

}}  // namespace troupe::vgdl
)",
                       can_unroll(plan), plan.types.size(), table("Outline", std::span(&plan.outline, 1)), members,
                       kKernelSymbol);
}

}  // namespace troupe::vgdl
