#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/json/reader.hpp"

/// Users' programs that answer troupe's requests, one line of JSON for another.
namespace troupe::workers {

/// How much is borne of a worker. It changes no result.
struct Patience {
    double timeout = 60;         ///< seconds
    double start_timeout = 120;  ///< for a worker's first answer
    std::uint64_t restarts = 3;  ///< for one request
};

enum class Channel { streams, socket };

struct Command {
    std::vector<std::string> words;
    std::filesystem::path folder;  ///< where it runs
    Patience patience;
    Channel channel = Channel::streams;
    std::size_t answer_megabytes = 1;  ///< at most
};

/// Both throw InputError. The second reads the keys `timeout`, `start_timeout` and `restarts` of an object.
[[nodiscard]] std::vector<std::string> read_words(const JsonField& list);
[[nodiscard]] Patience read_patience(const JsonField& root);

}  // namespace troupe::workers
