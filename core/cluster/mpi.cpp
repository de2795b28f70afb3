// The one file that knows MPI.

#include <list>
#include <stdexcept>
#include <thread>
#include <utility>

#include <boost/mp11/algorithm.hpp>
#include <boost/mpi/communicator.hpp>
#include <boost/mpi/environment.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/vector.hpp>
#include <fmt/format.h>

#include "core/cluster/transport.hpp"
#include "core/error.hpp"

namespace troupe {
namespace {

void carry(auto& archive, auto&... members) { (archive & ... & members); }

}  // namespace

// Each binds all the members by name, so that a new one cannot be left behind unnoticed.

template <class Archive>
void serialize(Archive& archive, Job& job, unsigned /*version*/) {
    auto& [genome, run_seed, candidate, first_game, games, record] = job;
    carry(archive, genome, run_seed, candidate, first_game, games, record);
}

/// A game visits so few tiles that only those travel.
template <class Archive>
void serialize(Archive& archive, Visits& visits, unsigned /*version*/) {
    std::size_t size = visits.size();
    std::vector<std::uint64_t> pairs;
    for (const auto& [tile, count] : visits.entries()) pairs.insert(pairs.end(), {tile, count});
    carry(archive, size, pairs);
    if constexpr (Archive::is_loading::value) {
        visits = {};
        for (std::size_t i = 0; i + 1 < pairs.size(); i += 2) {
            visits.pad_to(pairs[i]);
            visits.push_back(pairs[i + 1]);
        }
        visits.pad_to(size);
    }
}

template <class Archive>
void serialize(Archive& archive, Result& result, unsigned /*version*/) {
    auto& [statistics, visits, recording, warning, cost] = result;
    auto& [seed, actions] = recording;
    auto& [iterations, steps, cpu_seconds] = cost;
    carry(archive, statistics, visits, seed, actions, warning, iterations, steps, cpu_seconds);
}

namespace cluster {

template <class Archive>
void serialize(Archive& archive, Failure& failure, unsigned /*version*/) {
    carry(archive, failure.kind, failure.message);
}

template <class Archive>
void serialize(Archive& archive, Seat& seat, unsigned /*version*/) {
    carry(archive, seat.host, seat.cores, seat.threads, seat.search);
}

template <class Archive>
void serialize(Archive& archive, Brief& brief, unsigned /*version*/) {
    carry(archive, brief.text, brief.threads);
}

template <class Archive>
void serialize(Archive& archive, Ready& ready, unsigned /*version*/) {
    carry(archive, ready.statistics);
}

template <class Archive>
void serialize(Archive& archive, Order& order, unsigned /*version*/) {
    carry(archive, order.number, order.job, order.game);
}

template <class Archive>
void serialize(Archive& archive, Outcome& outcome, unsigned /*version*/) {
    carry(archive, outcome.number, outcome.result, outcome.failure, outcome.seconds, outcome.capacity);
}

template <class Archive>
void serialize(Archive& /*archive*/, Dismissal& /*dismissal*/, unsigned /*version*/) {}

template <class Archive>
void serialize(Archive& archive, Farewell& farewell, unsigned /*version*/) {
    carry(archive, farewell.failure);
}

namespace {

namespace mpi = boost::mpi;

/// A message's tag is its place in the variant. It travels as bytes, since Boost's receiving of an object blocks.
class MpiTransport final : public Transport {
public:
    explicit MpiTransport(const Launch& launch) : environment_(mpi::threading::funneled, false) {
        if (world_.size() != launch.ranks) {
            throw InputError(
                fmt::format("{} processes were started, but MPI has joined only {}. Start them with the mpirun of the "
                            "MPI that troupe was built with, or with srun --mpi=pmix",
                            launch.ranks, world_.size()));
        }
        if (mpi::environment::thread_level() < mpi::threading::funneled)
            throw std::runtime_error("this MPI library allows no threads");
    }

    ~MpiTransport() override {
        for (forget_sent(); !outgoing_.empty(); forget_sent())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    [[nodiscard]] int ranks() const override { return world_.size(); }

    void send(int rank, Message message) override {
        Parcel& parcel = outgoing_.emplace_back();
        mpi::packed_oarchive archive(world_, parcel.bytes);
        std::visit([&archive](const auto& body) { archive << body; }, message);
        parcel.request = world_.isend(rank, static_cast<int>(message.index()), std::as_const(parcel.bytes).data(),
                                      static_cast<int>(parcel.bytes.size()));
    }

    [[nodiscard]] std::optional<Letter> receive() override {
        forget_sent();
        // Open MPI looks at the network only after a probe has failed, so it takes a second one to see what is new.
        if (!incoming_ && !start_receiving() && !start_receiving()) return std::nullopt;
        const boost::optional<mpi::status> status = incoming_->request.test();
        if (!status) return std::nullopt;

        Letter letter{.sender = status->source()};
        mpi::packed_iarchive archive(world_, incoming_->bytes);
        boost::mp11::mp_with_index<std::variant_size_v<Message>>(
            status->tag(), [&](auto index) { archive >> letter.message.emplace<index>(); });
        incoming_.reset();
        return letter;
    }

    [[nodiscard]] bool has_mail_under_way() const override { return incoming_ || !outgoing_.empty(); }

private:
    struct Parcel {
        mpi::packed_oarchive::buffer_type bytes;
        mpi::request request;
    };

    void forget_sent() {
        outgoing_.remove_if([](Parcel& parcel) { return parcel.request.test().has_value(); });
    }

    bool start_receiving() {
        const boost::optional<mpi::status> status = world_.iprobe();
        if (!status) return false;
        const int size = status->count<char>().value();
        Parcel& parcel = incoming_.emplace(Parcel{});
        parcel.bytes.resize(size);
        parcel.request = world_.irecv(status->source(), status->tag(), parcel.bytes.data(), size);
        return true;
    }

    mpi::environment environment_;
    mpi::communicator world_;
    std::list<Parcel> outgoing_;
    std::optional<Parcel> incoming_;
};

}  // namespace

std::unique_ptr<Transport> connect(const Launch& launch) { return std::make_unique<MpiTransport>(launch); }

}  // namespace cluster
}  // namespace troupe
