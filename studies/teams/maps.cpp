#include "studies/teams/maps.hpp"

#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/authors/names.hpp"

namespace troupe::teams_study {
namespace {

struct Range {
    std::string feature;
    double max = 0;  ///< from 0
    std::int64_t bucket = 0;
};

struct PaperGame {
    std::string name;
    int level = 0;
    int thinking = 0;  ///< the iterations that stand for the authors' 40 ms a decision
    std::vector<Range> ranges;
};

struct Pairing {
    char letter = 0;
    std::string x;
    std::string y;
    std::size_t team_size = 0;
};

struct Block {
    std::string name;
    PaperGame game;
    std::ptrdiff_t behaviours = 0;  ///< the first so many
    std::uint64_t iterations = 0;   ///< as reached: Z5 and D5 ran out of cluster time before the planned 250
    std::vector<Pairing> maps;
};

/// The configurations and team sizes that Guerrero-Romero and Perez-Liebana published.
std::vector<Block> published_blocks() {
    const PaperGame butterflies{"butterflies",
                                0,
                                55,
                                {{"exploration", 100, 10},
                                 {"score", 70, 10},
                                 {"wins", 100, 10},
                                 {"curiosity", 400, 20},
                                 {"collisions", 1000, 50}}};
    const PaperGame zelda{"zelda",
                          1,
                          30,
                          {{"exploration", 100, 5},
                           {"score", 14, 1},
                           {"curiosity", 200, 10},
                           {"interactions", 2000, 100},
                           {"kills", 6, 1}}};
    const PaperGame digdug{"digdug",
                           0,
                           27,
                           {{"exploration", 100, 5},
                            {"score", 50, 5},
                            {"curiosity", 450, 25},
                            {"interactions", 1000, 50},
                            {"kills", 27, 3},
                            {"items", 27, 3}}};
    return {
        {"B2",
         butterflies,
         2,
         200,
         {{'a', "exploration", "score", 15},
          {'b', "wins", "score", 18},
          {'c', "wins", "exploration", 24},
          {'d', "exploration", "curiosity", 12},
          {'e', "exploration", "collisions", 10},
          {'f', "curiosity", "score", 4},
          {'g', "curiosity", "collisions", 7},
          {'h', "collisions", "score", 5}}},
        {"B3",
         butterflies,
         3,
         200,
         {{'a', "exploration", "score", 20},
          {'b', "wins", "score", 16},
          {'c', "wins", "exploration", 37},
          {'d', "exploration", "curiosity", 24},
          {'e', "exploration", "collisions", 49},
          {'f', "curiosity", "score", 16},
          {'g', "curiosity", "collisions", 32},
          {'h', "collisions", "score", 33}}},
        {"Z5",
         zelda,
         5,
         125,
         {{'a', "exploration", "score", 42},
          {'b', "exploration", "curiosity", 36},
          {'c', "exploration", "interactions", 44},
          {'d', "exploration", "kills", 26},
          {'f', "curiosity", "score", 34},
          {'g', "interactions", "score", 36},
          {'h', "interactions", "kills", 35}}},
        {"D5",
         digdug,
         5,
         100,
         {{'a', "exploration", "score", 19},
          {'b', "exploration", "curiosity", 13},
          {'c', "exploration", "interactions", 14},
          {'d', "exploration", "kills", 22},
          {'e', "exploration", "items", 13},
          {'f', "curiosity", "score", 26},
          {'g', "interactions", "score", 21},
          {'h', "interactions", "kills", 19},
          {'i', "interactions", "items", 10},
          {'j', "kills", "items", 18}}},
    };
}

Map map_of(const Block& block, const Pairing& pairing) {
    const auto axis = [&](const std::string& feature) {
        const Range& range = *std::ranges::find(block.game.ranges, feature, &Range::feature);
        return Feature{.name = feature, .min = 0, .max = range.max, .bucket = range.bucket};
    };
    TeamConfig config;
    config.game = block.game.name;
    config.levels = {std::to_string(block.game.level)};
    config.agent.iterations = block.game.thinking;
    config.behaviours.assign(authors::kBehaviours.begin(), authors::kBehaviours.begin() + block.behaviours);
    config.features = {axis(pairing.x), axis(pairing.y)};
    config.search = {.algorithm = kMapElites, .random = 10, .iterations = block.iterations};
    return {.block = block.name,
            .name = block.name + pairing.letter,
            .config = config,
            .published_size = pairing.team_size};
}

}  // namespace

std::vector<Map> choose_maps(std::span<const std::string> names) {
    std::vector<Map> maps;
    std::vector<std::string> known;
    for (const Block& block : published_blocks()) {
        known.push_back(block.name);
        for (const Pairing& pairing : block.maps) known.push_back(maps.emplace_back(map_of(block, pairing)).name);
    }
    if (names.empty()) return maps;

    std::set<std::string> chosen;
    for (const std::string& name : names) {
        const auto place = find_name(name, known);
        if (!place) throw InputError(unknown_name("map", name, known));
        chosen.insert(known[*place]);
    }
    std::erase_if(maps, [&](const Map& map) { return !chosen.contains(map.name) && !chosen.contains(map.block); });
    return maps;
}

}  // namespace troupe::teams_study
