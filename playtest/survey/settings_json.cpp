#include "playtest/survey/settings_json.hpp"

#include "core/json/writer.hpp"

namespace troupe::explorer {

Settings read_settings(const JsonField& object) {
    constexpr std::size_t kMostWanted = 1000;
    object.allow_only({"view", "fov", "fan", "speed", "seconds", "wanted"});
    Settings settings;
    if (const auto view = object.find("view")) settings.view = view->real();
    if (const auto fov = object.find("fov")) settings.fan = settings.fov = fov->real();
    if (const auto fan = object.find("fan")) settings.fan = fan->real();
    if (const auto speed = object.find("speed")) settings.speed = speed->real();
    if (const auto seconds = object.find("seconds"))
        settings.seconds = static_cast<int>(seconds->whole(1, kMostSeconds));
    if (const auto wanted = object.find("wanted")) settings.wanted = wanted->texts(0, kMostWanted);
    return settings;
}

Json settings_json(const Settings& settings) {
    return {{"view", json_number(settings.view)}, {"fov", json_number(settings.fov)},
            {"fan", json_number(settings.fan)},   {"speed", json_number(settings.speed)},
            {"seconds", settings.seconds},        {"wanted", settings.wanted}};
}

}  // namespace troupe::explorer
