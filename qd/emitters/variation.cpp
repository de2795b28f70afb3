#include "qd/emitters/variation.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "qd/normal.hpp"

namespace troupe::qd {
namespace {

void check_sigma(double sigma) {
    if (!std::isfinite(sigma) || sigma < 0) {
        throw std::invalid_argument(fmt::format("a sigma must be finite and not negative, but is {}", sigma));
    }
}

void prefetch(const Genome& genome) {
    constexpr std::size_t kGenesALine = 8, kMostGenes = 256;
    for (std::size_t gene = 0; gene < std::min(genome.size(), kMostGenes); gene += kGenesALine)
        __builtin_prefetch(&genome[gene]);
}

}  // namespace

void Breeding::check() const {
    bounds.check(start);
    for (const Genome& opener : openers) {
        if (opener.size() != start.size())
            throw std::invalid_argument("an opener must have as many genes as the start");
        bounds.check(opener);
    }
    check_sigma(sigma);
    if (batch == 0) throw std::invalid_argument("a batch needs at least one genome");
}

bool Breeding::opens(const Archive& archive) const {
    return !openers.empty() && archive.records().empty() && archive.infeasible().empty() &&
           archive.unmeasured().empty();
}

const Genome& Breeding::or_start(const Genome* sampled) const {
    if (sampled == nullptr) return start;
    if (sampled->size() != start.size()) {
        throw std::invalid_argument(
            fmt::format("expected a parent of {} genes, got {}", start.size(), sampled->size()));
    }
    return *sampled;
}

GaussianEmitter::GaussianEmitter(Breeding breeding, Seed seed) : breeding_(std::move(breeding)), random_(seed) {
    breeding_.check();
}

std::vector<Genome> GaussianEmitter::ask(const Archive& archive) {
    if (breeding_.opens(archive)) return breeding_.openers;
    std::vector<Genome> children = std::exchange(spare_, {});
    children.resize(breeding_.batch);
    // A large archive's genomes are seldom in the cache, so each is added a turn late, while the next noise is drawn.
    const Genome* earlier = nullptr;
    for (std::size_t i = 0; i <= children.size(); ++i) {
        if (earlier != nullptr) prefetch(*earlier);
        const Genome* parent = nullptr;
        if (i < children.size()) {
            parent = archive.sample(random_);
            __builtin_prefetch(parent);
            children[i].assign(breeding_.start.size(), 0);
            add_noise(children[i], breeding_.sigma, random_);
        }
        if (i > 0) {
            Genome& child = children[i - 1];
            std::ranges::transform(child, breeding_.or_start(earlier), child.begin(), std::plus{});
            breeding_.bounds.clamp(child);
        }
        earlier = parent;
    }
    return children;
}

IsoLineEmitter::IsoLineEmitter(Breeding breeding, double line_sigma, Seed seed)
    : breeding_(std::move(breeding)), line_sigma_(line_sigma), random_(seed) {
    breeding_.check();
    check_sigma(line_sigma);
}

std::vector<Genome> IsoLineEmitter::ask(const Archive& archive) {
    if (breeding_.opens(archive)) return breeding_.openers;
    std::vector<Genome> children = std::exchange(spare_, {});
    children.resize(breeding_.batch);
    for (Genome& child : children) {
        child = breeding_.parent(archive, random_);
        const Genome& other = breeding_.parent(archive, random_);
        const double along = line_sigma_ * normal(random_);
        for (std::size_t gene = 0; gene < child.size(); ++gene) child[gene] += along * (other[gene] - child[gene]);
        add_noise(child, breeding_.sigma, random_);
        breeding_.bounds.clamp(child);
    }
    return children;
}

}  // namespace troupe::qd
