#pragma once

#include <fstream>
#include <map>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "core/error.hpp"
#include "games/terrain/import/open.hpp"
#include "tests/support/scratch.hpp"

namespace troupe::testing {

/// A copy of the sample level, to be changed and opened.
struct Level {
    Scratch folder;
    /// As JSON. A key with an empty value is left out.
    std::map<std::string, std::string> keys = {
        {"size", "[40, 20]"},           {"origin", "[-20, 100]"},    {"heightmap", R"("heights.png")"},
        {"heights", "[-1, 4]"},         {"first_row", R"("min_z")"}, {"spawns", "[[-15, 105.5]]"},
        {"objects", R"("objects.csv")"}};
    std::string warnings;

    Level() { std::filesystem::copy(SAMPLE_DIR, folder.root); }

    void write(const std::string& name, const std::string& bytes) const {
        std::ofstream(folder.root / name, std::ios::binary) << bytes;
    }

    terrain::Layout open() {
        std::string members;
        for (const auto& [key, value] : keys) {
            if (!value.empty()) members.append(",\"").append(key).append("\":").append(value);
        }
        write("level.json", "{" + members.substr(1) + "}");
        warnings.clear();
        return terrain::open_layout("level.json", folder.root,
                                    {.warn = [&](const std::string& warning) { warnings += warning; }});
    }

    void check_refused(const std::string& cause) {
        CHECK_THROWS_WITH_AS(open(), doctest::Contains(cause.c_str()), InputError);
    }

    void check_warned(const std::string& cause) const {
        CHECK_MESSAGE(warnings.find(cause) != std::string::npos, warnings);
    }
};

inline terrain::Layout sample_layout() { return terrain::open_layout("level.json", SAMPLE_DIR); }

inline float corner(const terrain::Layout& layout, int x, int z) {
    return layout.heights.at(z * (layout.width + 1) + x);
}

}  // namespace troupe::testing
