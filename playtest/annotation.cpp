#include "playtest/annotation.hpp"

#include <map>

#include "arena/maps.hpp"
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
    for (const auto& [copy, levels] : copies) {
        std::error_code ignored;
        if (!means.overwrite && std::filesystem::exists(copy, ignored) && !file_holds(copy, editors::kRemarksLayer))
            throw InputError(printable(copy.string()) + " is in the way; move it, or add --overwrite");
    }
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
        write_if_changed(written.emplace_back(copy), editors::with_remarks(levels, folder));
    }
    return written;
}

}  // namespace troupe::playtest
