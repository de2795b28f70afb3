#include "arena/agent.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe {

AgentConfig suited(AgentConfig agent, Unsaid unsaid, const std::optional<Thrift>& thrift) {
    if (!thrift) return agent;
    if (unsaid.type) agent.type = AgentKind::sampler;
    if (unsaid.iterations) agent.iterations = thrift->plans;
    return agent;
}

Breed::Breed(AgentConfig agent, std::span<const std::string> genes, const std::vector<std::string>& behaviours)
    : agent_(agent), behaviours_(behaviours.size()) {
    for (const std::string& name : genes)
        members_.push_back(name == kSkillGene ? behaviours_ : place_of("behaviour", name, behaviours));
}

Player Breed::player_of(const Genome& genome) const {
    Player player{.agent = agent_.type, .iterations = agent_.iterations, .weights = std::vector<double>(behaviours_)};
    for (std::size_t gene = 0; gene < members_.size(); ++gene) {
        if (members_[gene] < behaviours_) {
            player.weights[members_[gene]] = genome.at(gene);
        } else {
            const double skill = std::clamp(genome.at(gene), 0.0, 1.0);
            player.iterations = 1 + static_cast<int>(std::lround(skill * (agent_.iterations - 1)));
        }
    }
    return player;
}

std::vector<double> parse_weights(std::string_view text, const std::vector<std::string>& behaviours) {
    std::vector<std::string> genes = behaviours;
    genes.push_back(kSkillGene);
    std::vector<double> weights(genes.size());
    std::vector<bool> named(genes.size());
    for (const std::string& part : comma_parts(text)) {
        const std::size_t equals = part.find('=');
        const auto weight = equals == std::string::npos ? std::nullopt : to_real(part.substr(equals + 1));
        if (!weight || *weight < -1 || *weight > 1) {
            throw InputError(fmt::format(
                "--weights: expected a behaviour and a weight from -1 to 1, as in winner=0.66,explorer=0.13; got {}",
                in_quotes(part)));
        }
        const std::string name = trimmed(part.substr(0, equals));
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

}  // namespace troupe
