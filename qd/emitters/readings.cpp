#include "qd/emitters/readings.hpp"

#include <algorithm>

namespace troupe::qd {

void top_up(Sample& to, const Sample& from, std::size_t most) {
    const std::size_t count = std::min(from.size(), most - to.size());
    for (std::size_t i = 0; i < count; ++i) to.push_back(from[i * from.size() / count]);
}

Eigen::MatrixXd places_of(std::span<const Genome> genomes, const Locate& locate) {
    Eigen::MatrixXd places;
    for (Eigen::Index column = 0; column < std::ssize(genomes); ++column) {
        const std::vector<double> place = locate(genomes[column]);
        places.resize(std::ssize(place), std::ssize(genomes));
        places.col(column) = Eigen::Map<const Eigen::VectorXd>(place.data(), std::ssize(place));
    }
    return places;
}

Eigen::MatrixXd places_of(const Sample& sample, const Locate& locate) {
    std::vector<Genome> genomes;
    for (const Elite* record : sample) genomes.push_back(record->genome);
    return places_of(genomes, locate);
}

std::vector<Estimate> estimates_of(const Elite& record) {
    if (!record.estimates.empty()) return record.estimates;
    std::vector<Estimate> exact{{record.objective}};
    for (const double measure : record.measures) exact.push_back({measure});
    return exact;
}

Readings readings_of(const Sample& sample, const Eigen::MatrixXd& places, std::size_t part) {
    Readings readings{places, Eigen::VectorXd(sample.size()), Eigen::VectorXd(sample.size())};
    for (Eigen::Index i = 0; i < std::ssize(sample); ++i) {
        const Estimate reading = estimates_of(*sample[i])[part];
        readings.values[i] = reading.mean;
        readings.noise[i] = reading.variance;
    }
    return readings;
}

}  // namespace troupe::qd
