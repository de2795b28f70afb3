#include "experiments/levels/parameters/space.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "arena/proof.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/spread.hpp"
#include "experiments/levels/judge.hpp"
#include "experiments/levels/parameters/genes.hpp"
#include "experiments/levels/parameters/specimen.hpp"
#include "experiments/search/plan_json.hpp"
#include "games/generators/level_text.hpp"

namespace troupe::levels::parameters {
namespace {

using generators::Recipe;

/// The game, and its usual generator.
constexpr std::string_view kStarHunt = "starhunt";
constexpr Seed kFirstSeed = 1;
constexpr std::size_t kTuningSeeds = 16;
constexpr std::size_t kStartingGenomes = 32;
constexpr std::size_t kMostGenes = 1000;
/// The scout chooses among equal routes by chance, so one play's damage says little of a level.
constexpr std::uint64_t kUsualPlays = 4;
constexpr std::uint64_t kMostPlays = 1000;

enum Tuned : std::size_t { kLevel, kGenerator };
const std::vector<std::string> kTunedNames = {"level", "generator"};

/// Under a trial's streams. Each level of the trial has its own under the first three.
enum Stream : std::uint64_t { kScoutStream, kOtherStream, kFreshLevelStream, kTeamStream, kStartStream };

Seed stream_of(Seed streams, Stream stream, std::size_t level = 0) { return derive(derive(streams, stream), level); }

bool is_star_hunt(const JsonField& game) {
    return game.is_text() && find_name(game.text(), std::vector{std::string(kStarHunt)});
}

LoadedGame load_star_hunt(const Categories& categories, const Means& means) {
    return load_game(find_sources(kStarHunt, "0", {}), means, {categories});
}

std::vector<std::string> read_fixed(const JsonField& config, const Recipe& recipe) {
    std::vector<std::string> fixed;
    const std::optional<JsonField> list = config.find("fixed");
    if (!list) return fixed;
    const std::vector<std::string> known = names_of(generators::parameters_of(recipe));
    for (const JsonField& item : list->is_text() ? std::vector{*list} : list->items(0, kMostGenes))
        fixed.push_back(known[item.one_of("parameter", known)]);
    return fixed;
}

Tuned read_tuned(const JsonField& config) {
    const std::optional<JsonField> field = config.find("tune");
    return field ? static_cast<Tuned>(field->one_of("thing to tune", kTunedNames)) : kLevel;
}

class ParameterSpace final : public LevelSpace {
public:
    ParameterSpace(Recipe recipe, std::optional<Judge> team, const JsonField& config, const Means& means)
        : recipe_(std::move(recipe)),
          tuned_(read_tuned(config)),
          fixed_(read_fixed(config, recipe_)),
          genes_(recipe_, fixed_, tuned_ == kLevel),
          team_(std::move(team)),
          game_(load_star_hunt(team_.value_or(Judge{}).categories, means)) {
        if (const auto games = config.find("games")) plays_ = games->whole(1, kMostPlays);
        const std::optional<JsonField> generator = config.find("generator");
        is_named_ = !generator || generator->is_text();
        if (is_named_) recipe_.name = generator ? generator->text() : kStarHunt;
        const std::size_t genes = genes_.names().size();
        if (genes == 0)
            config.refuse("no parameter is left to tune; take some out of 'fixed', or leave out 'tune' to vary seeds");
        if (genes > kMostGenes) {
            config.refuse(fmt::format("the generator has {} genes, above the limit of {}; use fewer templates", genes,
                                      kMostGenes));
        }
    }

    [[nodiscard]] Outline outline() const override {
        Outline outline{
            .subject = fmt::format("{}, from {}", kStarHunt, is_named_ ? "generator " + recipe_.name : "a recipe"),
            .genes = genes_.names(),
            .ranges = specimen_statistics(),
            .fitness = "variety",
            .games_a_trial = levels() * plays_ + (team_ ? team_->all_games() : 0),
            .advice =
                "no level had a way to every star, needed at most 20 tiles repaired, and was finished by the scout. "
                "Try a larger budget, fewer 'fixed' parameters or fewer locks, and see the recipe's levels with "
                "'troupe generate --measures'"};
        if (tuned_ == kGenerator) {
            outline.ranges.push_back({"ticks_cv", 0, 1, {}, 10});
            outline.fitness = "ticks_cv";
            outline.minimise = true;
            outline.worst_fitness = kWorstCv;
        }
        if (team_) {
            // A cell for each number of winners, none included, as far as ten cells go.
            const auto members = static_cast<std::int64_t>(team_->members.size());
            outline.ranges.push_back({"team_wins", 0, 100, {}, std::min<std::int64_t>(members + 1, 10)});
        }
        for (const Feature& range : outline.ranges) outline.statistics.push_back(range.name);
        return outline;
    }

