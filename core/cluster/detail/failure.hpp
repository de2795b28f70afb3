#pragma once

#include <exception>
#include <new>
#include <stdexcept>

#include "core/cluster/transport.hpp"
#include "core/error.hpp"
#include "core/stop.hpp"

namespace troupe::cluster::detail {

/// Does `work`, and returns what it throws.
Failure attempt(const auto& work) {
    using enum Failure::Kind;
    try {
        work();
        return {};
    } catch (const Interrupted&) {
        return {interrupted};
    } catch (const InputError& fault) {
        return {input, fault.what()};
    } catch (const std::bad_alloc&) {
        return {memory};
    } catch (const std::exception& failure) {
        return {other, failure.what()};
    }
}

/// The reverse. It returns if there was no failure.
inline void rethrow(const Failure& failure) {
    if (failure.kind == Failure::Kind::interrupted) throw Interrupted();
    if (failure.kind == Failure::Kind::input) throw InputError(failure.message);
    if (failure.kind == Failure::Kind::memory) throw std::bad_alloc();
    if (failure.kind == Failure::Kind::other) throw std::runtime_error(failure.message);
}

}  // namespace troupe::cluster::detail
