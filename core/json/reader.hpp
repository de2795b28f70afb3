#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/error.hpp"
#include "core/sparse.hpp"

namespace troupe {

/// What results are built of. Its members keep their order.
using Json = nlohmann::ordered_json;

inline constexpr std::uint64_t kAnyWhole = std::numeric_limits<std::uint64_t>::max();

/// A value in a JSON file, which knows where it stands. Every method that finds something else than it expects throws
/// an InputError that names the file, the key and what is allowed. Letter case in keys doesn't matter.
class JsonField {
public:
    static constexpr int kDeepestNesting = 32;

    /// The whole file. Refuses bad JSON, a key that an object has twice, and deeper nesting than kDeepestNesting.
    [[nodiscard]] static JsonField parse(const std::string& file, std::string_view text);
    /// The same, without ever holding the file's text. The lists in any list called `sparse_key` are held without their
    /// zeros, and only sparse_reals() reads them.
    [[nodiscard]] static JsonField read(const std::filesystem::path& file, std::size_t most_bytes,
                                        std::string_view sparse_key);

    /// The value itself, with the keys of its objects in the order of their bytes.
    [[nodiscard]] Json tree() const;

    /// The file and the key, as messages give them.
    [[nodiscard]] std::string place() const;
    [[noreturn]] void refuse(std::string_view problem) const;
    /// Does `work`, and puts this place before any InputError's message.
    auto blame(const auto& work) const {
        try {
            return work();
        } catch (const InputError& fault) {
            refuse(fault.what());
        }
    }

    /// Refuses an object that has any other key.
    void allow_only(const std::vector<std::string>& keys) const;
    [[nodiscard]] std::optional<JsonField> find(std::string_view key) const;
    /// Of an object, in the order of their bytes.
    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] JsonField at(std::string_view key) const;
    [[nodiscard]] std::vector<JsonField> items(std::size_t least, std::size_t most) const;

    [[nodiscard]] bool is_text() const;
    [[nodiscard]] bool is_number() const;
    [[nodiscard]] bool is_list() const;
    [[nodiscard]] bool is_null() const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::vector<std::string> texts(std::size_t least, std::size_t most) const;
    /// Where this text stands among `known`. `kind` says in a message what they are.
    [[nodiscard]] std::size_t one_of(std::string_view kind, std::span<const std::string> known) const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double real() const;
    [[nodiscard]] double real(double least, double most) const;
    [[nodiscard]] std::vector<double> reals(std::size_t count) const;
    [[nodiscard]] Sparse<double> sparse_reals(std::size_t count) const;
    /// 100.0 and 1e2 are whole numbers too.
    [[nodiscard]] std::uint64_t whole(std::uint64_t least, std::uint64_t most) const;

private:
    struct Document;

    JsonField(std::shared_ptr<const Document> document, const nlohmann::json& value, std::string path);

    [[nodiscard]] JsonField member(std::string_view key, const nlohmann::json& value) const;
    [[noreturn]] void expected(std::string_view what) const;
    void require_list(std::size_t least, std::size_t most) const;

    std::shared_ptr<const Document> document_;
    const nlohmann::json* value_;
    std::string path_;  ///< such as features[0].min; empty for the whole file
};

}  // namespace troupe
