#include "playtest/annotation.hpp"

#include <map>

#include "arena/maps.hpp"
#include "core/digest.hpp"
#include "core/earlier_files.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "games/editors/maps.hpp"

namespace troupe::playtest {
namespace {

/// By the path of each copy: the places among the levels of those that it holds.
std::map<std::filesystem::path, std::vector<std::size_t>> copies_of(const Commission& commission,
                                                                    const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::vector<std::size_t>> copies;
    for (std::size_t place = 0; place < commission.levels.size(); ++place) {
        const auto& drawing = commission.levels[place].level.level.drawing;
        if (!drawing) continue;
        const std::filesystem::path& file = drawing->file;
        copies[folder / (file.stem().string() + kAnnotated + file.extension().string())].push_back(place);
    }
    return copies;
}

/// A copy is read with the names that its original is, so it needs the same file beside it.
std::optional<std::string> sprites_file_of(const Commission& commission) {
    for (const auto& versions : commission.levels) {
        const auto& drawing = versions.level.level.drawing;
        if (drawing && drawing->files->contains(editors::kSpritesFile))
            return drawing->files->at(editors::kSpritesFile);
    }
    return std::nullopt;
}

/// A hidden file holds the digest of what troupe wrote, so that a copy which its user has edited is not replaced.
std::filesystem::path seal_of(const std::filesystem::path& file) {
    return file.parent_path() / ('.' + file.filename().string() + ".digest");
}

void require_room(const std::filesystem::path& file) {
    constexpr std::size_t kMostBytes = 1'000'000'000;
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored) || file_equals(seal_of(file), digest(read_file(file, kMostBytes))))
        return;
    throw InputError(printable(file.string()) +
                     " is in the way, as troupe did not leave it so; move it, or add --overwrite");
}

void write_sealed(const std::filesystem::path& file, const std::string& text) {
    if (write_if_changed(file, text)) write_atomically(seal_of(file), digest(text));
}

std::vector<editors::Remark> remarks_of(const Playtest& playtest, const editors::Spelling& spelling) {
    const int width = playtest.level.scene.width;
    std::vector<editors::Remark> remarks;
    for (const Finding& finding : playtest.findings) {
        editors::Remark& remark = remarks.emplace_back(editors::Remark{finding.label(), finding.message});
        // One that is about the whole level goes in its corner.
        for (const Tile tile : finding.tiles.empty() ? std::vector<Tile>{0} : finding.tiles)
            remark.tiles.emplace_back(spelling.left + tile % width, spelling.top + tile / width);
    }
    return remarks;
}

}  // namespace

void check_annotation(const Commission& commission, const std::filesystem::path& folder, const Means& means) {
    const auto copies = copies_of(commission, folder);
    if (copies.empty()) throw InputError("--annotate: no level is a map of Tiled or LDtk");
    if (means.overwrite) return;
    for (const auto& [copy, levels] : copies) require_room(copy);
    const std::optional<std::string> sprites = sprites_file_of(commission);
    if (sprites && !file_equals(folder / editors::kSpritesFile, *sprites)) require_room(folder / editors::kSpritesFile);
}

std::vector<std::filesystem::path> annotate(const Commission& commission, const Campaign& campaign,
                                            const std::filesystem::path& folder, const Means& means) {
    const editors::Alphabet alphabet = alphabet_of(commission.levels[0].level.game, means.for_a_look());
    std::vector<std::filesystem::path> written;
    for (const auto& [copy, places] : copies_of(commission, folder)) {
        std::vector<editors::Remarks> levels;
        for (const std::size_t place : places) {
            const Source& level = commission.levels[place].level.level;
            levels.push_back({level.drawing.get(), remarks_of(campaign.levels[place].playtest,
                                                              editors::spell(*level.drawing, alphabet, level.name))});
        }
        write_sealed(written.emplace_back(copy), editors::with_remarks(levels, folder));
    }
    if (const auto sprites = sprites_file_of(commission)) write_sealed(folder / editors::kSpritesFile, *sprites);
    return written;
}

}  // namespace troupe::playtest
