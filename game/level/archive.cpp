#include "level/archive.hpp"

#include "base/cache.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <zip.h>

#include <array>
#include <fstream>
#include <set>
#include <utility>

namespace tumblewick {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t mostUnpackedBytes = std::uint64_t{limits::packMegabytes} << 20U;

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

InputError refusal(const Path& archive, std::string text) {
    return {archive.string(), 1, std::move(text)};
}

InputError tooManyFiles(const Path& archive) {
    return refusal(archive,
                   fmt::format("the pack is past the limit of {} files", withThousands(limits::packFiles)));
}

InputError tooLarge(const Path& archive) {
    return refusal(archive,
                   fmt::format("the pack is past the limit of {} MB unpacked", limits::packMegabytes));
}

Zip openZip(const Path& file, int flags) {
    int code = 0;
    Zip zip(zip_open(file.c_str(), flags, &code), zip_discard);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const std::string reason = lowerCase(zip_error_strerror(&error));
        zip_error_fini(&error);
        throw refusal(file,
                      fmt::format("cannot {} this pack: {}", flags == ZIP_RDONLY ? "open" : "save", reason));
    }
    return zip;
}

struct Entry {
    zip_uint64_t number = 0;
    std::string quotedName; ///< For messages.
    Path path;
    std::uint64_t size = 0;
};

bool isOrdinary(zip_t* zip, zip_uint64_t number) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, number, 0, &system, &attributes);
    const mode_t kind = system == ZIP_OPSYS_UNIX ? (attributes >> 16U) & S_IFMT : 0;
    return kind == 0 || kind == S_IFREG || kind == S_IFDIR;
}

/// Empty for a folder, and for what a system has added for its own use.
Path pathOfEntry(const Path& archive, std::string name) {
    const std::string shown = inQuotes(name);
    name = withForwardSlashes(name);
    const Path path(name);
    const bool hasDrive = name.size() > 1 && name[1] == ':';
    if (path.is_absolute() || hasDrive || std::ranges::find(path, "..") != path.end()) {
        throw refusal(archive, fmt::format("the entry {} would lie outside the pack", shown));
    }
    if (name.empty() || name.ends_with('/')) {
        return {};
    }
    const bool isLitter = name.starts_with("__MACOSX/") || path.filename().string().starts_with('.');
    return isLitter ? Path() : path.lexically_normal();
}

std::vector<Entry> entriesOf(zip_t* zip, const Path& archive) {
    std::vector<Entry> entries;
    std::set<Path> paths;
    std::uint64_t bytes = 0;
    for (zip_uint64_t number = 0; std::cmp_less(number, zip_get_num_entries(zip, 0)); ++number) {
        zip_stat_t status;
        if (zip_stat_index(zip, number, 0, &status) != 0) {
            throw refusal(archive, "the pack is damaged");
        }
        Entry entry{number, inQuotes(status.name), pathOfEntry(archive, status.name), status.size};
        if (!isOrdinary(zip, number)) {
            throw refusal(archive, fmt::format("the entry {} is a link, which could lead outside the pack",
                                               entry.quotedName));
        }
        if (entry.path.empty()) {
            continue;
        }
        if (!paths.insert(entry.path).second) {
            throw refusal(archive, fmt::format("the entry {} is in the pack twice", entry.quotedName));
        }
        if (entry.size > mostUnpackedBytes - bytes) {
            throw tooLarge(archive);
        }
        bytes += entry.size;
        entries.push_back(std::move(entry));
        if (std::ssize(entries) > limits::packFiles) {
            throw tooManyFiles(archive);
        }
    }
    return entries;
}

/// People zip the folder itself as often as what is in it.
void dropOuterFolder(std::vector<Entry>& entries) {
    const Path outer = entries.empty() ? Path() : *entries.front().path.begin();
    const auto isInside = [&](const Entry& entry) {
        return entry.path.has_parent_path() && *entry.path.begin() == outer;
    };
    if (std::ranges::all_of(entries, isInside)) {
        for (Entry& entry : entries) {
            entry.path = entry.path.lexically_relative(outer);
        }
    }
}

