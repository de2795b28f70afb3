#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/output_folder.hpp"
#include "experiments/means.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/checkpoint.hpp"

namespace troupe::detail {

/// The folder of a search, from its claim to its last file.
class RunFolder {
public:
    struct Wish {
        std::filesystem::path config;
        std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
        bool resume = false;
        bool has_page = false;
    };

    /// Throws InputError if the folder holds results that would be lost. `means` must outlive this.
    RunFolder(const Wish& wish, const Means& means);

    [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
    /// Keeps the search's batches in that checkpoint, which it first takes up if the run is to resume.
    [[nodiscard]] SearchMemory remember_in(Checkpoint checkpoint);
    /// Writes the checkpoint, the archive and its table. Says whether the archive differs from the one before.
    bool store(const Roster& roster, const std::string& archive);
    /// After a failure: saves the batches that were finished, and says how to go on.
    void salvage();
    /// False if no page is wanted, or if someone has put another file in its place.
    [[nodiscard]] bool takes_page();

    ArchiveFiles files;  ///< `page` is emptied if it takes none

private:
    Wish wish_;
    const Means& means_;
    OutputFolder folder_;
    std::optional<Checkpoint> checkpoint_;
    bool has_batches_ = false;
};

}  // namespace troupe::detail
