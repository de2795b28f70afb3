#include "experiments/search/run_folder.hpp"

#include <fmt/core.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/interruption.hpp"
#include "core/names.hpp"

namespace troupe::detail {
namespace {

namespace fs = std::filesystem;

OutputFolder claim_run_folder(const RunFolder::Wish& wish, bool overwrite) {
    if (wish.resume && !wish.out) throw InputError("--resume needs --out, with the folder of the run");
    if (!wish.out) return OutputFolder::fresh(fs::absolute("runs"), wish.config.stem().string());

    std::error_code ignored;  // claiming the folder reports it
    const bool has_checkpoint = fs::exists(*wish.out / Checkpoint::kHead, ignored);
    if (has_checkpoint && !wish.resume && !overwrite) {
        throw InputError(
            fmt::format("{}: it already holds a run; add --resume to go on with it, or --overwrite to replace it",
                        printable(wish.out->string())));
    }
    const ArchiveFiles names = archive_files("");
    return {*wish.out, [&](const std::string& name) {
                return !overwrite && !has_checkpoint &&
                       (name == names.json || name == names.csv || (wish.has_page && name == names.page));
            }};
}

}  // namespace

RunFolder::RunFolder(const Wish& wish, const Means& means)
    : wish_(wish), means_(means), folder_(claim_run_folder(wish, means.overwrite)) {
    files = archive_files(path());
}

SearchMemory RunFolder::remember_in(Checkpoint checkpoint) {
    checkpoint_.emplace(std::move(checkpoint));
    if (wish_.resume) checkpoint_->resume();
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
    if (wish_.has_page) {
        if (means_.overwrite || !fs::exists(fs::symlink_status(page)) || file_holds(page, kSearchMark)) return true;
        means_.watcher.warn(fmt::format(
            "{} is not this run's page, so it is left as it is; 'troupe report' with --out writes one elsewhere",
            printable(page.string())));
    }
    files.page.clear();
    return false;
}

}  // namespace troupe::detail
