#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/cluster/transport.hpp"
#include "core/stop.hpp"

namespace troupe::cluster {

/// A rank other than 0. It plays what the leader deals it, and has no say in the search.
class Follower {
public:
    using Maker = std::function<std::shared_ptr<const Evaluator>(const std::string& brief)>;

    Follower(Transport& transport, StopToken stop) : transport_(transport), stop_(std::move(stop)) {}

    /// Does `work`, which should call serve(). What that throws goes to the leader. Returns once it is dismissed.
    void perform(const std::function<void()>& work);

    /// Plays until it is dismissed.
    void serve(const Seat& seat, const Maker& make);

private:
    /// Until it is dismissed, or gets the brief of another search.
    [[nodiscard]] std::optional<Brief> play(const Evaluator& evaluator, int threads);
    [[nodiscard]] std::optional<Message> next_message();
    [[nodiscard]] Message await_message();

    Transport& transport_;
    StopToken stop_;
    bool is_dismissed_ = false;
};

}  // namespace troupe::cluster
