#include "experiments/vgdl/compiler.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <span>
#include <system_error>
#include <vector>

#include <boost/algorithm/string/split.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/embedded.hpp"
#include "core/names.hpp"

namespace troupe::vgdl {

/// kernel_prelude.hpp and all that it includes. The build defines it.
std::span<const EmbeddedFile> kernel_headers();

namespace {

/// Runs a command, and returns what it prints.
std::string run(std::vector<std::string> words) {
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    std::array<int, 2> pipe{};
    if (pipe2(pipe.data(), O_CLOEXEC) != 0) throw CompileError(std::generic_category().message(errno));
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, pipe[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&streams, pipe[1], STDERR_FILENO);
    pid_t child = 0;
    const int refusal = posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    close(pipe[1]);

    std::string output;
    std::array<char, 4096> buffer{};
    for (ssize_t got = 0; (got = TEMP_FAILURE_RETRY(read(pipe[0], buffer.data(), buffer.size()))) > 0;) {
        output.append(buffer.data(), got);
    }
    close(pipe[0]);
    if (refusal != 0) {
        throw CompileError(fmt::format("the compiler {} cannot be run: {}; install g++, or name a compiler in CXX",
                                       in_quotes(words[0]), std::generic_category().message(refusal)));
    }
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    if (status == 0) return output;
    constexpr std::size_t kMostShown = 1000;
    throw CompileError(fmt::format("the compiler {} failed{}{}", in_quotes(words[0]), output.empty() ? "" : ": ",
                                   output.substr(0, kMostShown)));
}

std::vector<std::string> command(const std::string& program, std::initializer_list<std::string> more) {
    std::vector<std::string> words;
    boost::split(words, TROUPE_KERNEL_FLAGS " -march=native", [](char letter) { return letter == ' '; });
    words.insert(words.begin(), program);
    words.insert(words.end(), more);
    return words;
}

void write(const std::filesystem::path& path, std::string_view text) {
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush)) throw CompileError("cannot write " + path.string());
}

}  // namespace

Compiler::Compiler() {
    const char* named = std::getenv("CXX");  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
    program_ = named != nullptr && *named != '\0' ? named : "c++";
    // Its predefined macros give both its version and what it will assume of this CPU.
    identity_ = TROUPE_KERNEL_FLAGS + run(command(program_, {"-dM", "-E", "-x", "c++", "-"}));
    for (const EmbeddedFile& header : kernel_headers()) identity_.append(header.path).append(header.text);
}

std::filesystem::path Compiler::compile(const std::string& source, const std::filesystem::path& folder) const {
    for (const EmbeddedFile& header : kernel_headers()) write(folder / header.path, header.text);
    write(folder / "kernel.cpp", source);
    std::filesystem::path library = folder / "kernel.so";
    run(command(program_, {"-w", "-pipe", "-shared", "-fPIC", "-fvisibility=hidden", "-I", folder,
                           folder / "kernel.cpp", "-o", library}));
    return library;
}

}  // namespace troupe::vgdl
