#include "experiments/levels/automata/space.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "arena/maps.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "experiments/levels/collection.hpp"
#include "experiments/levels/mapping.hpp"
#include "experiments/levels/referee.hpp"
#include "experiments/levels/stored_map.hpp"
#include "experiments/search/plan_json.hpp"
#include "games/generators/evolved.hpp"

namespace troupe::levels::automata {
namespace {

using generators::kAutomataGenes;

constexpr std::uint64_t kNarrowest = 8, kWidest = 256, kMostEnemies = 100;
constexpr int kEnemiesDistance = 5;  ///< from the start; the recipe's own is for larger maps
constexpr std::uint32_t kSeeds = 1'000'000;
constexpr std::size_t kRandomStarts = 32, kSampleCaverns = 4;

/// A genome is the automaton's genes, and then the seed of its cells, its start and its goals.
class AutomataSpace final : public LevelSpace {
public:
    /// `sources` are named as the config names them.
    AutomataSpace(GameSources sources, LoadedGame game, Judge judge, const Settings& settings, const Means& means)
        : sources_(std::move(sources)), game_(std::move(game)), referee_(std::move(judge), game_, settings) {
        const JsonField shape = settings.config.at("automata");
        shape.allow_only({"width", "height", "enemies"});
        const auto side = [&](const char* key, int own) {
            const std::optional<JsonField> field = shape.find(key);
            return static_cast<int>(field ? field->whole(kNarrowest, kWidest)
                                          : std::clamp<std::uint64_t>(own, kNarrowest, kWidest));
        };
        width_ = side("width", game_.info.width);
        height_ = side("height", game_.info.height);
        if (const auto enemies = shape.find("enemies")) enemies_ = static_cast<int>(enemies->whole(0, kMostEnemies));
        const std::optional<JsonField> mapping = settings.config.find("mapping");
        mapping_ = mapping ? read_mapping(*mapping, game_) : settings.config.blame([&] { return mapping_for(game_); });
        std::vector<TypeId> placed;
        for (const Legend::Letter& letter : game_.legend(std::span(&game_.sources.level, 1)).letters) {
            const auto uses_it = [&](const auto& entry) { return entry.second.find(letter.text) != std::string::npos; };
            if (std::ranges::any_of(mapping_, uses_it))
                placed.insert(placed.end(), letter.types.begin(), letter.types.end());
        }
        settings.config.blame(
            [&] { referee_.require_placed(game_, placed, "give its character a tile in 'mapping'"); });
        if (!settings.earlier) shape.blame([&] { calibrate(means.stop); });
    }

    [[nodiscard]] Outline outline() const override {
        Outline outline =
            referee_.outline({{"density", 0, 80, {}, 10}, {"cavern", 0, 2.0 * (width_ + height_), {}, 10}});
        outline.subject = sources_.game.name + ", from evolved automata";
        outline.genes = generators::automata_gene_names();
        outline.genes.emplace_back("seed");
        outline.advice = "try another 'mapping', fewer 'enemies', less in 'must_touch', or a larger budget or 'effort'";
        return outline;
    }

    [[nodiscard]] std::vector<Genome> starts(Seed streams, const Means& means) const override {
        means.watcher.note("The tiles are mapped as " + mapping_text(mapping_, game_));
        Random random(streams);
        std::vector<Genome> genomes(kRandomStarts);
        for (Genome& genome : genomes) genome = drawn(random);
        return genomes;
    }

    /// Many a gene decides no cell, so several change at once. A crossover with a random rule is the long jump.
    [[nodiscard]] Genome mutated(Genome genome, Random& random) const override {
        constexpr std::uint32_t kMostPoints = 6;
        double seed = genome.back();
        genome.pop_back();
        switch (random.below(5)) {
            case 0: seed = random.below(kSeeds); break;
            case 1: {
                const Genome mate = generators::random_automata_genes(random);
                genome = generators::crossed_over(genome, mate, random).first;
                break;
            }
            default:
                for (std::uint32_t left = 1 + random.below(kMostPoints); left > 0; --left)
                    genome = generators::point_mutated(genome, random);
        }
        genome.push_back(seed);
        return genome;
    }

    [[nodiscard]] Trial try_out(const Genome& genome, Seed streams, bool retest) const override {
        std::optional<generators::TileMap> map;
        std::optional<LoadedGame> level;
        try {
            map = map_of(genome);
            level = loaded(*map);
        } catch (const InputError&) {  // it has no room for the enemies, or the rules break on it
            return referee_.try_out({.statistics = {0, 0}}, streams, retest);
        }
        const double cavern =
            generators::measure_cavern(generators::cavern_of(recipe_of(genome), seed_of(genome)), rule_of(genome))
                .fitness();
        const int inside = (width_ - 2) * (height_ - 2);
        const auto blocked = std::ranges::count_if(map->codes, generators::blocks) - (width_ * height_ - inside);
        const double rounded = std::round(100 * cavern) / 100;  // so that no platform's logarithm shows
        return referee_.try_out({.level = std::move(level),
                                 .demerit = 1 / (2 + rounded),
                                 .statistics = {100 * static_cast<double>(blocked) / inside, rounded}},
                                streams, retest);
    }

