#include "playtest/level_folder.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <set>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "games/editors/maps.hpp"
#include "playtest/annotation.hpp"
#include "playtest/campaign.hpp"
#include "playtest/proofs.hpp"

namespace troupe::playtest {
namespace {

namespace fs = std::filesystem;

bool may_be_level(const fs::path& file) {
    constexpr std::array kOtherKinds{"~",       ".actions",       ".bak",           ".old",  ".orig", ".md",  ".json",
                                     ".csv",    ".tsv",           ".xml",           ".html", ".meta", ".png", ".svg",
                                     ".import", "thumbs.db",      "desktop.ini",    ".tsx",  ".tsj",  ".tx",  ".tj",
                                     ".world",  ".tiled-project", ".tiled-session", ".ldtkl"};
    const std::string name = boost::to_lower_copy(file.filename().string());
    return !name.starts_with('.') && !name.starts_with("readme") && !file.stem().string().ends_with(kAnnotated) &&
           std::ranges::none_of(kOtherKinds, [&](const char* kind) { return name.ends_with(kind); });
}

}  // namespace

std::vector<Source> levels_in(const fs::path& folder, std::span<const fs::path> others) {
    if (editors::is_map(folder) && !fs::is_directory(folder)) return read_levels(folder);
    const auto refuse = [&](const std::string& cause) {
        throw InputError(fmt::format("{}: {}", printable(folder.string()), cause));
    };
    const std::string too_many = fmt::format("it holds more than {} levels, which is the limit", kMostCampaignLevels);
    const auto is_earlier = [](const std::string& a, const std::string& b) {
        return strverscmp(a.c_str(), b.c_str()) < 0;
    };
    std::map<std::string, fs::path, decltype(is_earlier)> files;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
        std::error_code ignored;  // reading reports it
        const fs::path& file = entry.path();
        const auto is_it = [&](const fs::path& other) { return fs::equivalent(other, file, ignored); };
        if (entry.is_directory(ignored) || !may_be_level(file) || std::ranges::any_of(others, is_it)) continue;
        if (const auto [twin, is_new] = files.emplace(boost::to_lower_copy(file.stem().string()), file); !is_new) {
            const auto [one, other] = std::minmax({twin->second.filename().string(), file.filename().string()});
            refuse(fmt::format("{} and {} would be levels of the same name", in_quotes(one), in_quotes(other)));
        }
        if (files.size() > kMostCampaignLevels) refuse(too_many);
    }
    if (failure) refuse("cannot read it as a folder of levels: " + failure.message());
    if (files.empty()) refuse("it holds no level");

    std::vector<Source> levels;
    std::set<std::string> names;
    for (const auto& [name, file] : files) {
        for (Source& level : read_levels(file)) {
            if (!names.insert(boost::to_lower_copy(level_name(level))).second)
                refuse("two of its levels are called " + in_quotes(level_name(level)));
            levels.push_back(std::move(level));
        }
        if (levels.size() > kMostCampaignLevels) refuse(too_many);
    }
    return levels;
}

}  // namespace troupe::playtest
