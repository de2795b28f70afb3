#include "experiments/levels/tiles/space.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/format.h>

#include "arena/catalogue.hpp"
#include "arena/load.hpp"
#include "arena/maps.hpp"
#include "core/error.hpp"
#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "experiments/levels/collection.hpp"
#include "experiments/levels/stored_map.hpp"
#include "experiments/levels/tiles/dials.hpp"
#include "experiments/levels/tiles/edits.hpp"
#include "experiments/levels/tiles/examiner.hpp"
#include "experiments/search/plan_json.hpp"
#include "experiments/search/roster.hpp"

namespace troupe::levels::tiles {
namespace {

/// The shares of a level's things that its simpler versions keep, and how many versions there are of each.
constexpr std::array kThinnings{0.75, 0.5, 0.25};
constexpr int kVersionsOfAThinning = 4;

/// Sources are named as the config names them, so that an archive holds no other path.
struct Materials {
    Source game;
    std::vector<Source> levels;
    std::optional<Source> mask;
    Judge judge;
    std::shared_ptr<const editors::Drawing> map = {};  ///< the first of the levels that is from an editor
};

/// A genome is a setting of the dials, and then a genome of the board.
class TileSpace final : public LevelSpace {
public:
    TileSpace(Materials materials, LoadedGame game, const Settings& settings, const Means& means)
        : given_(std::move(materials)),
          game_(std::move(game)),
          means_(means.for_a_look()),
          board_(game_, given_.levels),
          limits_(read_limits(settings.config, given_.mask, board_)),
          dials_(settings.config.find("vary"), given_.game),
          examiner_(board_, limits_, game_),
          referee_(given_.judge, game_, settings),
          repairs_(settings.config.find("repair") && settings.config.at("repair").flag()) {
        std::vector<TypeId> placed;
        for (const Letter& letter : board_.letters) {
            if (letter.uses > 0) placed.insert(placed.end(), letter.types.begin(), letter.types.end());
        }
        for (TypeId type = 0; type < std::ssize(game_.info.types); ++type) {
            if (game_.info.types[type].discoverable) placed.push_back(type);  // the rules may make it
        }
        settings.config.blame([&] { referee_.require_placed(game_, placed, "draw one, or name it in 'counts'"); });
        if (!settings.earlier) calibrate();
    }

    [[nodiscard]] Outline outline() const override {
        std::vector<Feature> own = examiner_.statistics();
        const std::vector<Feature> parameters = dials_.statistics();
        own.insert(own.end(), parameters.begin(), parameters.end());
        Outline outline = referee_.outline(own);
        if (!has_free_tiles()) {  // so its density cannot change
            std::ranges::iter_swap(outline.ranges.begin() + 1,
                                   std::ranges::find(outline.ranges, parameters[0].name, &Feature::name));
        }
        outline.subject = fmt::format("{}, from level {}{}", given_.game.name, given_.levels.front().name,
                                      given_.levels.size() > 1 ? " and others" : "");
        outline.genes = names_of(parameters);
        outline.has_own_games = !parameters.empty();
        outline.advice =
            "try a larger budget or 'effort', wider counts, fewer locks, less in 'must_touch' or another level";
        return outline;
    }

    /// The designer's levels, and simpler versions of them, from which the easy end of the map is filled.
    [[nodiscard]] std::vector<Genome> starts(Seed streams, const Means& means) const override {
        means.watcher.note(fmt::format("{} of {} tiles are locked, {} the rim",
                                       std::ranges::count(limits_.locked, true), board_.size(),
                                       limits_.rim ? "among them" : "but not all of"));
        const std::vector<Genome> settings = dials_.starts();
        std::vector<Genome> genomes;
        std::vector<std::size_t> usable;
        std::vector<std::string> losses;
        for (std::size_t start = 0; start < board_.starts.size(); ++start) {
            means.stop.throw_if_requested();
            const Genome genome = joined(settings.front(), start, board_.starts[start]);
            const std::string name = "the starting level " + in_quotes(given_.levels[start].name);
            if (const std::string why = why_hopeless(start, streams); !why.empty()) {
                losses.push_back(fmt::format("{} {}", name, why));
                continue;
            }
            usable.push_back(start);
            for (const Genome& setting : settings) genomes.push_back(joined(setting, start, board_.starts[start]));
            const std::string fault = limits_.violation(board_.starts[start]) > 0
                                          ? "does not keep the counts"
                                          : referee_.complaint(entry(genome, streams), streams);
            if (!fault.empty())
                means.watcher.note(fmt::format("Note: {} {}, so the search must first mend that", name, fault));
        }
        if (usable.empty()) throw InputError(losses.front());
        for (const std::string& loss : losses) means.watcher.warn(loss + ". It is left out");
        if (!referee_.rates()) return genomes;  // its checkpoint holds the first batch without them

        Random random(streams);
        for (const double share : kThinnings) {
            for (int version = 0; version < kVersionsOfAThinning; ++version) {
                const std::size_t start = usable[random.below(static_cast<std::uint32_t>(usable.size()))];
                genomes.push_back(joined(settings.front(), start, thinned(start, share, random)));
            }
        }
        return genomes;
    }

