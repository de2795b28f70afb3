#include "experiments/search/run_folder.hpp"

#include <fmt/core.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/stop.hpp"

namespace troupe {
namespace {

namespace fs = std::filesystem;

OutputFolder claim_run_folder(const RunRequest& request, bool overwrite) {
    if (request.resume && !request.out) throw InputError("--resume needs --out, with the folder of the run");
    std::error_code ignored;  // claiming the folder reports it
    const bool has_checkpoint = request.out && fs::exists(*request.out / Checkpoint::kHead, ignored);
    if (has_checkpoint && !request.resume && !overwrite) {
        throw InputError(
            fmt::format("{}: it already holds a run; add --resume to go on with it, or --overwrite to replace it",
                        printable(request.out->string())));
    }
    const ArchiveFiles names = archive_files("");
    return OutputFolder::for_results(
        request.out, fs::path(request.config.name).stem().string(), [&](const std::string& name) {
            return !overwrite && !has_checkpoint &&
                   (name == names.json || name == names.csv || (request.wants_page && name == names.page));
        });
}

}  // namespace

RunFolder::RunFolder(RunRequest request, Means means)
    : request_(std::move(request)),
      means_(std::move(means)),
      folder_(claim_run_folder(request_, means_.overwrite)),
      gentle_(means_.stop) {
    files = archive_files(path());
}

void RunFolder::check(const RunRequest& request, bool overwrite) {
    std::error_code ignored;  // claiming the folder reports it
    if (request.out ? fs::exists(*request.out, ignored) : request.resume)
        static_cast<void>(claim_run_folder(request, overwrite));
}

SearchMemory RunFolder::remember_in(Checkpoint checkpoint) {
    checkpoint_.emplace(std::move(checkpoint));
    if (request_.resume) checkpoint_->resume();
    for (const fs::path& file : {files.json, files.csv, files.page, path() / Checkpoint::kHead}) remove_drafts(file);
    const auto recall = [this] {
        std::optional<PlayedBatch> batch = checkpoint_->recall();
        has_batches_ = has_batches_ || batch;
        return batch;
    };
    const auto keep = [this](const PlayedBatch& batch) {
        has_batches_ = true;
        checkpoint_->keep(batch);
    };
    return {.recall = recall, .keep = keep};
}

void RunFolder::salvage() {
    if (!has_batches_) return;
    checkpoint_->save();
    means_.watcher.note(fmt::format("The finished batches are saved. To go on from them, add: --out {} --resume",
                                    printable(shell_word(path().string()))));
}

bool RunFolder::store(const Roster& roster, const std::string& archive) {
    if (!roster.finished && roster.elites.empty() && fs::exists(files.json))
        throw Interrupted();  // an older archive beats none
    checkpoint_->save();
    const bool is_new = write_if_changed(files.json, archive);
    write_if_changed(files.csv, archive_csv(roster));
    return is_new;
}

bool RunFolder::takes_page() {
    const fs::path& page = files.page;
    if (request_.wants_page) {
        if (means_.overwrite || !fs::exists(fs::symlink_status(page)) || file_holds(page, kSearchMark)) return true;
        means_.watcher.warn(fmt::format(
            "{} is not this run's page, so it is left as it is; 'troupe report' with --out writes one elsewhere",
            printable(page.string())));
    }
    files.page.clear();
    return false;
}

}  // namespace troupe
