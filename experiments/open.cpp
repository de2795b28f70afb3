#include "experiments/open.hpp"

#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/authors/result.hpp"
#include "experiments/authors/run_config.hpp"
#include "experiments/search/archive_file.hpp"
#include "games/remote/game_file.hpp"

namespace troupe {
namespace {

void refuse_choice(const std::filesystem::path& file, const authors::GameChoice& chosen) {
    if (!chosen.game && !chosen.level) return;
    throw InputError(printable(file.string()) + ": --game and --level are for files in the authors' formats");
}

}  // namespace

Source open_config(Source source, const authors::GameChoice& chosen, const Means& means) {
    if (!is_json(source)) return {source.name, compact(config_json(authors::read_run_config(source, chosen, means)))};
    refuse_choice(source.name, chosen);
    return source;
}

ResultFile open_result(const std::filesystem::path& path, const authors::GameChoice& chosen, const Means& means) {
    std::error_code ignored;  // reading reports it
    const std::filesystem::path file = std::filesystem::is_directory(path, ignored) ? archive_files(path).json : path;
    const JsonField root = JsonField::read(file, kMostArchiveBytes, kHeatMapsKey);
    if (authors::is_result(root)) {
        const std::string translation = authors::archive_of_result(root, chosen, means);
        return {file, JsonField::parse(file.string(), translation), translation};
    }
    const auto game = means.own_game && !chosen.level ? root.find("game") : std::nullopt;
    const auto text = game && !game->is_text() ? game->find("text") : std::nullopt;
    if (!text || !remote::is_game_file({"", text->text()})) refuse_choice(file, chosen);
    return {file, root};
}

}  // namespace troupe
