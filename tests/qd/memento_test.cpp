#include <stdexcept>

#include <doctest/doctest.h>

#include "qd/algorithms.hpp"
#include "qd/archives/cell_places.hpp"
#include "qd/archives/grid.hpp"

namespace troupe::qd {
namespace {

Scheduler boxed_search(const std::string& algorithm, std::size_t genes = 3) {
    const auto cells = std::make_shared<Grid>(std::vector<Axis>{Bins{0, 1, 4}, Bins{0, 1, 4}});
    const GenomeSpace space = box_space(Genome(genes, 0), Genome(genes, 1));
    return Scheduler(compose(algorithm, {.cells = cells, .space = space, .batch = 24, .cma_emitters = 3, .seed = 1}));
}

/// The genomes of so many batches, of which the first may be waiting already.
std::vector<Genome> go_on(Scheduler& search, int batches) {
    std::vector<Genome> all;
    for (int batch = 0; batch < batches; ++batch) {
        std::vector<Evaluation> results;
        for (const Genome& genome : search.waiting().empty() ? search.ask() : search.waiting()) {
            results.push_back({genome[2] + 1, {genome[0], genome[1]}, 0, {-genome[2]}});
            all.push_back(genome);
        }
        search.tell(results);
    }
    return all;
}

TEST_CASE("a restored scheduler goes on as the saved one does") {
    for (const char* algorithm :
         {"map-elites", "line", "cma-me", "cma-mae", "bandit", "pioneer", "dns", "mome", "auto"}) {
        for (const bool is_midway : {false, true}) {
            CAPTURE(algorithm);
            Scheduler search = boxed_search(algorithm);
            go_on(search, 3);
            if (is_midway) static_cast<void>(search.ask());
            Memento::Lists lists;
            search.keep(Memento::saving_to(lists));
            Scheduler resumed = boxed_search(algorithm);
            resumed.keep(Memento::restoring_from(lists));

            CHECK(go_on(resumed, 3) == go_on(search, 3));
            CHECK(resumed.history().size() == 6);
            CHECK(resumed.snapshot().qd_score == search.snapshot().qd_score);
        }
    }
}

TEST_CASE("lists that do not fit are refused, and so is a part that cannot be saved") {
    Scheduler search = boxed_search("cma-me");
    go_on(search, 1);
    Memento::Lists lists;
    search.keep(Memento::saving_to(lists));
    CHECK_THROWS_AS(boxed_search("cma-me", 4).keep(Memento::restoring_from(lists)), std::invalid_argument);
    CHECK_THROWS_AS(search.keep(Memento::restoring_from(lists)), std::logic_error);
    for (const auto& [name, list] : lists) {
        Memento::Lists fewer = lists;
        fewer.erase(name);
        CHECK_THROWS_AS(boxed_search("cma-me").keep(Memento::restoring_from(fewer)), std::invalid_argument);
    }
    CHECK_THROWS_AS(boxed_search("weight-map-elites").keep(Memento::saving_to(lists)), std::logic_error);
}

TEST_CASE("cells keep their places as the table grows") {
    CellPlaces places;
    const auto cell_at = [](std::int64_t place) { return Cell{place % 37 - 5, place / 37 << 40}; };
    for (std::int64_t place = 0; place < 1000; ++place) {
        REQUIRE(!places.find(cell_at(place)));
        places.add(cell_at(place));
    }
    for (std::int64_t place = 0; place < 1000; ++place) REQUIRE(places.find(cell_at(place)) == place);
}

}  // namespace
}  // namespace troupe::qd
