#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/workers/worker.hpp"

namespace troupe::workers {

/// Workers for any number of threads. One is started only when none is idle.
class Pool {
public:
    /// `warn` hears of the first restart at once, on the thread that plays, since several timeouts may pass before
    /// there is a result to carry a warning.
    Pool(Command command, std::function<void(const std::string&)> warn, StopToken stop);
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool();

private:
    friend class Lease;

    [[nodiscard]] std::unique_ptr<Worker> take(bool must_be_new);

    Command command_;
    std::function<void(const std::string&)> warn_;
    StopToken stop_;
    std::once_flag warned_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Worker>> idle_;
    std::string failure_;
};

/// One thread's hold on a worker, from its first use. The pool must outlive it.
class Lease {
public:
    explicit Lease(Pool& pool, bool must_be_new = false) : pool_(pool), must_be_new_(must_be_new) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease();

    /// Has `work` done, and again on a new worker after each fault. It is told whether the worker is another than the
    /// last time. Says whether there was a fault. When the restarts are used up it throws, as do all later leases.
    bool use(const std::function<void(Worker&, bool is_other)>& work);

private:
    Pool& pool_;
    bool must_be_new_;
    std::unique_ptr<Worker> worker_;
};

}  // namespace troupe::workers
