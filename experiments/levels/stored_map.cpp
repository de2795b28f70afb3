#include "experiments/levels/stored_map.hpp"

#include "core/json/writer.hpp"
#include "experiments/levels/collection.hpp"
#include "games/editors/maps.hpp"

namespace troupe::levels {

Json map_json(const editors::Drawing& map) {
    Json json = {{"file", map.file.filename().string()}, {"level", map.part}};
    for (const auto& [path, text] : *map.files) json["files"].push_back(source_json({path, text}));
    return json;
}

editors::Drawing stored_map(const JsonField& field) {
    constexpr std::size_t kMostFiles = 100'000;
    editors::Files files;
    for (const JsonField& file : field.at("files").items(1, kMostFiles)) {
        Source source = stored_source(file);
        files[source.name] = std::move(source.text);
    }
    const std::filesystem::path name = std::filesystem::path(field.at("file").text()).filename();
    if (!editors::is_map(name)) field.at("file").refuse("it is no map's name");
    return field.blame([&] { return editors::read_maps(name, field.at("level").text(), &files).at(0); });
}

}  // namespace troupe::levels
