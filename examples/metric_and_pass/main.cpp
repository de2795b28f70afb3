// A program with an explorer's metric and a generator's pass of its own. Try
//     metric_and_pass explore dunes --weights west=1
//     metric_and_pass generate recipe.json

#include <troupe/troupe.hpp>

void add_west(troupe::Registry<>& registry) {
    using namespace troupe::explorer;
    registry.add_metric("west", [](const troupe::terrain::World&, const Settings&) {
        return Metric{.direction = [](const View&, const Ray& ray) { return (1 - ray.direction.x) / 2; }};
    });
}

void add_lake(troupe::Registry<>& registry) {
    using namespace troupe::generators;
    const auto draw = [](Canvas& canvas, const Pass& pass, troupe::Random& random) {
        const auto column = static_cast<int>(random.below(canvas.width()));
        canvas.fill(Rect::around(column, canvas.height() / 2, pass.whole("reach")), Code::deep);
    };
    registry.add_pass_kind({"lake", draw, {{"reach", Parameter::Kind::whole, /*value=*/4, /*least=*/1, /*most=*/20}}});
}

int main(int argc, char** argv) {
    troupe::Registry<> registry;
    add_west(registry);
    add_lake(registry);
    return troupe::main(argc, argv, registry);
}
