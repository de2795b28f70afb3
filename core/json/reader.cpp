#include "core/json/reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/json/detail/tree.hpp"
#include "core/names.hpp"

namespace troupe {
namespace {

using nlohmann::json;

std::string describe(const json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return fmt::format("a list of {}", value.size());
    if (value.is_binary()) return fmt::format("a list of {}", value.get_binary().subtype());
    if (value.is_string()) return "the text " + in_quotes(value.get_ref<const std::string&>());
    return value.dump();
}

}  // namespace

struct JsonField::Document {
    std::string file;
    json root;
};

JsonField::JsonField(std::shared_ptr<const Document> document, const json& value, std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

JsonField JsonField::parse(const std::string& file, std::string_view text) {
    const auto all_at_once = [&text] { return std::exchange(text, {}); };
    const auto document = std::make_shared<const Document>(Document{file, detail::tree_of(file, all_at_once, "")});
    return {document, document->root, ""};
}

JsonField JsonField::read(const std::filesystem::path& file, std::size_t most_bytes, std::string_view sparse_key) {
    const auto document = std::make_shared<const Document>(
        Document{file.string(), detail::tree_of(file.string(), read_in_pieces(file, most_bytes), sparse_key)});
    return {document, document->root, ""};
}

Json JsonField::tree() const { return *value_; }

std::string JsonField::place() const { return printable(document_->file) + (path_.empty() ? "" : ": ") + path_; }

void JsonField::refuse(std::string_view problem) const { throw InputError(fmt::format("{}: {}", place(), problem)); }

void JsonField::allow_only(const std::vector<std::string>& keys) const {
    if (!value_->is_object()) expected(fmt::format("an object with the keys {}", fmt::join(keys, ", ")));
    for (const auto& entry : value_->items()) {
        if (path_.empty() && entry.key() == "$schema") continue;
        if (!find_name(entry.key(), keys)) refuse(unknown_name("key", entry.key(), keys));
    }
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
    if (!value_->is_object()) expected("an object");
    if (const auto exact = value_->find(key); exact != value_->end()) return member(key, *exact);
    for (const auto& entry : value_->items()) {
        if (boost::iequals(entry.key(), key)) return member(key, entry.value());
    }
    return std::nullopt;
}

std::vector<std::string> JsonField::keys() const {
    if (!value_->is_object()) expected("an object");
    std::vector<std::string> all;
    for (const auto& entry : value_->items()) all.push_back(entry.key());
    return all;
}

JsonField JsonField::at(std::string_view key) const {
    std::optional<JsonField> found = find(key);
    if (!found) refuse(fmt::format("the key {} is missing", in_quotes(key)));
    return std::move(*found);
}

std::vector<JsonField> JsonField::items(std::size_t least, std::size_t most) const {
    require_list(least, most);
    std::vector<JsonField> fields;
    for (const json& item : *value_) fields.push_back({document_, item, fmt::format("{}[{}]", path_, fields.size())});
    return fields;
}

bool JsonField::is_text() const { return value_->is_string(); }

bool JsonField::is_list() const { return value_->is_array(); }

bool JsonField::is_null() const { return value_->is_null(); }

bool JsonField::is_number() const { return value_->is_number(); }

std::string JsonField::text() const {
    if (!is_text()) expected("a text in double quotes");
    return value_->get<std::string>();
}

std::vector<std::string> JsonField::texts(std::size_t least, std::size_t most) const {
    std::vector<std::string> all;
    for (const JsonField& item : items(least, most)) all.push_back(item.text());
    return all;
}

std::size_t JsonField::one_of(std::string_view kind, std::span<const std::string> known) const {
    if (!is_text()) expected(printable(fmt::format("one of {}", fmt::join(known, ", "))));
    const std::optional<std::size_t> place = find_name(text(), known);
    if (!place) refuse(unknown_name(kind, text(), known));
    return *place;
}

bool JsonField::flag() const {
    if (!value_->is_boolean()) expected("true or false");
    return value_->get<bool>();
}

double JsonField::real() const {
    if (!is_number()) expected("a number");
    return value_->get<double>();
}

double JsonField::real(double least, double most) const {
    const double value = real();
    if (value < least || value > most)
        refuse(fmt::format("expected a number from {} to {}, got {}", least, most, value));
    return value;
}

std::vector<double> JsonField::reals(std::size_t count) const {
    require_list(count, count);
    if (!std::all_of(value_->begin(), value_->end(), [](const json& item) { return item.is_number(); })) {
        refuse("expected only numbers in the list");
    }
    return value_->get<std::vector<double>>();
}

Sparse<double> JsonField::sparse_reals(std::size_t count) const {
    if (!value_->is_binary()) return reals(count);
    Sparse<double> numbers = detail::numbers_in(*value_);
    if (numbers.size() != count) expected(fmt::format("a list of {}", count));
    return numbers;
}

std::uint64_t JsonField::whole(std::uint64_t least, std::uint64_t most) const {
    constexpr double kFirstInexact = 0x1p53;
    const auto is_exact = [](double value) {
        return value >= 0 && value < kFirstInexact && value == std::floor(value);
    };
    if (value_->is_number_unsigned() || (is_number() && is_exact(real()))) {
        const auto value = value_->get<std::uint64_t>();
        if (value >= least && value <= most) return value;
    }
    expected(fmt::format("a whole number from {} to {}", least, most));
}

JsonField JsonField::member(std::string_view key, const json& value) const {
    return {document_, value, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", printable(key))};
}

void JsonField::expected(std::string_view what) const {
    refuse(fmt::format("expected {}, got {}", what, describe(*value_)));
}

void JsonField::require_list(std::size_t least, std::size_t most) const {
    if (value_->is_array() && value_->size() >= least && value_->size() <= most) return;
    expected(least == most ? fmt::format("a list of {}", least) : fmt::format("a list of {} to {} items", least, most));
}

}  // namespace troupe
