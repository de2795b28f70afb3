#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "arena/means.hpp"
#include "core/output_folder.hpp"
#include "experiments/search/archive_file.hpp"
#include "experiments/search/checkpoint.hpp"
#include "experiments/search/kind.hpp"
#include "games/source.hpp"

namespace troupe {

struct RunRequest {
    Source config;                             ///< its paths are relative to its name
    std::optional<std::filesystem::path> out;  ///< without it, a new folder under runs/
    std::optional<Seed> seed;                  ///< in place of the config's
    bool resume = false;                       ///< go on from the checkpoint in `out`, if there is one
    bool wants_page = false;
};

/// The search that the request asks for. `config` is the request's. Throws InputError.
[[nodiscard]] std::unique_ptr<Experiment> experiment_for(const Kind& kind, const JsonField& config,
                                                         const RunRequest& request, const Means& means);

/// The folder of a search, from its claim to its last file. For that long, a request to stop is heeded gently.
class RunFolder {
public:
    /// Throws InputError if the folder holds results that would be lost.
    RunFolder(RunRequest request, Means means);
    /// Throws the same for a folder that exists, and makes none.
    static void check(const RunRequest& request, bool overwrite);

    [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
    /// Keeps the search's batches in that checkpoint, which it first takes up if the run is to resume.
    [[nodiscard]] SearchMemory remember_in(Checkpoint checkpoint);
    /// The folder's own team, if that is of the same finished search and is another: an earlier troupe chose it.
    [[nodiscard]] std::optional<Roster> earlier_team(const Roster& roster, const Kind& kind) const;
    /// Writes the checkpoint, the archive and its table. Says whether the archive differs from the one before.
    /// A table that someone has changed is left alone.
    bool store(const Roster& roster, const Pieces& archive, const Kind& kind);
    /// After a failure: saves the batches that were finished, and says how to go on.
    void salvage();
    /// False if no page is wanted, or if someone has put another file in its place.
    [[nodiscard]] bool takes_page();

    ArchiveFiles files;  ///< `csv` and `page` are emptied if it takes none

private:
    [[nodiscard]] bool may_replace_table(const Kind& kind) const;

    RunRequest request_;
    Means means_;
    OutputFolder folder_;
    GentleStop gentle_;
    std::optional<Checkpoint> checkpoint_;
    bool has_batches_ = false;
    bool has_played_ = false;  ///< beyond the batches that it resumed from
};

}  // namespace troupe
