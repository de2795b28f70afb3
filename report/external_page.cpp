#include "report/external_page.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include "experiments/search/archive_file.hpp"
#include "report/html.hpp"
#include "report/roster_json.hpp"

namespace troupe::report {

std::string external_mark(const external::Config& config) {
    const boost::uuids::name_generator_sha1 hash(boost::uuids::ns::oid());
    return std::string(kSearchMark) + to_string(hash(detail::compact(config_json(config))));
}

std::string external_html(const external::Config& config, const Roster& roster) {
    detail::Json page = roster_json("troupe-external-page", external_mark(config), roster, config.search, config.seed);
    page["name"] = roster.subject;
    page["fitness_statistic"] = roster.fitness;
    page["genes"] = config_json(config).at("genes");
    return page_html("Elites of " + roster.subject, detail::compact(page));
}

}  // namespace troupe::report
