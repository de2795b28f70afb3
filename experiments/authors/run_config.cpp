#include "experiments/authors/run_config.hpp"

#include <charconv>
#include <map>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/authors/names.hpp"
#include "experiments/authors/properties.hpp"

namespace troupe::authors {
namespace {

namespace fs = std::filesystem;

const std::string kCriteriaKey = "perfomanceCriteria";  // spelt so in their program
const std::vector<std::string> kKeys = {"experimentId",
                                        "gameName",
                                        "level",
                                        "agentName",
                                        "nGameRuns",
                                        "withVisuals",
                                        "saveActionFile",
                                        kCriteriaKey,
                                        "featureX",
                                        "featureY",
                                        "nRandomInitialisations",
                                        "nAlgorithmIterations"};
const std::vector<std::string> kFlags = {"false", "true"};

/// A config's values by key. Whatever is wrong with one is an InputError that names its line.
class Settings {
public:
    explicit Settings(const Source& source) : file_(printable(source.name)) {
        for (const Property& property : read_properties(source.text)) {
            const bool spelt_right = boost::iequals(property.key, "performanceCriteria");
            const auto key = find_name(spelt_right ? kCriteriaKey : property.key, kKeys);
            if (!key)
                throw InputError(
                    fmt::format("{}:{}: {}", file_, property.line, unknown_name("key", property.key, kKeys)));
            const Property& first = properties_.try_emplace(kKeys[*key], property).first->second;
            if (boost::iequals(first.value, property.value)) continue;
            refuse(kKeys[*key], fmt::format("line {} gives it another value; keep one", property.line));
        }
    }

    [[nodiscard]] bool has(const std::string& key) const { return properties_.contains(key); }

    [[nodiscard]] const std::string& text(const std::string& key) const { return at(key).value; }

    [[nodiscard]] std::size_t one_of(const std::string& key, const std::vector<std::string>& known) const {
        const std::optional<std::size_t> place = find_name(text(key), known);
        if (!place) refuse(key, unknown_name("value", text(key), known));
        return *place;
    }

    [[nodiscard]] std::uint64_t whole(const std::string& key, std::uint64_t least, std::uint64_t most) const {
        const std::string& digits = text(key);
        std::uint64_t value = 0;
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (failure != std::errc{} || end != digits.data() + digits.size() || value < least || value > most) {
            refuse(key, fmt::format("expected a whole number from {} to {}, got {}", least, most, in_quotes(digits)));
        }
        return value;
    }

    [[nodiscard]] std::string place(const std::string& key) const {
        return fmt::format("{}:{}: {}", file_, at(key).line, key);
    }

    [[noreturn]] void refuse(const std::string& key, std::string_view problem) const {
        throw InputError(fmt::format("{}: {}", place(key), problem));
    }

private:
    [[nodiscard]] const Property& at(const std::string& key) const {
        if (!has(key)) throw InputError(fmt::format("{}: the key {} is missing", file_, in_quotes(key)));
        return properties_.at(key);
    }

    std::string file_;
    std::map<std::string, Property> properties_;
};

TeamConfig read_search(const Settings& settings) {
    TeamConfig config;
    config.search.algorithm = kMapElites;
    if (settings.has("agentName")) config.agent.type = static_cast<AgentKind>(settings.one_of("agentName", kAgents));
    if (settings.has("nGameRuns")) config.games = settings.whole("nGameRuns", 1, kMostGames);
    if (settings.has(kCriteriaKey)) config.fitness = {settings.one_of(kCriteriaKey, kCriteria) == 0 ? kFast : kSlow};
    for (const char* key : {"featureX", "featureY"}) {
        config.features.push_back({.name = std::string(feature_statistic(settings.one_of(key, feature_names())).ours)});
    }
    if (config.features[0] == config.features[1]) settings.refuse("featureY", "it is the same as featureX");
    if (settings.has("nRandomInitialisations"))
        config.search.random = settings.whole("nRandomInitialisations", 0, kMostCandidates);
    if (settings.has("nAlgorithmIterations"))
        config.search.iterations = settings.whole("nAlgorithmIterations", 0, kMostCandidates);
    return config;
}

/// A path from the working directory, as the config in `file` would have to say it.
std::string seen_from(const fs::path& file, const std::string& path) {
    const fs::path relative = fs::proximate(fs::absolute(path), fs::absolute(file).parent_path());
    const bool looks_built_in = !relative.has_parent_path() && !relative.has_extension();
    return (looks_built_in ? "." / relative : relative).string();
}

}  // namespace

TeamConfig read_run_config(const Source& source, const GameChoice& chosen, const Means& means) {
    const Settings settings(source);
    const NamedLevels named{.game_place = settings.place("gameName"),
                            .level_place = settings.place("level"),
                            .game = settings.text("gameName"),
                            .first = settings.whole("level", 0, kLastLevel)};
    TeamConfig config = read_search(settings);
    for (const char* key : {"withVisuals", "saveActionFile"}) {
        if (!settings.has(key) || settings.one_of(key, kFlags) == 0) continue;
        means.watcher.warn(settings.place(key) + ": ignored, as a search neither shows nor records its games");
    }

    const auto [game, levels] = find_levels(named, chosen, means);
    const bool numbered = is_builtin(game) && levels[0].find_first_not_of("0123456789") == std::string::npos;
    config.game = is_builtin(game) ? game : seen_from(source.name, game);
    config.levels = {numbered ? levels[0] : seen_from(source.name, levels[0])};
    return config;
}

}  // namespace troupe::authors