    /// The recipe as it is, some near it, and some from anywhere in the ranges.
    [[nodiscard]] std::vector<Genome> starts(Seed streams, const Means& means) const override {
        Random random(stream_of(streams, kStartStream));
        std::vector<Genome> genomes = {genes_.as_given(random)};
        while (genomes.size() < kStartingGenomes) {
            genomes.push_back(genomes.size() % 2 == 0 ? genes_.mutated(genes_.as_given(random), random)
                                                      : genes_.drawn(random));
        }
        for (const Genome& genome : genomes) {
            means.stop.throw_if_requested();
            if (first_level(genome).obstacle().empty()) return genomes;
        }
        const Specimen own(recipe_, kFirstSeed);
        if (own.obstacle().empty()) return genomes;
        throw InputError(
            fmt::format("none of {} settings of the generator gave a level that can be won. With its own: {}",
                        genomes.size(), own.obstacle()));
    }

    [[nodiscard]] Genome mutated(Genome genome, Random& random) const override {
        return genes_.mutated(std::move(genome), random);
    }

    [[nodiscard]] qd::GenomeSpace real_genes() const override { return genes_.space(); }

    [[nodiscard]] Trial try_out(const Genome& genome, Seed streams, bool retest) const override {
        const Recipe recipe = genes_.recipe_of(genome);
        const auto count = static_cast<double>(levels());
        // A tuned generator has learnt its 16 seeds, so its retest takes others.
        const bool is_fresh = retest && tuned_ == kGenerator;
        std::vector<Specimen> specimens;
        Trial trial{.statistics = std::vector<double>(specimen_statistics().size())};
        for (std::size_t level = 0; level < levels(); ++level) {
            specimens.emplace_back(recipe,
                                   is_fresh ? stream_of(streams, kFreshLevelStream, level) : kFirstSeed + level);
            trial.violation += specimens.back().violation() / count;
        }
        std::erase_if(specimens, [&, is_played = retest || trial.violation == 0](const Specimen& specimen) {
            return !is_played || !specimen.obstacle().empty();
        });

        std::vector<double> times;
        for (std::size_t level = 0; level < specimens.size(); ++level) {
            const auto [values, unfinished, ticks] =
                specimens[level].play(stream_of(streams, kScoutStream, level), plays_);
            for (std::size_t i = 0; i < values.size(); ++i)
                trial.statistics[i] += values[i] / static_cast<double>(specimens.size());
            trial.violation += unfinished / count;
            times.push_back(ticks);
        }
        trial.games = specimens.size() * plays_;
        if (tuned_ == kGenerator) trial.statistics.push_back(times.size() < 2 ? kWorstCv : troupe::spread_of(times).cv);
        if (team_) {
            const bool is_judged = !specimens.empty() && (retest || trial.violation == 0);
            const Verdict verdict =
                is_judged ? verdict_on(loaded(specimens.front()), *team_, stream_of(streams, kTeamStream), retest)
                          : Verdict{};
            trial.games += verdict.games;
            trial.statistics.push_back(verdict.team_wins);
        }
        if (retest) trial.statistics.push_back(100 * won_by_others(specimens, streams) / count);
        return trial;
    }

    [[nodiscard]] std::string text(const Genome& genome) const override {
        return generators::level_text(generators::generate(genes_.recipe_of(genome), kFirstSeed).map);
    }

    [[nodiscard]] std::string proof(const Genome& genome, Seed streams, const Recording& /*win*/) const override {
        const Specimen level = first_level(genome);
        const scout::Play play = scout::play(level.game(), {}, derive(stream_of(streams, kScoutStream), 0));
        starhunt::State state = level.game().start();
        Events events;
        for (const Action action : play.actions) {
            events.clear();
            level.game().step(state, action, events);
        }
        return proof_text(game_, {0, play.actions}, play.finished, state.score);
    }

    [[nodiscard]] Genome shown(const Genome& genome) const override { return genome; }

    [[nodiscard]] Genome genome_of(const Genome& shown, const std::string& level) const override {
        if (shown.size() != genes_.names().size() || text(shown) != level) {
            throw InputError(
                "an elite's level is not the one that its genome generates. To test an edited level, save it as a file "
                "for 'troupe playtest'");
        }
        return shown;
    }