/// An entry may hold more than it says, so no more than that is ever written.
void unpack(zip_t* zip, const Entry& entry, const Path& archive, const Path& folder) {
    std::error_code error;
    fs::create_directories((folder / entry.path).parent_path(), error);
    std::ofstream output(folder / entry.path, std::ios::binary);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> input(zip_fopen_index(zip, entry.number, 0),
                                                                   zip_fclose);
    if (!input) {
        throw refusal(archive, fmt::format("the entry {} cannot be read: {}", entry.quotedName,
                                           lowerCase(zip_strerror(zip))));
    }
    std::array<char, 65536> buffer{};
    std::uint64_t left = entry.size;
    while (const zip_int64_t count = zip_fread(input.get(), buffer.data(), buffer.size())) {
        if (count < 0 || std::cmp_greater(count, left)) {
            throw refusal(archive, fmt::format("the entry {} is damaged", entry.quotedName));
        }
        output.write(buffer.data(), count);
        left -= count;
    }
    if (!output.flush()) {
        throw refusal(archive, fmt::format("the entry {} cannot be unpacked: {}", entry.quotedName,
                                           std::generic_category().message(errno)));
    }
}

void requireWithinLimits(const ArchiveEntries& entries, const Path& file) {
    std::uint64_t bytes = 0;
    for (const auto& [name, source] : entries) {
        std::error_code isMissing;
        const Path* path = std::get_if<Path>(&source);
        const std::uint64_t size =
            path == nullptr ? std::get<std::string>(source).size() : fs::file_size(*path, isMissing);
        bytes += isMissing ? 0 : size;
    }
    if (bytes > mostUnpackedBytes) {
        throw tooLarge(file);
    }
    if (std::ssize(entries) > limits::packFiles) {
        throw tooManyFiles(file);
    }
}

/// Messages name `file`.
void writeZip(const ArchiveEntries& entries, const Path& temporary, const Path& file) {
    std::tm fixedDay{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    const std::time_t fixedTime = std::mktime(&fixedDay); // A zip file holds local time.
    Zip zip = openZip(temporary, ZIP_CREATE | ZIP_TRUNCATE);
    const auto failure = [&] {
        return refusal(file, "cannot save this pack: " + lowerCase(zip_strerror(zip.get())));
    };
    for (const auto& [name, origin] : entries) {
        const std::string* text = std::get_if<std::string>(&origin);
        zip_source_t* source = text == nullptr
                                   ? zip_source_file(zip.get(), std::get<Path>(origin).c_str(), 0, -1)
                                   : zip_source_buffer(zip.get(), text->data(), text->size(), 0);
        const zip_int64_t number = source == nullptr ? -1 : zip_file_add(zip.get(), name.c_str(), source, 0);
        if (number < 0) {
            zip_source_free(source);
            throw failure();
        }
        zip_file_set_mtime(zip.get(), number, fixedTime, 0);
        zip_file_set_external_attributes(zip.get(), number, 0, ZIP_OPSYS_UNIX, (S_IFREG | 0644U) << 16U);
    }
    if (zip_close(zip.get()) != 0) {
        throw failure();
    }
    [[maybe_unused]] const zip_t* freedByClosing = zip.release();
}

} // namespace

bool isArchive(const Path& file) {
    constexpr std::string_view zipSignature = "PK\3\4";
    return (endingOf(file) == archiveEnding && isFile(file)) ||
           firstBytesOf(file, zipSignature.size()) == zipSignature;
}

Path unpackedFolder(const Path& archive) {
    const Path name = archive.filename();
    const std::string key = fmt::format("pack {} {}", stampOf(archive), fs::absolute(archive).string());
    const auto fill = [&](const Path& folder) {
        const Zip zip = openZip(archive, ZIP_RDONLY);
        std::vector<Entry> entries = entriesOf(zip.get(), archive);
        dropOuterFolder(entries);
        fs::create_directory(folder / name);
        for (const Entry& entry : entries) {
            unpack(zip.get(), entry, archive, folder / name);
        }
    };
    return filledCacheEntry(key, fill) / name;
}

std::string contentsOf(const ArchiveEntries::mapped_type& entry) {
    const Path* file = std::get_if<Path>(&entry);
    return file == nullptr ? std::get<std::string>(entry) : readFile(*file, limits::packMegabytes);
}

void saveArchive(const ArchiveEntries& entries, const Path& file) {
    requireWithinLimits(entries, file);
    replaceFile(file, [&](const Path& temporary) { writeZip(entries, temporary, file); });
}

} // namespace tumblewick
