#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace troupe {

/// A folder for a command's results, which no other troupe process can claim while this lives.
/// If it was made for the command and is still empty at the end, it is removed.
class OutputFolder {
public:
    /// Makes the folder if need be. Throws InputError if it cannot be written, if another process has claimed it, or
    /// if it holds a file whose name `must_keep`.
    OutputFolder(const std::filesystem::path& path, const std::function<bool(const std::string&)>& must_keep);

    /// A folder that did not exist: the first free one of `parent`/`stem`-1, `stem`-2, …
    [[nodiscard]] static OutputFolder fresh(const std::filesystem::path& parent, const std::string& stem);

    /// The folder that the user has named, or else a fresh one under runs/.
    [[nodiscard]] static OutputFolder for_results(const std::optional<std::filesystem::path>& named,
                                                  const std::string& stem,
                                                  const std::function<bool(const std::string&)>& must_keep);

    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    OutputFolder(bool made, std::filesystem::path path);

    std::filesystem::path path_;
    bool made_ = false;
    int lock_ = -1;  ///< a descriptor of the folder; the system drops its lock however the process ends
};

}  // namespace troupe
