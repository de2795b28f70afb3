#include "experiments/search/run_folder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/names.hpp"
#include "core/stop.hpp"
#include "core/text.hpp"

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
    const auto must_keep = [&](const std::string& name) {
        if (overwrite) return false;
        // Beside a checkpoint, a table or a page that is not the run's is left alone when the time comes.
        if (has_checkpoint) return name == names.json && !file_opens_with(*request.out / name, kArchiveFormat);
        return name == names.json || name == names.csv || name == Checkpoint::kHead || name == Checkpoint::kLog ||
               (request.wants_page && name == names.page);
    };
    return OutputFolder::for_results(request.out, fs::path(request.config.name).stem().string(), must_keep);
}

/// Then the file holds nothing that the table does not. New columns are only ever added at the end.
bool has_first_columns_of(const std::string& table, const fs::path& file) {
    const std::string text = read_file(file, table.size());
    return text.ends_with('\n') && text.find('\r') == std::string::npos && text.find(",index") != std::string::npos &&
           std::ranges::equal(split_lines(table), split_lines(text), [](std::string_view whole, std::string_view part) {
               return whole.starts_with(part) && (whole.size() == part.size() || whole[part.size()] == ',');
           });
}

}  // namespace

std::unique_ptr<Experiment> experiment_for(const Kind& kind, const JsonField& config, const RunRequest& request,
                                           const Means& means) {
    const fs::path folder = fs::path(request.config.name).parent_path();
    if (request.resume && request.out && kind.from_checkpoint != nullptr) {
        if (const std::optional<JsonField> earlier = Checkpoint::config_in(*request.out))
            return kind.from_checkpoint(config, folder, request.seed, *earlier, means);
    }
    return kind.from_config(config, folder, request.seed, means);
}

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
        has_batches_ = has_played_ = true;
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

std::optional<Roster> RunFolder::earlier_team(const Roster& roster, const Kind& kind) const try {
    if (!has_batches_ || has_played_ || !roster.finished) return std::nullopt;
    Roster stored = kind.read(JsonField::read(files.json, kMostArchiveBytes, kHeatMapsKey));
    const auto is_alike = [](const Elite& one, const Elite& other) {
        return one.id == other.id && one.cell == other.cell;
    };
    if (!stored.finished || stored.games_played != roster.games_played ||
        std::ranges::equal(stored.elites, roster.elites, is_alike))
        return std::nullopt;
    return stored;
} catch (const InputError&) {
    return std::nullopt;  // there is none to keep
}

bool RunFolder::store(const Roster& roster, const Pieces& archive, const Kind& kind) {
    if (!roster.finished && roster.elites.empty() && fs::exists(files.json))
        throw Interrupted();  // an older archive beats none
    checkpoint_->save();
    const std::string table = archive_csv(roster);
    const bool has_table = file_equals(files.csv, table);
    const bool is_new = !file_consists_of(files.json, archive);
    const bool writes_table = !has_table && may_replace_table(kind);
    if (writes_table) fs::remove(files.csv);  // beside the new archive, the old table would pass for the user's
    if (is_new) write_atomically(files.json, archive);
    if (writes_table) write_atomically(files.csv, table);
    if (!has_table && !writes_table) {
        means_.watcher.warn(fmt::format(
            "{} is not as this run wrote it, so it is left as it is; for the run's table, move it and resume again",
            printable(std::exchange(files.csv, {}).string())));
    }
    return is_new;
}

bool RunFolder::may_replace_table(const Kind& kind) const try {
    return means_.overwrite || !fs::exists(fs::symlink_status(files.csv)) ||
           has_first_columns_of(archive_csv(kind.read(JsonField::read(files.json, kMostArchiveBytes, kHeatMapsKey))),
                                files.csv);
} catch (const InputError&) {
    return false;  // without its archive, nothing shows whose it is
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
