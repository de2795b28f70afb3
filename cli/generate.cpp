#include "experiments/levels/generate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "report/batch_files.hpp"
#include "report/batch_text.hpp"

namespace troupe::cli {
namespace {

struct GenerateOptions {
    levels::RecipeRequest recipe;
    levels::BatchRequest batch;
    std::optional<std::string> out;
    std::optional<report::LevelFormats> formats;
    bool list_parameters = false;
    bool print_recipe = false;
    bool json = false;
};

void declare_recipe(Flags& flags, levels::RecipeRequest& recipe) {
    flags
        .text("generator", "GENERATOR", recipe.generator,
              fmt::format("A recipe file, or one of {}", fmt::join(generators::ready_made_recipes(), ", ")))
        .required();
    flags.texts("--set", "NAME=VALUE", recipe.settings, "Change a parameter, as in maze.cells=11; repeat it for more");
    const Flag lock = flags.text("--lock", "FILE", recipe.lock, "A drawing to keep; ? or a space leaves a tile free");
    const Flag mask = flags.text("--lock-mask", "FILE", recipe.lock_mask, "Keep it only where this file has #");
    mask.needs(lock);
    flags.texts("--lock-area", "X,Y,W,H", recipe.lock_areas, "Keep it only in this rectangle; repeat it for more")
        .needs(lock)
        .excludes(mask);
}

/// Gives --game.
Flag declare_target(Flags& flags, levels::GameRequest& target, Flag measures) {
    constexpr std::uint64_t kMostSteps = 1'000'000'000'000;
    const Flag game = flags.game(target.game).description("Make levels for this VGDL game, and prove each winnable");
    flags
        .texts("--map", "TILE=CHARACTERS", target.mapping,
               "What a tile becomes there, as in star=Dk; repeat it for more")
        .needs(game);
    flags.toggle("--keep-unproved", target.keeps_unproved, "Skip no seed, and exit with 1 if a level has no proof")
        .needs(game)
        .excludes(measures);
    flags
        .whole<std::uint64_t>("--effort", target.effort, 1, kMostSteps,
                              "The solver's steps for a level (default: about 2 CPU-seconds' worth)")
        .needs(game);
    return game;
}

void declare_generate(Flags& flags, GenerateOptions& options) {
    declare_recipe(flags, options.recipe);
    levels::BatchRequest& batch = options.batch;
    flags.seed(batch.seed, fmt::format("The seed, or the first of several (default: {})", batch.seed));
    const Flag count =
        flags.whole<std::size_t>("--count", batch.count, 1, levels::kLargestBatch, "How many levels (default: 1)");
    const Flag band = flags.text("--band", "BAND", batch.band,
                                 "Skip seeds whose first play is too short or long: usual, or MIN:MAX in ticks");
    const Flag measures = flags.toggle("--measures", batch.measures, "Print the levels' measures in their place");
    const Flag game = declare_target(flags, batch.target, measures).excludes(band);
    const Flag out = flags.text("--out", "DIR", options.out, "Write the levels there as text, PNG and Tiled maps");
    const auto read_formats = [&options](const std::string& list) {
        options.formats = report::parse_level_formats(list);
    };
    flags.value("--format", "LIST", read_formats, "Write only some of text, png and tiled").needs(out);
    flags.overwrite("Replace different files of the same names").needs(out);

    const Flag parameters = flags.toggle("--parameters", options.list_parameters, "Only list what --set can change");
    const Flag recipe = flags.toggle("--recipe", options.print_recipe, "Only print the recipe, with your changes");
    recipe.excludes(parameters);
    for (const Flag other : {count, band, measures, game, out}) other.excludes(parameters).excludes(recipe);
    flags.threads();
}

void do_generate(const GenerateOptions& options, const Means& means, const Print& print) {
    const generators::Recipe recipe = levels::requested_recipe(options.recipe, *means.catalogue);
    if (options.print_recipe) {
        print(generators::recipe_text(recipe));
    } else if (options.list_parameters) {
        print(options.json ? report::parameters_json(recipe) : report::parameters_text(recipe));
    } else {
        const levels::LevelBatch batch = levels::generate_batch(recipe, options.batch, means);
        std::vector<std::filesystem::path> files;
        // Pictures and Tiled maps show the generator's tiles, and not a game's.
        const report::LevelFormats usual{.png = batch.game.empty(), .tiled = batch.game.empty()};
        if (options.out)
            files = report::write_batch(batch, options.formats.value_or(usual), *options.out, means.overwrite);
        print(options.json ? report::batch_json(batch, files) : report::batch_text(batch, files));
        if (batch.has_unproved()) throw LevelFailed();
        if (!batch.game.empty() && !options.out && !options.json)
            means.watcher.note("--out or --json gives the proofs.");
    }
}

}  // namespace

Command generate_command() {
    return make_command("generate", "Make levels for star hunt, or proved ones for a VGDL game", declare_generate,
                        do_generate, "levels");
}

}  // namespace troupe::cli
