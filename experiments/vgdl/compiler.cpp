#include "experiments/vgdl/compiler.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <span>
#include <sstream>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/embedded.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"

namespace troupe::vgdl {

/// kernel_prelude.hpp and all that it includes. The build defines it.
std::span<const EmbeddedFile> kernel_headers();

namespace {

std::vector<std::string> words_of(const char* text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// Reads a pipe until all the processes of `group` have closed it. An interruption is passed on to them.
std::string listen_to(pid_t group, int pipe) {
    constexpr int kPatienceMs = 100;
    std::string output;
    std::array<char, 4096> buffer{};
    for (bool stopped = false;;) {
        if (!stopped && interrupted()) stopped = kill(-group, SIGTERM) == 0;
        if (pollfd waiting{.fd = pipe, .events = POLLIN}; poll(&waiting, 1, kPatienceMs) <= 0) continue;
        const ssize_t got = TEMP_FAILURE_RETRY(read(pipe, buffer.data(), buffer.size()));
        if (got <= 0) return output;
        output.append(buffer.data(), got);
    }
}

/// Runs a command with more arguments, and returns what it prints.
std::string run(std::vector<std::string> words, const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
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
    // A compiler is several programs, and in a group of their own one signal stops them all.
    posix_spawnattr_t own_group;
    posix_spawnattr_init(&own_group);
    posix_spawnattr_setflags(&own_group, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const int refusal = posix_spawnp(&child, arguments[0], &streams, &own_group, arguments.data(), environ);
    posix_spawnattr_destroy(&own_group);
    posix_spawn_file_actions_destroy(&streams);
    close(pipe[1]);

    std::string output = refusal == 0 ? listen_to(child, pipe[0]) : "";
    close(pipe[0]);
    if (refusal != 0) {
        throw CompileError(fmt::format("the compiler {} cannot be run: {}; install g++, or name a compiler in CXX",
                                       in_quotes(words[0]), std::generic_category().message(refusal)));
    }
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    if (interrupted()) throw Interrupted();
    if (status == 0) return output;
    constexpr std::size_t kMostShown = 1000;
    throw CompileError(fmt::format("the compiler {} failed{}{}", in_quotes(words[0]), output.empty() ? "" : ": ",
                                   output.substr(0, kMostShown)));
}

void write(const std::filesystem::path& path, std::string_view text) {
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush)) throw CompileError("cannot write " + path.string());
}

}  // namespace

Compiler::Compiler() {
    const char* named = std::getenv("CXX");  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
    if (named != nullptr) command_ = words_of(named);
    if (command_.empty()) command_ = {"c++"};
    const std::vector<std::string> flags = words_of(TROUPE_KERNEL_FLAGS " -march=native");
    command_.insert(command_.end(), flags.begin(), flags.end());
    // Its predefined macros give both its version and what it will assume of this CPU.
    identity_ = fmt::format("{}\n{}", fmt::join(command_, " "), run(command_, {"-dM", "-E", "-x", "c++", "-"}));
    for (const EmbeddedFile& header : kernel_headers()) identity_.append(header.path).append(header.text);
}

std::filesystem::path Compiler::compile(const std::string& source, const std::filesystem::path& folder,
                                        const Rehearsal& rehearse) const {
    for (const EmbeddedFile& header : kernel_headers()) write(folder / header.path, header.text);
    write(folder / "kernel.cpp", source);
    std::filesystem::path library = folder / "kernel.so";
    const auto build = [&](std::vector<std::string> options) {
        options.insert(options.end(), {"-w", "-pipe", "-shared", "-fPIC", "-fvisibility=hidden", "-I", folder,
                                       folder / "kernel.cpp", "-o", library});
        run(command_, options);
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
