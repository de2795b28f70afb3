#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "qd/solution.hpp"

namespace troupe::qd {

/// What a part of a search has come to, as named lists of numbers. A part names its members once, in its keep(), and
/// the memento either saves them or restores them. Settings are not kept: restore into a new part with the same ones.
///
/// Restoring throws std::invalid_argument for a list that is missing or does not fit. The part is then of no use.
class Memento {
public:
    using Lists = std::map<std::string, std::vector<double>>;

    /// The lists must outlive it.
    [[nodiscard]] static Memento saving_to(Lists& lists) { return {&lists, &lists, ""}; }
    [[nodiscard]] static Memento restoring_from(const Lists& lists) { return {&lists, nullptr, ""}; }

    [[nodiscard]] bool restores() const { return written_ == nullptr; }
    /// For a member that has members of its own. Their names start with "NAME/".
    [[nodiscard]] Memento part(const std::string& name) const { return {read_, written_, prefix_ + name + '/'}; }

    void keep(const std::string& name, double& number) const { keep(name, std::span(&number, 1)); }
    /// A count is below 2⁵³, so that a real holds it.
    void keep(const std::string& name, std::uint64_t& count) const;
    void keep(const std::string& name, Random& random) const;
    /// Exactly so many.
    void keep(const std::string& name, std::span<double> numbers) const;

    // Any number of them.
    void keep_all(const std::string& name, std::vector<double>& numbers) const;
    void keep_all(const std::string& name, std::vector<std::uint64_t>& counts) const;
    void keep_all(const std::string& name, std::vector<std::vector<double>>& rows) const;
    /// Throws std::logic_error for a solution that has a tally: a noisy search is resumed from its batches.
    void keep_all(const std::string& name, std::vector<Solution>& solutions) const;

    /// Refuses that list unless it `fits`.
    void require(bool fits, const std::string& name) const;

private:
    Memento(const Lists* read, Lists* written, std::string prefix)
        : read_(read), written_(written), prefix_(std::move(prefix)) {}

    const Lists* read_;
    Lists* written_;
    std::string prefix_;
};

}  // namespace troupe::qd
