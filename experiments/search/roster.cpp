#include "experiments/search/roster.hpp"

#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {

std::size_t place_of(std::string_view kind, std::string_view name, const std::vector<std::string>& known) {
    const std::optional<std::size_t> place = find_name(name, known);
    if (!place) throw InputError(unknown_name(kind, name, known));
    return *place;
}

std::string fitness_phrase(const Roster& roster) {
    return roster.fitness + (roster.minimise ? "; fewer is fitter" : "; more is fitter");
}

}  // namespace troupe
