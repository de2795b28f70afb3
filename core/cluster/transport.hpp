#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/evaluator.hpp"

/// A search on several processes, or ranks. Rank 0 leads, the others follow, and all of them play.
namespace troupe::cluster {

/// An exception, as much of it as decides the message and the exit status.
struct Failure {
    enum class Kind { none, input, interrupted, memory, other };
    Kind kind = Kind::none;
    std::string message;
};

/// A follower's first message: where it runs, and what its command line asks for.
struct Seat {
    std::string host;
    std::vector<int> cores;  ///< those that it may run on
    int threads = 0;         ///< 0 leaves the number to the leader
    std::string search;      ///< must be the same on every rank
};

/// The leader's answer: all that it takes to make the evaluator.
struct Brief {
    std::string text;
    int threads = 1;
};

struct Ready {
    std::vector<std::string> statistics;
};

/// One game to play. Orders are numbered through the whole run.
struct Order {
    std::uint64_t number = 0;
    Job job;
    std::uint64_t game = 0;
};

struct Outcome {
    std::uint64_t number = 0;
    Result result;
    Failure failure;
    double seconds = 0;          ///< by the clock, from when a thread took it in hand
    std::uint64_t capacity = 1;  ///< how many games that thread would play at once
};

/// The leader's last message.
struct Dismissal {};

/// A follower's last message. Unless it answers a Dismissal, the run cannot go on.
struct Farewell {
    Failure failure;
};

using Message = std::variant<Seat, Brief, Ready, std::vector<Order>, std::vector<Outcome>, Dismissal, Farewell>;

struct Letter {
    int sender = 0;
    Message message;
};

/// Carries messages between ranks, each sender's in their order. No call waits, since MPI waits by spinning.
class Transport {
public:
    virtual ~Transport() = default;

    [[nodiscard]] virtual int ranks() const = 0;
    virtual void send(int rank, Message message) = 0;
    /// Also moves messages along, so it must be called often while any is under way.
    [[nodiscard]] virtual std::optional<Letter> receive() = 0;
    [[nodiscard]] virtual bool has_mail_under_way() const = 0;
};

/// How mpirun or srun has started this process.
struct Launch {
    int rank = 0;
    int ranks = 1;
};

/// Joins the other ranks. The build chooses the file that defines this. Throws InputError if it is built without MPI,
/// or if MPI knows nothing of that launch.
[[nodiscard]] std::unique_ptr<Transport> connect(const Launch& launch);

}  // namespace troupe::cluster
