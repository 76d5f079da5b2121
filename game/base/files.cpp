#include "base/files.hpp"

#include "base/encoding.hpp"
#include "base/hash.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace tumblewick {
namespace {

namespace fs = std::filesystem;

class Descriptor {
public:
    Descriptor(const Path& path, int flags, mode_t mode = 0666)
        : m_number(open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (isOpen()) {
            close(m_number);
        }
    }

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

private:
    int m_number;
};

std::error_code lastError() {
    return {errno, std::generic_category()};
}

InputError failure(const Path& path, std::string_view doing, const std::error_code& error) {
    return {path.string(), 1, fmt::format("cannot {}: {}", doing, error.message())};
}

std::error_code writeWhole(const Path& path, std::string_view contents) {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    if (!file.isOpen()) {
        return lastError();
    }
    while (!contents.empty()) {
        const ssize_t written = write(file.number(), contents.data(), contents.size());
        if (written < 0 && errno != EINTR) {
            return lastError();
        }
        contents.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return {};
}

/// From its first byte, nobody may read it who may not read the file that it is to replace.
std::error_code createInPlaceOf(const Path& temporary, const Path& target) {
    struct stat old{};
    const mode_t mode = stat(target.c_str(), &old) == 0 ? (old.st_mode & 0666U) | 0600U : 0666U;
    unlink(temporary.c_str()); // One that a killed program has left.
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL, mode);
    return file.isOpen() ? std::error_code() : lastError();
}

std::error_code flushOver(const Path& temporary, const Path& target) {
    const Descriptor file(temporary, O_RDONLY | O_NOFOLLOW);
    struct stat old{};
    if (file.isOpen() && stat(target.c_str(), &old) == 0) {
        fchmod(file.number(), old.st_mode & 0777U);
    }
    if (!file.isOpen() || fsync(file.number()) != 0 || rename(temporary.c_str(), target.c_str()) != 0) {
        return lastError();
    }
    // The rename itself outlasts a power cut only once the folder is flushed too.
    const Descriptor folder(target.parent_path(), O_RDONLY | O_DIRECTORY);
    if (folder.isOpen()) {
        fsync(folder.number());
    }
    return {};
}

Path entryInAnyCase(const Path& folder, const Path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return name;
    }
    std::optional<Path> first;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        const Path other = entry->path().filename();
        if (lowerCase(other.string()) == lowerCase(name.string()) && (!first || other < *first)) {
            first = other;
        }
    }
    return first.value_or(name);
}

} // namespace

std::string readFile(const Path& path, std::size_t megabytes) {
    const Descriptor file(path, O_RDONLY);
    if (!file.isOpen()) {
        throw failure(path, "read this file", lastError());
    }
    std::string contents;
    std::array<char, 65536> buffer{};
    while (contents.size() <= megabytes * 1024 * 1024) {
        const ssize_t count = read(file.number(), buffer.data(), buffer.size());
        if (count == 0) {
            return contents;
        }
        if (count < 0 && errno != EINTR) {
            throw failure(path, "read this file", lastError());
        }
        contents.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    throw InputError(path.string(), 1, fmt::format("the file is past the limit of {} MB", megabytes));
}

std::string firstBytesOf(const Path& file, std::size_t count) {
    if (!isFile(file)) { // Opening a pipe would wait for a writer.
        return {};
    }
    std::string bytes(count, '\0');
    const Descriptor input(file, O_RDONLY);
    bytes.resize(input.isOpen() ? std::max<ssize_t>(read(input.number(), bytes.data(), count), 0) : 0);
    return bytes;
}

std::string readTextFile(const Path& path) {
    return decodeText(readFile(path));
}

void saveFile(const Path& path, std::string_view contents) {
    replaceFile(path, [&](const Path& temporary) {
        if (const std::error_code error = writeWhole(temporary, contents)) {
            throw failure(path, "save this file", error);
        }
    });
}

void replaceFile(const Path& path, const std::function<void(const Path&)>& write) {
    std::error_code error;
    // Following links first means that saving through a link changes its file and keeps the link.
    const Path target = fs::weakly_canonical(fs::absolute(path), error);
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    if (error) {
        throw failure(path, "save this file", error);
    }
    // Not named after the file, whose name may leave no room for more.
    const Path temporary = target.parent_path() / fmt::format(".tumblewick-{}.tmp", gettid());
    if (error = createInPlaceOf(temporary, target); error) {
        throw failure(path, "save this file", error);
    }
    try {
        write(temporary);
        if (error = flushOver(temporary, target); error) {
            throw failure(path, "save this file", error);
        }
    } catch (...) {
        unlink(temporary.c_str());
        throw;
    }
}

std::string withForwardSlashes(std::string_view path) {
    std::string slashed(path);
    std::ranges::replace(slashed, '\\', '/');
    return slashed;
}

std::optional<Path> pathInside(const Path& folder, std::string_view relative) {
    const std::string slashed = withForwardSlashes(relative);
    std::error_code rootError;
    std::error_code targetError;
    const Path root = fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder), rootError);
    // Resolved twice, since "missing/../link" only comes down to the link on the first pass.
    const Path target = fs::weakly_canonical(fs::weakly_canonical(root / slashed, targetError), targetError);
    if (rootError || targetError || Path(slashed).is_absolute()) {
        return std::nullopt;
    }
    const Path fromRoot = target.lexically_relative(root);
    if (fromRoot.empty() || *fromRoot.begin() == "..") {
        return std::nullopt;
    }
    return folder / slashed;
}

std::optional<Path> findInside(const Path& folder, std::string_view relative) {
    if (!pathInside(folder, relative)) {
        return std::nullopt;
    }
    Path spelt;
    for (const Path& name : Path(withForwardSlashes(relative)).lexically_normal()) {
        spelt /= entryInAnyCase((folder.empty() ? "." : folder) / spelt, name);
    }
    std::optional<Path> found = pathInside(folder, spelt.string());
    return found && (isFile(*found) || isFolder(*found)) ? found : std::nullopt;
}

Path wholePathOf(const Path& path) {
    const Path whole = fs::absolute(path.empty() ? "." : path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

Path resolvedPath(const Path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

bool isWithin(const Path& path, const Path& folder) {
    const Path relative = resolvedPath(path).lexically_relative(resolvedPath(folder));
    return !relative.empty() && *relative.begin() != "..";
}

std::string endingOf(const Path& file) {
    return lowerCase(file.extension().string());
}

std::vector<Path> folderEntries(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            entries.push_back(entry->path());
        }
    }
    if (error) {
        throw failure(folder, "read this folder", error);
    }
    std::ranges::sort(entries);
    return entries;
}

std::filesystem::file_time_type timeOfChange(const Path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

std::uint64_t stampOf(const Path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) {
        return 0;
    }
    return hashBytes(fmt::format("{} {} {} {}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                                 status.st_mtim.tv_nsec));
}

bool isFile(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isFolder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

} // namespace tumblewick
