#include "core/workers/command.hpp"

namespace troupe::workers {

std::vector<std::string> read_words(const JsonField& list) {
    constexpr std::size_t kMostArguments = 1000;
    if (list.is_text()) {
        list.refuse(R"(no shell reads it, so write a list with an item for each argument: ["python3", "game.py"])");
    }
    std::vector<std::string> words;
    for (const JsonField& word : list.items(1, kMostArguments)) {
        if (words.emplace_back(word.text()).find('\0') != std::string::npos) word.refuse("it holds a zero byte");
    }
    if (words[0].empty()) list.refuse("the program's name is empty");
    return words;
}

Patience read_patience(const JsonField& root) {
    constexpr double kShortestTimeout = 0.01, kLongestTimeout = 1'000'000;
    constexpr std::uint64_t kMostRestarts = 100;
    Patience patience;
    if (const auto seconds = root.find("timeout")) patience.timeout = seconds->real(kShortestTimeout, kLongestTimeout);
    const auto at_start = root.find("start_timeout");
    patience.start_timeout = at_start ? at_start->real(kShortestTimeout, kLongestTimeout) : 2 * patience.timeout;
    if (const auto restarts = root.find("restarts")) patience.restarts = restarts->whole(0, kMostRestarts);
    return patience;
}

}  // namespace troupe::workers
