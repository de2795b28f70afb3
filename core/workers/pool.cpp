#include "core/workers/pool.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <sys/resource.h>

#include "core/executor.hpp"
#include "core/text.hpp"

namespace troupe::workers {

namespace {

/// Time for an engine to close its files. Whatever then still runs is killed.
auto end_of_grace() { return std::chrono::steady_clock::now() + std::chrono::seconds(2); }

}  // namespace

Pool::Pool(Command command, std::function<void(const std::string&)> warn, StopToken stop)
    : command_(std::move(command)), warn_(std::move(warn)), stop_(std::move(stop)) {
    // A worker takes six descriptors, and a thread may have several, so the usual 1,024 would not serve a large
    // machine.
    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = std::clamp<rlim_t>(32 * rlim_t{kMostThreads}, descriptors.rlim_cur, descriptors.rlim_max);
    setrlimit(RLIMIT_NOFILE, &descriptors);
}

Pool::~Pool() {
    const auto deadline = end_of_grace();
    for (const auto& worker : idle_) worker->dismiss();
    for (const auto& worker : idle_) worker->wait_for_end(deadline);
}

std::unique_ptr<Worker> Pool::take(bool must_be_new) {
    std::unique_lock lock(mutex_);
    if (!failure_.empty()) throw std::runtime_error(failure_);
    if (must_be_new || idle_.empty()) {
        lock.unlock();
        return std::make_unique<Worker>(command_, stop_);
    }
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
}

Lease::~Lease() {
    if (!worker_) return;
    if (must_be_new_) {  // or each such lease would add to the idle
        worker_->dismiss();
        worker_->wait_for_end(end_of_grace());
        return;
    }
    const std::scoped_lock lock(pool_.mutex_);
    pool_.idle_.push_back(std::move(worker_));
}

bool Lease::use(const std::function<void(Worker&, bool is_other)>& work) {
    for (std::uint64_t restarts = 0;; ++restarts) {
        // Whatever is thrown, the worker may be in the middle of an answer, and is not kept.
        const bool is_other = !worker_;
        std::unique_ptr<Worker> worker = is_other ? pool_.take(must_be_new_ || restarts > 0) : std::move(worker_);
        try {
            work(*worker, is_other);
            worker_ = std::move(worker);
            return restarts > 0;
        } catch (const Fault& fault) {
            if (restarts < pool_.command_.patience.restarts) {
                std::call_once(pool_.warned_, [&] {
                    pool_.warn_(
                        fmt::format("a worker is restarted, since it {}{}", fault.what(), worker->post_mortem()));
                });
                continue;
            }
            const std::string failure = fmt::format("a game failed after {}: the worker {}{}",
                                                    counted(restarts, "restart"), fault.what(), worker->post_mortem());
            const std::scoped_lock lock(pool_.mutex_);
            if (pool_.failure_.empty()) pool_.failure_ = failure;
            throw std::runtime_error(pool_.failure_);
        }
    }
}

}  // namespace troupe::workers
