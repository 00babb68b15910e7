#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace hilo::test {

[[nodiscard]] std::string read_file(const std::filesystem::path& path);

/// A new, empty folder that is removed at the end of the test.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Makes the folders on the way.
    void write(std::string_view name, std::string_view contents) const;
    [[nodiscard]] std::string read(std::string_view name) const { return read_file(path_ / name); }

    /// Every regular file's contents, by its relative path.
    [[nodiscard]] std::map<std::string, std::string> files() const;

private:
    std::filesystem::path path_;
};

}  // namespace hilo::test
