#include "arena/vgdl/kernel_cache.hpp"

#include <chrono>
#include <latch>
#include <thread>
#include <vector>

#include <doctest/doctest.h>

#include "core/files.hpp"
#include "tests/support/scratch.hpp"

namespace troupe::vgdl {
namespace {

namespace fs = std::filesystem;
using std::chrono::hours;

constexpr std::size_t kLibraryBytes = 1000;

KernelCache::Builder library_of(char letter) {
    return [letter](const fs::path& folder) {
        write_atomically(folder / "made", std::string(kLibraryBytes, letter));
        return folder / "made";
    };
}

std::string bytes_of(const fs::path& path) { return read_file(path, 2 * kLibraryBytes); }

void age(const fs::path& path, hours by) { fs::last_write_time(path, fs::file_time_type::clock::now() - by); }

struct Cached : Scratch {
    fs::path folder = root / "cache" / "troupe";
    KernelCache cache{folder, 5 * kLibraryBytes / 2};  // room for two

    [[nodiscard]] auto files() const { return std::distance(fs::directory_iterator(folder), {}); }
};

TEST_CASE_FIXTURE(Cached, "an entry is found by its recipe alone") {
    CHECK(!cache.find("a"));
    const fs::path entry = cache.add("a", library_of('a'));
    CHECK(bytes_of(entry).starts_with(std::string(kLibraryBytes, 'a')));
    CHECK(KernelCache(folder).find("a") == entry);
    CHECK(!cache.find("b"));
    CHECK(files() == 1);
}

TEST_CASE_FIXTURE(Cached, "the folder is made private, and must be a folder") {
    CHECK(fs::status(folder).permissions() == fs::perms::owner_all);
    CHECK(fs::status(folder.parent_path()).permissions() == fs::perms::owner_all);
    fs::permissions(folder, fs::perms::all);
    const KernelCache reopened(folder);
    CHECK(fs::status(folder).permissions() == fs::perms::owner_all);
    write_atomically(root / "file", "");
    CHECK_THROWS_WITH(KernelCache(root / "file"), doctest::Contains("not a folder of your own"));
}

TEST_CASE_FIXTURE(Cached, "a damaged entry is not found, and can be replaced") {
    const fs::path entry = cache.add("a", library_of('a'));
    const std::string whole = bytes_of(entry);
    SUBCASE("empty") { fs::resize_file(entry, 0); }
    SUBCASE("shorter than its checksum") { fs::resize_file(entry, 10); }
    SUBCASE("without its last byte") { fs::resize_file(entry, whole.size() - 1); }
    SUBCASE("with a byte changed") { write_atomically(entry, 'b' + whole.substr(1)); }
    SUBCASE("another recipe's") { fs::rename(cache.add("b", library_of('b')), entry); }
    SUBCASE("a link") {
        fs::rename(entry, root / "elsewhere");
        fs::create_symlink(root / "elsewhere", entry);
    }
    SUBCASE("a folder") {
        fs::remove(entry);
        fs::create_directories(entry / "inner");
    }
    CHECK(!cache.find("a"));
    CHECK(bytes_of(cache.add("a", library_of('a'))) == whole);
    CHECK(cache.find("a") == entry);
}

TEST_CASE_FIXTURE(Cached, "a build that fails leaves nothing") {
    const auto failing = [&](const fs::path& workshop) -> fs::path {
        library_of('a')(workshop);
        throw std::runtime_error("no luck");
    };
    CHECK_THROWS_WITH((void)cache.add("a", failing), "no luck");
    CHECK(files() == 0);
}

TEST_CASE_FIXTURE(Cached, "the least recently used entry makes room, but never the new one") {
    age(cache.add("a", library_of('a')), hours(3));
    age(cache.add("b", library_of('b')), hours(2));
    CHECK(cache.find("a"));
    (void)cache.add("c", library_of('c'));
    CHECK(cache.find("a"));
    CHECK(!cache.find("b"));
    CHECK(cache.find("c"));

    (void)KernelCache(folder, 1).add("d", library_of('d'));
    CHECK(cache.find("d"));
    CHECK(files() == 1);
}

TEST_CASE_FIXTURE(Cached, "what a killed build left is swept away, and nothing else") {
    for (const char* name : {"building-killed", "building-busy"}) fs::create_directories(folder / name / "inner");
    for (const char* name : {"notes.txt", "mine.so"}) write_atomically(folder / name, "kept");
    for (const char* name : {"building-killed", "notes.txt", "mine.so"}) age(folder / name, hours(2));
    (void)KernelCache(folder, 1).add("a", library_of('a'));
    CHECK(!fs::exists(folder / "building-killed"));
    for (const char* name : {"building-busy", "notes.txt", "mine.so"}) CHECK(fs::exists(folder / name));
}

TEST_CASE_FIXTURE(Cached, "many may add one entry at once, and each then finds it whole") {
    constexpr int kBuilders = 8;
    std::latch all_built(kBuilders);
    const auto together = [&](const fs::path& workshop) {
        fs::path made = library_of('a')(workshop);
        all_built.arrive_and_wait();
        return made;
    };
    std::vector<std::jthread> builders;
    for (int builder = 0; builder < kBuilders; ++builder) {
        builders.emplace_back([&] {
            const fs::path entry = cache.add("a", together);
            CHECK(cache.find("a") == entry);
        });
    }
    builders.clear();
    CHECK(files() == 1);
}

}  // namespace
}  // namespace troupe::vgdl