    [[nodiscard]] Genome mutated(Genome genome, Random& random) const override {
        if (dials_.size() > 0 && (!has_free_tiles() || random.below(4) == 0)) {
            dials_.turn(genome, random);
            return genome;
        }
        const Genome edits = edits_in(genome);
        Grid grid = board_.decode(edits);
        edit(grid, board_, limits_.locked, random);
        genome.resize(dials_.size());
        return joined(std::move(genome), Board::start_of(edits), grid);
    }

    [[nodiscard]] Trial try_out(const Genome& genome, Seed streams, bool retest) const override {
        return referee_.try_out(entry(genome, streams), streams, retest);
    }

    [[nodiscard]] std::string text(const Genome& genome) const override {
        return board_.text(board_.decode(edits_in(genome)));
    }
    [[nodiscard]] std::string own_game(const Genome& genome) const override { return dials_.game(genome).text; }
    [[nodiscard]] std::string proof(const Genome& genome, Seed streams, const Recording& win) const override {
        return referee_.proof(loaded(genome), streams, win);
    }
    [[nodiscard]] Genome shown(const Genome& genome) const override { return dials_.numbers(genome); }

    /// As an edit of the nearest start.
    [[nodiscard]] Genome genome_of(const Genome& shown, const std::string& text) const override {
        const Grid grid = board_.grid_of(text);
        std::vector<Genome> ways;
        for (std::size_t start = 0; start < board_.starts.size(); ++start) {
            bool keeps_locks = true;
            for (std::size_t tile = 0; tile < grid.size(); ++tile)
                keeps_locks &= !limits_.locked[tile] || grid[tile] == board_.starts[start][tile];
            if (keeps_locks) ways.push_back(joined(dials_.setting_of(shown), start, grid));
        }
        if (ways.empty()) throw InputError("an elite's level changes a locked tile, so it is not this search's");
        return std::ranges::min(ways, {}, [](const Genome& way) { return way.size(); });
    }

    [[nodiscard]] Source game() const override { return given_.game; }

    [[nodiscard]] Json config() const override {
        Json names = Json::array();
        for (const Source& level : given_.levels) names.push_back(level.name);
        Json json = {{"game", given_.game.name}, {"level", names.size() == 1 ? names[0] : names}, {"repair", repairs_}};
        json.update(referee_.config());
        if (dials_.size() > 0) json["vary"] = dials_.config();
        json.update(limits_json(limits_));
        return json;
    }

    [[nodiscard]] Json inputs() const override {
        Json json = {{"judge", judge_json(given_.judge)}};
        for (std::size_t i = 0; i < given_.levels.size(); ++i)
            json["levels"].push_back(source_json({given_.levels[i].name, board_.text(board_.starts[i])}));
        if (given_.map) json["map"] = map_json(*given_.map);
        if (given_.mask) json["mask"] = source_json({limits_.mask, given_.mask->text});
        return json;
    }

private:
    [[nodiscard]] bool has_free_tiles() const { return std::ranges::count(limits_.locked, false) > 0; }

    [[nodiscard]] Genome edits_in(const Genome& genome) const {
        return {genome.begin() + static_cast<std::ptrdiff_t>(dials_.size()), genome.end()};
    }
    [[nodiscard]] Genome joined(Genome setting, std::size_t start, const Grid& grid) const {
        const Genome edits = board_.encode(start, grid);
        setting.insert(setting.end(), edits.begin(), edits.end());
        return setting;
    }
    [[nodiscard]] Grid thinned(std::size_t start, double share, Random& random) const {
        Grid grid = board_.starts[start];
        thin_out(grid, board_, limits_.locked, share, random);
        return grid;
    }

    [[nodiscard]] LoadedGame loaded(const Genome& genome) const {
        const Source level{"a level", text(genome)};
        if (dials_.size() == 0) return game_.with_level(level);
        return load_game({dials_.game(genome), level}, means_, {given_.judge.categories});
    }
    [[nodiscard]] std::optional<LoadedGame> loaded_if_sound(const Genome& genome) const try {
        return loaded(genome);
    } catch (const InputError&) {  // the rules break on this level
        return std::nullopt;
    }

