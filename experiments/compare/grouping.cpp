#include "experiments/compare/grouping.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "core/digest.hpp"
#include "core/json/writer.hpp"

namespace troupe::compare {
namespace {

constexpr const char* kAlgorithmKey = "search.algorithm";
/// Two runs may name one file, and have been made before and after an edit.
constexpr const char* kInputsKey = "files";
constexpr std::array kInputMembers{"game", "levels", "world", "generator", "judge", "mask", "sample"};

void add_terms(Terms& terms, const std::string& key, const Json& value) {
    if (!value.is_object()) {
        terms[key] = value.is_string() ? value.get<std::string>() : compact(value);
        return;
    }
    for (const auto& member : value.items())
        add_terms(terms, key + (key.empty() ? "" : ".") + member.key(), member.value());
}

/// As in "exploration kills(max 6, min 0)".
std::string features_text(const Json& features) {
    std::string text;
    for (Json feature : features) {
        text += (text.empty() ? "" : " ") + (feature.is_object() ? feature.value("name", "") : compact(feature));
        if (!feature.is_object()) continue;
        feature.erase("name");
        std::string cells;
        for (const auto& member : feature.items())
            cells += fmt::format("{}{} {}", cells.empty() ? "(" : ", ", member.key(), compact(member.value()));
        text += cells + (cells.empty() ? "" : ")");
    }
    return text;
}

std::string term(const Terms& terms, const std::string& key) {
    const auto found = terms.find(key);
    return found == terms.end() ? "" : found->second;
}

}  // namespace

Terms terms_of(const JsonField& archive, const std::optional<JsonField>& posed) {
    Json config = archive.at("config").tree();
    config["features"] = features_text(posed.value_or(archive.at("config")).at("features").tree());
    config.erase("first_features");
    if (config.contains("fitness")) {
        Json& first = config["fitness"].is_array() ? config["fitness"][0] : config["fitness"];
        if (first.is_object()) first.erase("worst");
    }
    config.erase("seed");

    Terms terms;
    add_terms(terms, "", config);
    std::string inputs;
    for (const char* member : kInputMembers) {
        if (const auto field = archive.find(member)) inputs += compact(field->tree());
    }
    constexpr std::size_t kDigitsShown = 8;
    terms[kInputsKey] = digest(inputs).substr(0, kDigitsShown);
    return terms;
}

std::vector<std::string> labels_of(std::span<const Terms> groups) {
    // The algorithm comes first, and a later key is named only if it tells some groups apart that are still alike.
    std::set<std::string> others;
    for (const Terms& terms : groups) {
        for (const auto& [key, value] : terms) others.insert(key);
    }
    others.erase(kInputsKey);
    std::vector<std::string> keys(others.begin(), others.end());
    keys.emplace_back(kInputsKey);

    std::vector<std::string> labels;
    for (const Terms& terms : groups) labels.push_back(term(terms, kAlgorithmKey));
    for (const std::string& key : keys) {
        const std::vector<std::string> before = labels;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            const std::string own = term(groups[i], key);
            bool differs = false;
            for (std::size_t j = 0; j < groups.size(); ++j) {
                // What sets the task is always named, so that no difference in it passes for the algorithm's.
                const bool counts = before[j] == before[i] || key == "search.budget" ||
                                    (!key.starts_with("search.") && key != kInputsKey);
                differs = differs || (counts && term(groups[j], key) != own);
            }
            if (differs && !own.empty()) labels[i] += fmt::format(", {}={}", key, own);
        }
    }
    return labels;
}

}  // namespace troupe::compare