    [[nodiscard]] Source game() const override { return game_.sources.game; }

    [[nodiscard]] Json config() const override {
        Json json = {{"game", kStarHunt},
                     {"generator", is_named_ ? Json(recipe_.name) : recipe_json()},
                     {"tune", kTunedNames[tuned_]},
                     {"fixed", fixed_},
                     {"games", plays_}};
        if (team_) json["judge"] = judge_config(*team_);
        return json;
    }

    [[nodiscard]] Json inputs() const override {
        Json json = {{"generator", recipe_json()}};
        if (team_) json["judge"] = judge_json(*team_);
        return json;
    }

private:
    /// That of 16 numbers of which all but one are 0.
    static constexpr double kWorstCv = 4;

    [[nodiscard]] std::size_t levels() const { return tuned_ == kGenerator ? kTuningSeeds : 1; }
    [[nodiscard]] Specimen first_level(const Genome& genome) const { return {genes_.recipe_of(genome), kFirstSeed}; }
    [[nodiscard]] Json recipe_json() const { return Json::parse(generators::recipe_text(recipe_)); }
    [[nodiscard]] LoadedGame loaded(const Specimen& level) const {
        return game_.with_level({"a level", generators::level_text(level.game().map())});
    }

    /// Scouts of other sight, caution and whim than the plain one's.
    [[nodiscard]] static double won_by_others(const std::vector<Specimen>& specimens, Seed streams) {
        double won = 0;
        for (std::size_t level = 0; level < specimens.size(); ++level) {
            const Seed seed = stream_of(streams, kOtherStream, level);
            won +=
                scout::play(specimens[level].game(), scout::draw_participant(seed), derive(seed, 1)).finished ? 1 : 0;
        }
        return won;
    }

    Recipe recipe_;
    Tuned tuned_;
    std::uint64_t plays_ = tuned_ == kLevel ? kUsualPlays : 1;  ///< of each level
    std::vector<std::string> fixed_;
    Genes genes_;
    std::optional<Judge> team_;
    LoadedGame game_;
    bool is_named_ = true;  ///< false if the config spells the recipe out
};

/// For the keys of a search by tile edits, which are easily carried over.
void refuse_tile_keys(const JsonField& config) {
    for (const char* const key : {"level", "levels", "locks"}) {
        if (const auto field = config.find(key)) {
            field->refuse(
                "a generator makes its own levels. To keep part of one, lock it in the recipe, as in "
                R"("generator": {"from": "starhunt", "locks": "drawing.txt"})");
        }
    }
    if (const auto game = config.find("game"); game && !is_star_hunt(*game))
        game->refuse(
            "generators make levels only for starhunt; leave out 'game', or replace 'generator' with a 'level'");
}

std::optional<Judge> read_team_judge(const JsonField& config, const std::filesystem::path& folder, const Means& means) {
    const std::optional<JsonField> field = config.find("judge");
    if (!field) return std::nullopt;
    Judge judge = read_judge(field, folder, load_star_hunt({}, means), means);
    if (judge.team.empty())
        field->refuse("the scout judges generated levels; leave this out, or name the archive of a star hunt team");
    return judge;
}

}  // namespace

bool is_asked_for(const JsonField& config) {
    if (config.find("generator")) return true;
    const std::optional<JsonField> game = config.find("game");
    return game && is_star_hunt(*game) && !config.find("level") && !config.find("levels");
}

std::unique_ptr<LevelSpace> from_config(const JsonField& config, const std::filesystem::path& folder,
                                        const Means& means) {
    refuse_tile_keys(config);
    config.allow_only(with_plan_keys({"game", "generator", "tune", "fixed", "games", "judge"}));
    const std::optional<JsonField> generator = config.find("generator");
    Recipe recipe = generator ? generators::read_recipe(*generator, folder, means.catalogue->passes)
                              : generators::open_recipe(kStarHunt);
    return std::make_unique<ParameterSpace>(std::move(recipe), read_team_judge(config, folder, means), config, means);
}

std::unique_ptr<LevelSpace> from_archive(const JsonField& archive, const Means& means) {
    const std::optional<JsonField> judge = archive.find("judge");
    return std::make_unique<ParameterSpace>(
        generators::read_recipe(archive.at("generator"), {}, means.catalogue->passes),
        judge ? std::optional(read_stored_judge(*judge, *means.catalogue)) : std::nullopt, archive.at("config"), means);
}

}  // namespace troupe::levels::parameters
