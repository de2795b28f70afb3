#include "arena/remote/host.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/json/writer.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace troupe::remote {

namespace {

/// However it was saved: with no byte order mark, with plain line feeds, and with no blank lines at its end.
std::string tidied(std::string_view text) {
    std::vector<std::string_view> lines = split_lines(text);
    while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
    return fmt::format("{}{}", fmt::join(lines, "\n"), text.ends_with('\n') || text.ends_with('\r') ? "\n" : "");
}

}  // namespace

Host::Host(const Source& game, const Watcher& watcher, const StopToken& stop)
    : source(game), file(read_game_file(game)), pool(file.command, watcher.warn, stop) {
    constexpr int kVersion = 1;
    try {
        workers::Lease(pool).use([&](workers::Worker& worker, bool /*is_other*/) {
            worker.ask({{"hello", kVersion}}, [&](const JsonField& answer) { cast = read_cast(answer); });
        });
    } catch (const InputError& fault) {
        throw InputError(fmt::format("{}: command: {}", printable(game.name), fault.what()));
    }
    for (const auto& [letter, kinds] : file.legend) {
        for (const std::string& kind : kinds) {
            if (find_name(kind, cast.kinds)) continue;
            throw InputError(
                fmt::format("{}: legend: {}", printable(game.name), unknown_name("kind", kind, cast.kinds)));
        }
    }
}

Stage::Stage(std::shared_ptr<Host> its_host, const Source& level)
    : host(std::move(its_host)), text(tidied(level.text)) {
    std::optional<std::string> refusal;
    workers::Lease(host->pool).use([&](workers::Worker& worker, bool /*is_other*/) {
        worker.ask({{"describe", text}}, [&](const JsonField& answer) {
            if (const auto error = answer.find("error")) {
                refusal = error->text();
            } else {
                grid = read_grid(answer, host->cast);
            }
        });
    });
    if (refusal) throw InputError(fmt::format("{}: {}", printable(level.name), printable(*refusal)));
}

}  // namespace troupe::remote
