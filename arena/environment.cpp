#include "arena/environment.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "arena/footage.hpp"
#include "arena/proof.hpp"
#include "core/error.hpp"
#include "core/names.hpp"

namespace troupe {
namespace {

void mark(std::span<const Figure> figures, const GameInfo& info, std::span<std::uint8_t> planes) {
    const std::size_t area = static_cast<std::size_t>(info.width) * info.height;
    for (const Figure& figure : figures) {
        if (const Tile tile = tile_of(figure, info); tile != kNoTile) planes[figure.type * area + tile] = 1;
    }
}

std::vector<Figure> scenery_in(const Playback& game) {
    std::vector<Figure> all = game.figures();
    std::vector<Figure> changing = game.changing_figures();
    std::ranges::sort(all);
    std::ranges::sort(changing);
    std::vector<Figure> scenery;
    std::ranges::set_difference(all, changing, std::back_inserter(scenery));
    return scenery;
}

}  // namespace

Playground::Playground(LoadedGame loaded)
    : level(std::move(loaded)),
      controls(level.controls),
      scenery(level.info.types.size() * level.info.width * level.info.height) {
    if (controls.empty()) {
        controls.resize(level.actions.size());
        std::iota(controls.begin(), controls.end(), kWait);
    }
    mark(scenery_in(*level.start(0)), level.info, scenery);
}

Environment::Environment(std::shared_ptr<const Playground> ground, Seed first_seed, std::uint64_t number)
    : ground_(std::move(ground)), first_seed_(first_seed) {
    start(number);
}

Environment::Environment(const Environment& other)
    : ground_(other.ground_),
      first_seed_(other.first_seed_),
      number_(other.number_),
      recording_(other.recording_),
      game_(other.game_->copy()),
      glance_(other.glance_),
      backdrop_(other.backdrop_) {
    const LoadedGame& level = ground_->level;
    if (!level.repeats()) {
        throw InputError(printable(level.sources.game.name) +
                         ": it does not repeat itself, so its states cannot be copied; 'troupe check' says why");
    }
}

void Environment::start(std::uint64_t number) {
    const Seed seed = number == 0 ? first_seed_ : loggable(derive(first_seed_, number));
    game_ = ground_->level.start(seed);
    number_ = number;
    recording_.seed = seed;
    recording_.actions.clear();
    backdrop_ = {ground_, &ground_->scenery};
    look();
}

void Environment::look() {
    game_->look(glance_);
    if (!glance_.resting) return;
    auto planes = std::make_shared<std::vector<std::uint8_t>>(ground_->scenery);
    mark(*glance_.resting, ground_->level.info, *planes);
    glance_.resting.reset();
    backdrop_ = std::move(planes);
}

void Environment::check(std::int64_t control) const {
    const auto controls = std::ssize(ground_->controls);
    if (control < 0 || control >= controls)
        throw std::invalid_argument(fmt::format("expected an action from 0 to {}, got {}", controls - 1, control));
}

Transition Environment::step(std::int64_t control) {
    check(control);
    if (is_over()) throw std::logic_error("the game is over, so it must be reset before the next step");
    const double before = game_->score();
    const Action action = ground_->controls[control];
    game_->step(action);
    recording_.actions.push_back(action);
    look();
    const double reward = game_->score() - before;
    if (!is_over()) return {reward};

    const Mishap mishap = game_->mishap();
    if (mishap.fatal) throw InputError(mishap.message);
    const auto ticks = static_cast<int>(recording_.actions.size());
    const bool is_cut_short = !mishap.message.empty() || (game_->outcome() == Outcome::loss &&
                                                          defeat_of(!game_->possessions().alive, ticks,
                                                                    ground_->level.info.last_tick) == Defeat::time);
    return {reward, !is_cut_short, is_cut_short};
}

void Environment::observe(std::span<std::uint8_t> planes) const {
    std::ranges::copy(*backdrop_, planes.begin());
    mark(glance_.moving, ground_->level.info, planes);
}

std::string Environment::action_log() const {
    return proof_text(ground_->level, recording_, game_->outcome() == Outcome::win, game_->score());
}

void Environment::require_level(const Playground& other) const {
    const auto& [game, level] = ground_->level.sources;
    const GameSources& theirs = other.level.sources;
    if (ground_.get() != &other && (game.text != theirs.game.text || level.text != theirs.level.text))
        throw std::invalid_argument("that state is of another game or level");
}

}  // namespace troupe
