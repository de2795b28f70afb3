#include <nlohmann/json.hpp>

#include "games/generators/detail/recipe_format.hpp"
#include "games/generators/recipe.hpp"

namespace troupe::generators {
namespace {

Json value_json(const Parameter& parameter) {
    if (parameter.kind == Parameter::Kind::flag) return parameter.value != 0;
    if (parameter.kind == Parameter::Kind::real) return parameter.value;
    return static_cast<int>(parameter.value);
}

Json pass_json(const Pass& pass) {
    Json json{{"pass", pass.kind}, {"name", pass.name}};
    for (const Parameter& parameter : pass.parameters) json[parameter.name] = value_json(parameter);
    for (const Template& piece : pass.templates) {
        json["templates"].push_back({{"name", piece.name}, {"weight", piece.weight}, {"drawing", piece.rows}});
    }
    return json;
}

}  // namespace

std::string recipe_text(const Recipe& recipe) {
    Json json{{"format", detail::kRecipeFormat},
              {"version", detail::kRecipeVersion},
              {"width", recipe.width},
              {"height", recipe.height}};
    for (const Pass& pass : recipe.passes) json["passes"].push_back(pass_json(pass));
    if (!recipe.locks.rows.empty()) json["locks"] = recipe.locks.rows;
    return json.dump(2) + '\n';
}

}  // namespace troupe::generators
