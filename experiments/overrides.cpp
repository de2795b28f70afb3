#include "experiments/overrides.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <set>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe {
namespace {

constexpr std::uint64_t kMostSeeds = 1000;

std::optional<std::uint64_t> natural_number(const std::string& word) {
    std::uint64_t number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    return failure == std::errc{} && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// A config's keys are read in any letter case, so another spelling must not become a second key.
std::string spelling_in(const Json& object, const std::string& key) {
    for (const auto& member : object.items()) {
        if (same_letters(member.key(), key)) return member.key();
    }
    return key;
}

Json value_of(const std::string& text) {
    const bool is_json = text.starts_with('{') || text.starts_with('[') || text.starts_with('"') || Json::accept(text);
    return is_json ? JsonField::parse("the value", text).tree() : Json(text);
}

void apply_setting(Json& config, const std::string& setting) {
    const std::size_t equals = setting.find('=');
    std::vector<std::string> steps;
    boost::split(steps, boost::erase_all_copy(trimmed(setting.substr(0, equals)), "]"), boost::is_any_of(".["));
    if (equals == std::string::npos || std::ranges::count(steps, "") > 0 ||
        std::ssize(steps) > JsonField::kDeepestNesting)
        throw InputError("write a key and its value, as in search.budget=500");
    const Json value = value_of(trimmed(setting.substr(equals + 1)));

    Json* place = &config;
    for (const std::string& step : steps) {
        const bool removes = value.is_null() && &step == &steps.back();
        if (place->is_null()) *place = Json::object();
        if (place->is_object()) {
            if (removes) return static_cast<void>(place->erase(spelling_in(*place, step)));
            place = &(*place)[spelling_in(*place, step)];
            continue;
        }
        const std::optional<std::uint64_t> index = natural_number(step);
        if (!place->is_array())
            throw InputError(fmt::format("what would hold {} is {}; set the whole of that", in_quotes(step),
                                         printable(compact(*place))));
        if (!index || *index >= place->size())
            throw InputError(
                fmt::format("a list of {} has no item {}; they are numbered from 0", place->size(), in_quotes(step)));
        if (removes) return place->erase(*index);
        place = &(*place)[*index];
    }
    *place = value;
}

}  // namespace

Source with_settings(Source config, const std::vector<std::string>& settings) {
    if (settings.empty()) return config;
    Json json = JsonField::parse(config.name, config.text).tree();
    for (const std::string& setting : settings) {
        try {
            apply_setting(json, setting);
        } catch (const InputError& fault) {
            throw InputError(fmt::format("--set {}: {}", in_quotes(setting), fault.what()));
        }
    }
    config.text = compact(json);
    return config;
}

std::vector<Seed> parse_seeds(std::string_view list) {
    std::vector<Seed> seeds;
    for (const std::string& part : comma_parts(list)) {
        const std::size_t dots = part.find("..");
        const std::optional<Seed> first = natural_number(trimmed(part.substr(0, dots)));
        const std::optional<Seed> last =
            dots == std::string::npos ? first : natural_number(trimmed(part.substr(dots + 2)));
        if (!first || !last || *last < *first)
            throw InputError("--seeds: expected seeds and rising ranges, as in 1..5 or 1,4,10..12; got " +
                             in_quotes(part));
        if (*last - *first >= kMostSeeds - seeds.size())
            throw InputError(fmt::format("--seeds: the limit is {} seeds", kMostSeeds));
        for (Seed step = 0; step <= *last - *first; ++step) seeds.push_back(*first + step);
    }
    if (std::set(seeds.begin(), seeds.end()).size() < seeds.size()) throw InputError("--seeds: a seed is listed twice");
    return seeds;
}

}  // namespace troupe
