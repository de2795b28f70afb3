#include "tests/games/corpus.hpp"

#include <set>

#include "tests/games/text/sample.hpp"

namespace troupe::vgdl::test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("every published game and level loads, and loses no rule that GVGAI has") {
    const auto games = corpus_folder();
    if (!games) return;

    std::set<std::string> loaded;
    std::set<std::string> with_lost_rules;
    for (const fs::path& level : fs::recursive_directory_iterator(*games)) {
        const std::string path = level.string();
        const std::size_t suffix = path.rfind("_lvl");
        if (suffix == std::string::npos) continue;
        CAPTURE(path);
        const fs::path game = path.substr(0, suffix) + ".txt";
        Sample sample(read_source(game).text);
        CHECK_NOTHROW(static_cast<void>(sample.level(read_source(level).text)));
        if (sample.said() == Contains("the rule is left out")) with_lost_rules.insert(game.stem().string());
        loaded.insert(game.string());
    }
    CHECK(loaded.size() == 134);
    CHECK(with_lost_rules == std::set<std::string>{"invest"});  // it names an effect that does not exist
}

}  // namespace
}  // namespace troupe::vgdl::test
