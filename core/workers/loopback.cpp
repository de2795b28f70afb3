#include "core/workers/loopback.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace troupe::workers {
namespace {

constexpr int kMostCallers = 16;
constexpr int kSocketFlags = SOCK_NONBLOCK | SOCK_CLOEXEC;

}  // namespace

Loopback::Loopback() : listener_(socket(AF_INET, SOCK_STREAM | kSocketFlags, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* const general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    std::array<unsigned char, 16> bytes{};
    if (bind(listener_.number(), general, size) != 0 || listen(listener_.number(), kMostCallers) != 0 ||
        getsockname(listener_.number(), general, &size) != 0 || getentropy(bytes.data(), bytes.size()) != 0)
        throw std::system_error(errno, std::generic_category(), "a socket for a worker cannot be opened");
    secret_ = fmt::format("{:02x}", fmt::join(bytes, ""));
    environment_ = {fmt::format("TROUPE_PORT={}", ntohs(address.sin_port)), "TROUPE_SECRET=" + secret_};
}

std::vector<pollfd> Loopback::events(bool has_more_to_send) const {
    std::vector<pollfd> events{{.fd = listener_.number(), .events = POLLIN},
                               {.fd = child_.number(), .events = POLLIN},
                               {.fd = has_more_to_send ? child_.number() : -1, .events = POLLOUT}};
    for (const Caller& caller : callers_) events.push_back({.fd = caller.socket.number(), .events = POLLIN});
    return events;
}

void Loopback::write(std::string_view& unsent) {
    if (unsent.empty() || !child_.is_open()) return;
    unsent.remove_prefix(std::max<ssize_t>(0, send(child_.number(), unsent.data(), unsent.size(), MSG_NOSIGNAL)));
}

std::string Loopback::read() {
    if (has_answered()) return child_.read();
    if (Descriptor caller(accept4(listener_.number(), nullptr, nullptr, kSocketFlags)); caller.is_open()) {
        if (callers_.size() == kMostCallers) callers_.pop_front();  // so that silent ones cannot keep the child out
        callers_.push_back({std::move(caller)});
    }
    for (Caller& caller : callers_) {
        caller.said += caller.socket.read();
        if (caller.said.size() < secret_.size()) continue;
        if (!caller.said.starts_with(secret_)) {
            caller.socket.close();
            continue;
        }
        child_ = std::move(caller.socket);
        const int yes = 1;
        setsockopt(child_.number(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
        listener_.close();
        std::string rest = caller.said.substr(secret_.size());
        callers_.clear();
        return rest;
    }
    std::erase_if(callers_, [](const Caller& caller) { return !caller.socket.is_open(); });
    return "";
}

}  // namespace troupe::workers
