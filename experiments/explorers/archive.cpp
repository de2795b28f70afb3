#include "experiments/explorers/archive.hpp"

#include "core/names.hpp"
#include "experiments/explorers/layout_json.hpp"
#include "experiments/search/archive_file.hpp"

namespace troupe::explorer {

Expedition read_expedition(const troupe::detail::JsonField& root) {
    troupe::detail::check_archive_format(root);
    if (const std::string kind = root.at("config").at("kind").text(); kind != "explorers") {
        root.refuse("it is an archive of the kind " + in_quotes(kind) + ", and holds no explorers");
    }
    Expedition found{read_config(root.at("config")), read_layout(root.at("world")), troupe::detail::read_roster(root)};
    if (found.roster.genes != found.config.metrics) root.at("genes").refuse("they are not the config's metrics");
    return found;
}

Expedition open_expedition(const std::filesystem::path& path) {
    return read_expedition(troupe::detail::read_archive_json(path));
}

}  // namespace troupe::explorer
