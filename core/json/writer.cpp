#include "core/json/writer.hpp"

#include <cmath>

namespace troupe {

Json json_number(double value) {
    const bool is_whole = value == std::floor(value) && std::abs(value) <= 1e15;
    return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string laid_out(const Json& object) {
    std::string text;
    for (const auto& member : object.items()) {
        text += (text.empty() ? "{\n  " : ",\n  ") + compact(member.key()) + ": ";
        const Json& value = member.value();
        if (value.is_array() && !value.empty() && value.front().is_object()) {
            for (const Json& item : value) text += (&item == &value.front() ? "[\n    " : ",\n    ") + compact(item);
            text += "\n  ]";
        } else {
            text += compact(value);
        }
    }
    return text + "\n}\n";
}

Json stats_json(std::span<const std::string> names, std::span<const Summary> summaries, std::uint64_t games) {
    Json json = Json::object();
    for (std::size_t i = 0; i < summaries.size(); ++i) {
        const auto& [mean, sd, min, max] = summaries[i];
        json[names[i]] = {
            {"mean", mean}, {"se", summaries[i].standard_error(games)}, {"sd", sd}, {"min", min}, {"max", max}};
    }
    return json;
}

}  // namespace troupe