    [[nodiscard]] Entry entry(const Genome& genome, Seed streams) const {
        Entry entry = examiner_.entry(edits_in(genome), loaded_if_sound(genome), streams);
        std::ranges::copy(dials_.numbers(genome), std::back_inserter(entry.statistics));
        return entry;
    }

    /// By the first level, or if that is beyond the solver, by a version with half of its things.
    void calibrate() {
        Random random(0);
        std::vector<Grid> grids{board_.starts.front()};
        for (int version = 0; version < kVersionsOfAThinning; ++version) {
            Grid grid = thinned(0, 0.5, random);
            if (limits_.violation(grid) == 0 && std::ranges::count(grids, grid) == 0) grids.push_back(std::move(grid));
        }
        std::vector<LoadedGame> levels;
        for (const Grid& grid : grids) {
            if (auto level = loaded_if_sound(joined(dials_.starts().front(), 0, grid)))
                levels.push_back(std::move(*level));
        }
        referee_.calibrate(levels, means_.stop);
    }

    /// Why not to search from that start, as in "cannot be won"; empty if there is hope.
    [[nodiscard]] std::string why_hopeless(std::size_t start, Seed streams) const {
        const std::string lock = examiner_.locked_out(start);
        if ((repairs_ || dials_.size() > 0) && lock.empty()) return "";
        const LoadedGame level = game_.with_level({"the level", board_.text(board_.starts[start])});
        if (!referee_.rates()) return was_usable(level, streams) ? "" : "was not won by the judge when the run began";
        const Solution solution = referee_.solved(level);
        if (solution.verdict != solver::Verdict::unwinnable) return "";
        if (!lock.empty()) return "cannot be won: " + lock;
        return fmt::format(
            "cannot be won. {} See it with 'troupe playtest', or set 'repair' to true, to search for edits that make "
            "it winnable",
            solution.reason);
    }

    /// A run that the solver does not rate began from the levels that its judge won, and must resume from the same.
    [[nodiscard]] bool was_usable(const LoadedGame& level, Seed streams) const {
        const std::size_t wins = place_of("statistic", "wins", level.statistics);
        for (std::uint64_t game = 0; game < std::max<std::uint64_t>(30, given_.judge.members.size()); ++game) {
            if (given_.judge.play(level, streams, game).statistics[wins] > 0) return true;
        }
        return false;
    }

    Materials given_;
    LoadedGame game_;
    Means means_;  ///< for loading it under other values
    Board board_;
    Limits limits_;
    Dials dials_;
    Examiner examiner_;
    Referee referee_;
    bool repairs_;  ///< it searches even from a level that cannot be won
};

}  // namespace

std::unique_ptr<LevelSpace> from_config(const Settings& settings, const std::filesystem::path& folder,
                                        const Means& means) {
    const JsonField& config = settings.config;
    config.allow_only(with_plan_keys(
        Referee::with_keys({"game", "level", "levels", "generator", "automata", "repair", "locks", "counts", "vary"})));
    const std::vector<BuiltinGame>& known = means.catalogue->games;
    const std::string game = config.at("game").text();
    Materials materials{config.at("game").blame([&] { return find_game(game, folder, known); })};
    const std::vector<std::string> names = read_level_names(config);
    for (const std::string& name : names) {
        const Source level = config.blame([&] { return find_level(game, name, folder, known); });
        if (!materials.map) materials.map = level.drawing;
        materials.levels.push_back(without_margins(in_rows(materials.game, level, means)));
    }
    const std::optional<JsonField> locks = config.find("locks");
    if (const auto mask = locks ? locks->find("mask") : std::nullopt)
        materials.mask = mask->blame([&] { return read_source(folder / mask->text()); });

    materials.judge = read_judge(settings.find("judge"), folder,
                                 load_game({materials.game, materials.levels.front()}, means.for_a_look()), means);
    LoadedGame loaded = load_for(materials.judge, {materials.game, materials.levels.front()}, means);
    materials.game.name = game;
    for (std::size_t i = 0; i < names.size(); ++i) materials.levels[i].name = names[i];
    return std::make_unique<TileSpace>(std::move(materials), std::move(loaded), settings, means);
}

std::unique_ptr<LevelSpace> from_archive(const JsonField& archive, const Means& means) {
    Materials materials{.game = stored_source(archive.at("game")),
                        .judge = read_stored_judge(archive.at("judge"), *means.catalogue)};
    for (const JsonField& level : archive.at("levels").items(1, kMostLevels))
        materials.levels.push_back(stored_source(level));
    if (const auto mask = archive.find("mask")) materials.mask = stored_source(*mask);
    LoadedGame loaded = load_for(materials.judge, {materials.game, materials.levels.front()}, means);
    return std::make_unique<TileSpace>(std::move(materials), std::move(loaded), Settings::stored(archive), means);
}

}  // namespace troupe::levels::tiles
