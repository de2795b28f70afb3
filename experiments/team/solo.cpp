#include "experiments/team/solo.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "experiments/detail/game_counter.hpp"
#include "experiments/detail/phrases.hpp"
#include "experiments/team/evaluator.hpp"

namespace troupe {

std::vector<double> parse_weights(std::string_view text, const std::vector<std::string>& behaviours) {
    std::vector<std::string> genes = behaviours;
    genes.push_back(kSkillGene);
    std::vector<double> weights(genes.size());
    std::vector<bool> named(genes.size());
    for (const std::string& part : detail::comma_parts(text)) {
        const std::size_t equals = part.find('=');
        const auto weight = equals == std::string::npos ? std::nullopt : detail::parse_real(part.substr(equals + 1));
        if (!weight || *weight < -1 || *weight > 1) {
            throw InputError(fmt::format(
                "--weights: expected a behaviour and a weight from -1 to 1, as in winner=0.66,explorer=0.13; got {}",
                in_quotes(part)));
        }
        const std::string name = detail::trimmed(part.substr(0, equals));
        const std::optional<std::size_t> place = find_name(name, genes);
        if (!place) throw InputError("--weights: " + unknown_name("behaviour", name, genes));
        if (named[*place]) throw InputError(fmt::format("--weights: {} is given twice", in_quotes(name)));
        named[*place] = true;
        weights[*place] = *weight;
    }
    if (weights.back() < 0) throw InputError("--weights: the skill is from 0 to 1");
    if (!named.back()) weights.pop_back();
    return weights;
}

SoloResult play_solo(const Solo& solo, const Arena& arena, Executor& executor, const Watcher& watcher,
                     const Recorder& record) {
    std::vector<std::string> genes = vocabulary_of(arena).behaviours;
    if (solo.weights.size() > genes.size()) genes.push_back(kSkillGene);
    const TeamEvaluator evaluator({&arena, 1}, solo.agent, genes);
    const Job job{.genome = solo.weights,
                  .run_seed = solo.seed,
                  .first_game = solo.first_game,
                  .games = solo.games,
                  .record = static_cast<bool>(record)};
    detail::GameCounter counter(watcher, solo.games);
    const auto tallies =
        executor.tally(evaluator, {&job, 1}, [&](std::size_t, std::uint64_t game, const Result& result) {
            if (record) record(game, result);
            counter.count(result);
        });
    return {.statistics = arena.statistics, .tally = tallies.empty() ? Tally{} : tallies.front()};
}

}  // namespace troupe
