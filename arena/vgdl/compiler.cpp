#include "arena/vgdl/compiler.hpp"

#include <cstdlib>
#include <fstream>
#include <span>
#include <system_error>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/embedded.hpp"
#include "core/names.hpp"
#include "core/process.hpp"
#include "core/stop.hpp"
#include "core/text.hpp"

namespace troupe::vgdl {

/// kernel_prelude.hpp and all that it includes. The build defines it.
std::span<const EmbeddedFile> kernel_headers();

namespace {

/// Results must not depend on the flags, so nothing is fused, and sines are the C library's.
/// The vectoriser pairs up a sprite's narrow fields, and its wide loads then stall on the stores before them.
constexpr const char* kFlags =
    "-std=c++20 -O2 -fpeel-loops -fno-tree-vectorize -ffp-contract=off -fno-math-errno -fno-builtin-sin "
    "-fno-builtin-cos";

std::vector<std::string> words_of(const char* text) {
    const std::vector<std::string_view> words = split_words(text);
    return {words.begin(), words.end()};
}

/// Runs a command with more arguments, and returns what it prints.
std::string run(std::vector<std::string> words, const std::vector<std::string>& more, const StopToken& stop) try {
    words.insert(words.end(), more.begin(), more.end());
    const auto [succeeded, printed] = run_to_end(words, stop);
    std::string output = printed.output + printed.errors;
    if (succeeded) return output;
    constexpr std::size_t kMostShown = 1000;
    throw CompileError(fmt::format("the compiler {} failed{}{}", in_quotes(words[0]), output.empty() ? "" : ": ",
                                   output.substr(0, kMostShown)));
} catch (const std::system_error& failure) {
    throw CompileError(fmt::format("the compiler {} cannot be run: {}; install g++, or name a compiler in CXX",
                                   in_quotes(words[0]), failure.code().message()));
}

void write(const std::filesystem::path& path, std::string_view text) {
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush)) throw CompileError("cannot write " + path.string());
}

}  // namespace

Instructions instructions_here() {
#if defined(__x86_64__)
    // Of each level's features, those that not every processor with the others has.
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma"))
        return Instructions::common;
    const bool has_all = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
                         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return has_all ? Instructions::avx512 : Instructions::avx2;
#else
    return Instructions::common;
#endif
}

Compiler::Compiler(const StopToken& stop) {
    const char* named = std::getenv("CXX");  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
    if (named != nullptr) command_ = words_of(named);
    if (command_.empty()) command_ = {"c++"};
    const std::vector<std::string> flags = words_of(kFlags);
    command_.insert(command_.end(), flags.begin(), flags.end());
    if (instructions_here() == Instructions::avx2) command_.emplace_back("-march=x86-64-v3");
    if (instructions_here() == Instructions::avx512) command_.emplace_back("-march=x86-64-v4");
    // Its predefined macros give both its version and what it will assume of this CPU.
    identity_ = fmt::format("{}\n{}", fmt::join(command_, " "), run(command_, {"-dM", "-E", "-x", "c++", "-"}, stop));
    for (const EmbeddedFile& header : kernel_headers()) identity_.append(header.path).append(header.text);
}

std::filesystem::path Compiler::compile(const std::string& source, const std::filesystem::path& folder,
                                        const Rehearsal& rehearse, const StopToken& stop) const {
    for (const EmbeddedFile& header : kernel_headers()) write(folder / header.path, header.text);
    write(folder / "kernel.cpp", source);
    std::filesystem::path library = folder / "kernel.so";
    const auto build = [&](std::vector<std::string> options) {
        options.insert(options.end(), {"-w", "-pipe", "-s", "-shared", "-fPIC", "-fvisibility=hidden", "-I", folder,
                                       folder / "kernel.cpp", "-o", library});
        run(command_, options, stop);
    };
    if (!rehearse) {
        build({});
        return library;
    }
    // The counts are written as the library is unloaded, which one with unique symbols never is.
    build({"-fprofile-arcs", "-fno-gnu-unique"});
    rehearse(library);
    build({"-fbranch-probabilities"});
    return library;
}

}  // namespace troupe::vgdl
