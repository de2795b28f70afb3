#include "arena/vgdl/kernel_cache.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include <dirent.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/digest.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace troupe::vgdl {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEntryBytes = 50'000'000;
constexpr std::string_view kWorkshopPrefix = "building-";

/// The XDG specification ignores a variable that is not an absolute path.
std::optional<fs::path> folder_in(const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
    return value != nullptr && fs::path(value).is_absolute() ? std::optional<fs::path>(value) : std::nullopt;
}

/// What follows the library in an entry. It covers the name, so that one game's code never passes for another's.
std::string seal(const fs::path& entry, std::string_view library) {
    return digest(entry.filename().string().append(library));
}

bool is_entry(const fs::path& path) {
    return path.extension() == ".so" && path.stem().native().size() == kDigestLength;
}

bool is_whole(const fs::path& entry) try {
    const std::string bytes = read_file(entry, kMostEntryBytes);
    return bytes.size() > kDigestLength &&
           bytes.ends_with(seal(entry, std::string_view(bytes).substr(0, bytes.size() - kDigestLength)));
} catch (const InputError&) {
    return false;
}

void remove_quietly(const fs::path* path) {
    std::error_code ignored;  // another process may have been quicker
    fs::remove_all(*path, ignored);
}

}  // namespace

fs::path KernelCache::usual_folder() {
    if (const auto cache = folder_in("XDG_CACHE_HOME")) return *cache / "troupe";
    if (const auto home = folder_in("HOME")) return *home / ".cache" / "troupe";
    throw std::runtime_error("neither XDG_CACHE_HOME nor HOME names a folder for the cache");
}

KernelCache::KernelCache(fs::path folder, std::uintmax_t most_bytes)
    : folder_(std::move(folder)), most_bytes_(most_bytes) {
    if (fs::create_directories(folder_.parent_path())) fs::permissions(folder_.parent_path(), fs::perms::owner_all);
    struct stat status {};
    if ((mkdir(folder_.c_str(), S_IRWXU) != 0 && errno != EEXIST) || stat(folder_.c_str(), &status) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make " + folder_.string());
    }
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid()) {
        throw std::runtime_error(folder_.string() + " is not a folder of your own");
    }
    if ((status.st_mode & ACCESSPERMS) != S_IRWXU) fs::permissions(folder_, fs::perms::owner_all);
}

fs::path KernelCache::entry(std::string_view recipe) const { return folder_ / (digest(recipe) + ".so"); }

std::optional<fs::path> KernelCache::find(std::string_view recipe) const {
    fs::path path = entry(recipe);
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != geteuid())
        return std::nullopt;
    if (!is_whole(path)) return std::nullopt;
    std::error_code ignored;  // a cache that can only be read still serves
    fs::last_write_time(path, fs::file_time_type::clock::now(), ignored);
    return path;
}

fs::path KernelCache::add(std::string_view recipe, const Builder& build) const {
    std::string name = folder_ / (std::string(kWorkshopPrefix) + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot write in " + folder_.string());
    }
    const fs::path workshop = name;
    const std::unique_ptr<const fs::path, decltype(&remove_quietly)> tidy(&workshop, remove_quietly);

    const std::string library = read_file(build(workshop), kMostEntryBytes);
    fs::path path = entry(recipe);
    // Drafted in the workshop, since two containers that share a cache may well share a process id too.
    write_atomically(workshop / path.filename(), library + seal(path, library));
    if (fs::is_directory(path)) remove_quietly(&path);
    fs::rename(workshop / path.filename(), path);
    trim(path);
    return path;
}

std::shared_ptr<void> KernelCache::await_turn(const StopToken& stop) const {
    DIR* const opened = opendir(folder_.c_str());
    if (opened == nullptr) throw std::system_error(errno, std::generic_category(), "cannot open " + folder_.string());
    // A keeper that has been forked meanwhile may hold a copy, so closing it would not be enough.
    std::shared_ptr<DIR> turn(opened, [](DIR* folder) {
        flock(dirfd(folder), LOCK_UN);
        closedir(folder);
    });
    while (flock(dirfd(opened), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        stop.throw_if_requested();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return turn;
}

void KernelCache::trim(const fs::path& keep) const {
    struct Entry {
        fs::file_time_type used;
        std::uintmax_t bytes = 0;
        fs::path path;
    };
    const auto abandoned = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::vector<Entry> entries;
    for (const fs::directory_entry& found : fs::directory_iterator(folder_)) {
        std::error_code gone;
        const fs::file_time_type used = found.last_write_time(gone);
        if (gone) continue;
        if (found.path().filename().native().starts_with(kWorkshopPrefix)) {
            if (used < abandoned) remove_quietly(&found.path());  // left by a process that was killed
        } else if (const std::uintmax_t bytes = found.file_size(gone); !gone && is_entry(found.path())) {
            entries.push_back({used, bytes, found.path()});
        }
    }
    std::ranges::sort(entries, std::greater(), &Entry::used);
    std::uintmax_t total = 0;
    for (const Entry& kept : entries) {
        total += kept.bytes;
        if (total > most_bytes_ && kept.path != keep) remove_quietly(&kept.path);
    }
}

}  // namespace troupe::vgdl
