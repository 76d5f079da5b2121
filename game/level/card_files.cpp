#include "base/limits.hpp"
#include "base/picture_file.hpp"
#include "level/card_table.hpp"

#include <fmt/core.h>

// The files that a card table names: its decks' spreadsheets and its pictures.

namespace tumblewick {

std::optional<Path> sheetFileOf(const Piece& deck, const Path& levelFile) {
    const std::string name(trimmed(deck.values.text("table")));
    for (const char* ending : {"", ".csv", ".tsv"}) {
        std::optional<Path> file =
            name.empty() ? std::nullopt : pathInside(levelFile.parent_path(), name + ending);
        if (!file || isFile(*file)) {
            return file;
        }
    }
    return pathInside(levelFile.parent_path(), name);
}

std::string readSheetText(const Path& file) {
    std::error_code failure;
    if (std::filesystem::file_size(file, failure) > limits::deckFileMegabytes << 20U && !failure) {
        throw InputError(file.string(), 1,
                         fmt::format("a deck's table is past the limit of {} MB", limits::deckFileMegabytes));
    }
    return readTextFile(file);
}

std::optional<Path> findCardPicture(std::string_view name, const Homes& homes) {
    const std::optional<FoundFile> found = homes.find(FileKind::CardPicture, name);
    return found ? std::optional(found->path) : std::nullopt;
}

// Only the header is read, so that a small file cannot ask for a vast picture.
std::optional<std::string> faultOfPicture(const Path& file) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
    constexpr std::size_t widthAt = 16;
    constexpr std::size_t heightAt = 20;
    constexpr std::size_t numberSize = 4;
    std::string header = firstBytesOf(file, heightAt + numberSize);
    header.resize(heightAt + numberSize);
    if (!header.starts_with(signature)) {
        return "is not a PNG file";
    }
    const auto bigEndianAt = [&](std::size_t first) {
        std::uint32_t number = 0;
        for (const char byte : header.substr(first, numberSize)) {
            number = (number << 8U) | static_cast<unsigned char>(byte);
        }
        return number;
    };
    return faultOfPictureSize(bigEndianAt(widthAt), bigEndianAt(heightAt), limits::pictureSide);
}

} // namespace tumblewick