    [[nodiscard]] std::string text(const Genome& genome) const override {
        return mapped_level(map_of(genome), mapping_);
    }
    [[nodiscard]] std::string proof(const Genome& genome, Seed streams, const Recording& win) const override {
        return referee_.proof(loaded(map_of(genome)), streams, win);
    }
    [[nodiscard]] Genome shown(const Genome& genome) const override { return genome; }
    [[nodiscard]] Genome genome_of(const Genome& shown, const std::string& level) const override {
        if (!grows(shown, level)) {
            throw InputError(
                "an elite's level is not the one that its automaton grows. To test an edited level, save it as a file "
                "for 'troupe playtest'");
        }
        return shown;
    }

    [[nodiscard]] Source game() const override { return sources_.game; }

    [[nodiscard]] Json config() const override {
        Json json = {{"game", sources_.game.name},
                     {"level", sources_.level.name},
                     {"automata", {{"width", width_}, {"height", height_}, {"enemies", enemies_}}},
                     {"mapping", mapping_json(mapping_)}};
        json.update(referee_.config());
        return json;
    }
    [[nodiscard]] Json inputs() const override {
        Json json = {{"judge", judge_json(referee_.judge())}, {"sample", source_json(sources_.level)}};
        if (sources_.level.drawing) json["map"] = map_json(*sources_.level.drawing);
        return json;
    }

private:
    [[nodiscard]] static std::span<const double> rule_of(const Genome& genome) {
        return std::span(genome).first(kAutomataGenes);
    }
    [[nodiscard]] static Seed seed_of(const Genome& genome) { return static_cast<Seed>(genome.back()); }
    [[nodiscard]] static Genome drawn(Random& random) {
        Genome genome = generators::random_automata_genes(random);
        genome.push_back(random.below(kSeeds));
        return genome;
    }

    [[nodiscard]] generators::Recipe recipe_of(const Genome& genome) const {
        generators::Recipe recipe = generators::automata_recipe(rule_of(genome), width_, height_);
        generators::set_parameter(recipe, "enemies.count", enemies_);
        generators::set_parameter(recipe, "enemies.distance", kEnemiesDistance);
        return recipe;
    }
    [[nodiscard]] generators::TileMap map_of(const Genome& genome) const {
        return generators::generate(recipe_of(genome), seed_of(genome)).map;
    }
    [[nodiscard]] LoadedGame loaded(const generators::TileMap& map) const {
        return game_.with_level({"a level", mapped_level(map, mapping_)});
    }

    [[nodiscard]] bool grows(const Genome& genome, const std::string& level) const try {
        return genome.size() == kAutomataGenes + 1 && genome.back() >= 0 && genome.back() < kSeeds &&
               text(genome) == level;
    } catch (const InputError&) {
        return false;
    }

    /// Throws InputError if no random rule gives a level that the game takes.
    void calibrate(const StopToken& stop) {
        Random random(0);
        std::vector<LoadedGame> levels;
        std::string refusal;
        for (std::size_t tries = 0; tries < kRandomStarts && levels.size() < kSampleCaverns; ++tries) {
            try {
                levels.push_back(loaded(map_of(drawn(random))));
            } catch (const InputError& fault) {
                refusal = fault.what();
            }
        }
        if (levels.empty())
            throw InputError(
                fmt::format("none of {} caverns made a level; try a larger size or fewer 'enemies'. Of the last: {}",
                            kRandomStarts, refusal));
        referee_.calibrate(levels, stop);
    }

    GameSources sources_;
    LoadedGame game_;
    Referee referee_;
    int width_ = 0;
    int height_ = 0;
    int enemies_ = 0;
    TileMapping mapping_;
};

}  // namespace

std::unique_ptr<LevelSpace> from_config(const Settings& settings, const std::filesystem::path& folder,
                                        const Means& means) {
    const JsonField& config = settings.config;
    config.allow_only(with_plan_keys(Referee::with_keys({"game", "level", "automata", "mapping"})));
    const std::vector<BuiltinGame>& known = means.catalogue->games;
    const std::string game = config.at("game").text();
    const std::vector<std::string> names = read_level_names(config);
    if (names.size() > 1) config.at("level").refuse("give one level, which shows the game's characters and a size");
    GameSources sources{config.at("game").blame([&] { return find_game(game, folder, known); }),
                        config.blame([&] { return find_level(game, names[0], folder, known); })};
    sources.level.text = in_rows(sources.game, sources.level, means.for_a_look()).text;
    Judge judge = read_judge(settings.find("judge"), folder, load_game(sources, means.for_a_look()), means);
    LoadedGame loaded = load_for(judge, sources, means);
    sources.game.name = game;
    sources.level.name = names[0];
    return std::make_unique<AutomataSpace>(std::move(sources), std::move(loaded), std::move(judge), settings, means);
}

std::unique_ptr<LevelSpace> from_archive(const JsonField& archive, const Means& means) {
    GameSources sources{stored_source(archive.at("game")), stored_source(archive.at("sample"))};
    Judge judge = read_stored_judge(archive.at("judge"), *means.catalogue);
    LoadedGame loaded = load_for(judge, sources, means);
    return std::make_unique<AutomataSpace>(std::move(sources), std::move(loaded), std::move(judge),
                                           Settings::stored(archive), means);
}

}  // namespace troupe::levels::automata
