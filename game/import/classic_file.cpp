#include "import/classic_file.hpp"

#include "base/encoding.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/xml.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

/// A fact of the format: every such file starts with its length and then these words.
constexpr std::string_view signature = "Stinky & Loof Level File";
constexpr std::size_t numberSize = 4;

/// A run of codes that an early version had, and the code that the first of them has now.
struct Renumbering {
    std::int32_t first;
    std::int32_t last;
    std::int32_t now;
};

std::int32_t presentObjectCode(std::int32_t code, int version) {
    static const std::vector<Renumbering> ofFirst{{1, 2, 1},    {3, 4, 9},    {5, 5, 6},    {6, 6, 5},
                                                  {7, 15, 17},  {16, 23, 27}, {24, 25, 7},  {26, 26, 48},
                                                  {27, 27, 84}, {28, 30, 50}, {31, 41, 35}, {42, 45, 11},
                                                  {46, 46, 70}, {47, 47, 66}, {48, 50, 85}};
    static const std::vector<Renumbering> ofMiddle{{1, 2, 1},    {3, 12, 5},   {13, 21, 17},
                                                   {22, 40, 27}, {41, 41, 48}, {42, 44, 50},
                                                   {45, 45, 66}, {46, 46, 70}, {47, 50, 84}};
    if (version >= 5 || code <= 0) {
        return code;
    }
    for (const Renumbering& run : version == 1 ? ofFirst : ofMiddle) {
        if (code >= run.first && code <= run.last) {
            return run.now + code - run.first;
        }
    }
    return -code; // It meant nothing then, whatever it came to mean.
}

/// A second group of conveyors came in ahead of the colours' buttons.
std::int32_t presentTileCode(std::int32_t code, int version) {
    return version < 5 && code >= 1103 && code <= 1114 ? code + 3 : code;
}

class ClassicReader {
public:
    ClassicReader(std::string_view bytes, const std::string& file)
        : m_rest(bytes), m_size(bytes.size()), m_file(file) {}

    /// The first two versions may or may not have an id.
    ClassicFile read(bool hasEarlyId) {
        const std::string_view heading = bytes("signature");
        if (!heading.starts_with(signature)) {
            throw InputError(m_file, 1, "this is not a classic level file");
        }
        ClassicFile level;
        level.version = isOneOf(heading.back(), "23456") ? heading.back() - '0' : 1;
        bytes("file name");
        if (level.version >= 3 || hasEarlyId) {
            number("id");
        }
        level.title = joined(listItems(text("title"), '\n'), " ");
        if (level.version >= 5) {
            level.houses = folder("houses", true);
            level.models = folder("models", true);
        }
        if (level.version >= 6) {
            level.textures = folder("textures", false);
            level.backgrounds = folder("background", false);
        }
        level.seconds = number("time");
        level.style = number("style");
        level.background = number("background");
        readGrids(level);
        level.signs.resize(level.version >= 5 ? 20 : 5);
        for (std::string& sign : level.signs) {
            sign = text("signs");
        }
        level.music = level.version >= 4 ? number("music") : 0;
        return level;
    }

    bool isAtEnd() const { return m_rest.empty(); }

private:
    std::string_view take(std::int64_t count, std::string_view what) {
        if (count < 0 || count > std::ssize(m_rest)) {
            throw InputError(m_file, 1,
                             fmt::format("this classic level is {} in its {}, at byte {}",
                                         count < 0 ? "damaged" : "cut short", what, m_size - m_rest.size()));
        }
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::int32_t number(std::string_view what) {
        std::uint32_t bits = 0;
        for (const unsigned char byte : take(numberSize, what)) {
            bits = (bits >> 8U) | (std::uint32_t{byte} << 24U);
        }
        return static_cast<std::int32_t>(bits);
    }

    std::string_view bytes(std::string_view what) { return take(number(what), what); }

    /// A # ends a line, and a sign is padded out with blank ones.
    std::string text(std::string_view what) {
        std::string raw(bytes(what));
        std::erase_if(raw, xml::isForbidden);
        const std::string whole = xml::storableText(decodeText(raw));
        std::vector<std::string> lines;
        for (const std::string_view line : split(whole, '#')) {
            lines.emplace_back(trimmed(line));
        }
        return std::string(trimmed(joined(lines, "\n")));
    }

    std::string folder(std::string_view what, bool needsSwitch) {
        constexpr std::size_t longerThanAnyName = 256; // It is looked up for each cell that uses it.
        const bool isOn = number(what) == 1;
        const std::string name = text(what).substr(0, longerThanAnyName);
        return isOn || !needsSwitch ? name : "";
    }

    void readGrids(ClassicFile& level) {
        const std::int32_t width = number("width");
        const std::int32_t height = number("height");
        if (width < 1 || height < 1 || width > limits::levelSide || height > limits::levelSide) {
            throw InputError(
                m_file, 1,
                fmt::format("this classic level is {0} x {1} cells, but the limit is from 1 x 1 to {2} x {2}",
                            width, height, limits::levelSide));
        }
        level.tiles = level.objects = Grid<std::int32_t>(width, height);
        for (const Cell cell : level.tiles.cells()) {
            level.tiles[cell] = presentTileCode(number("tiles"), level.version);
        }
        for (const Cell cell : level.objects.cells()) {
            level.objects[cell] = presentObjectCode(number("objects"), level.version);
        }
    }

    std::string_view m_rest;
    std::size_t m_size;
    const std::string& m_file;
};

} // namespace

bool hasClassicEnding(const Path& file) {
    return endingOf(file) == ".lev" || endingOf(file) == ".lv5" || endingOf(file) == ".lv6";
}

bool isClassicFile(const Path& file) {
    if (!isFile(file)) {
        return false;
    }
    std::string start = firstBytesOf(file, numberSize + signature.size());
    start.resize(numberSize + signature.size(), ' ');
    // Text has no zero byte, and a file that is cut short within its signature should be told so.
    return start.ends_with(signature) || (hasClassicEnding(file) && (isBlank(start) || start[3] == '\0'));
}

ClassicFile readClassicFile(std::string_view bytes, const std::string& file) {
    std::optional<ClassicFile> withBytesLeft;
    std::optional<InputError> failure;
    for (const bool hasEarlyId : {false, true}) {
        try {
            ClassicReader reader(bytes, file);
            ClassicFile level = reader.read(hasEarlyId);
            if (reader.isAtEnd()) {
                return level;
            }
            withBytesLeft = withBytesLeft ? withBytesLeft : std::move(level);
        } catch (const InputError& error) {
            // The wrong reading takes some other number for a size, and so seldom gets as far as the end.
            const bool isCutShort =
                std::string_view(error.what()).find("cut short") != std::string_view::npos;
            failure = !failure || isCutShort ? error : failure;
        }
    }
    if (!withBytesLeft) {
        throw InputError(failure->problems());
    }
    return std::move(*withBytesLeft);
}

} // namespace tumblewick
