#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/output_folder.hpp"

namespace troupe {

/// What a study has found.
struct WriteUp {
    std::string json;
    std::string text;  ///< for a person
};

/// `out`, or else a new folder under runs/. Throws InputError if an earlier write-up there may not be overwritten.
[[nodiscard]] OutputFolder study_folder(const std::optional<std::filesystem::path>& out, const std::string& study,
                                        bool overwrite);

/// Writes study.json and study.txt.
void save(const WriteUp& write_up, const OutputFolder& folder);

}  // namespace troupe
