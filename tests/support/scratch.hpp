#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include <doctest/doctest.h>

namespace troupe {

/// An empty folder that lasts as long as a test.
struct Scratch {
    std::filesystem::path root;

    Scratch() {
        std::string name = std::filesystem::temp_directory_path() / "troupe-test-XXXXXX";
        REQUIRE(mkdtemp(name.data()) != nullptr);
        root = name;
    }
    ~Scratch() { std::filesystem::remove_all(root); }
};

}  // namespace troupe
