#include "level/level.hpp"

namespace tumblewick {
namespace {

Property lookChoice(std::string name, std::vector<std::string> choices, std::string fallback) {
    return {.name = std::move(name),
            .type = ValueType::Choice,
            .fallback = std::move(fallback),
            .choices = std::move(choices),
            .onlyForLooks = true,
            .takesOthers = true};
}

Property wholeNumber(std::string name, std::int64_t fallback) {
    return {.name = std::move(name), .type = ValueType::Integer, .fallback = fallback};
}

Property flag(std::string name) {
    return {.name = std::move(name), .type = ValueType::Boolean, .fallback = false};
}

Property explained(Property property, std::string help) {
    property.help = std::move(help);
    return property;
}

Property clockProperty() {
    Property clock = wholeNumber("time", 0);
    clock.maximum = 10'000'000; // Keeps the clock within 32 bits of ticks.
    clock.wordForZero = "none";
    return clock;
}

} // namespace

Level parseLevel(std::string text, const Path& file) {
    Level level{file, xml::parse(std::move(text), file.string())};
    xml::requireFormat(level.document.root, "level", levelFormat, file.string());
    return level;
}

Level readLevel(const Path& file) {
    return parseLevel(readTextFile(file), file);
}

Homes homesOf(const Level& level) {
    if (level.homes) {
        return *level.homes;
    }
    return Homes(level.file.has_parent_path() || level.file.empty() ? level.file.parent_path() : ".");
}

const std::vector<Property>& levelProperties() {
    static const std::vector<Property> properties{
        wholeNumber("format", levelFormat),
        {.name = "title", .help = "The level's name in the game."},
        {.name = "author", .help = "Who made it."},
        explained(
            lookChoice("theme",
                       {"wood", "castle", "purple", "cave", "sand", "jade", "aztec", "spooky", "garden"},
                       "garden"),
            "The look of its floors and walls."),
        explained(lookChoice(
                      "backdrop",
                      {"sky", "stars", "city", "forest", "warp", "flat", "walls", "water", "lava", "rainbow"},
                      ""),
                  "What the island floats over. Each theme has one of its own."),
        explained(lookChoice("music", {"happy", "puzzly", "breezy", "dark", "nostalgic", "spooky", "none"},
                             "happy"),
                  "The track that plays."),
        explained(clockProperty(), "Seconds on the clock."),
        explained(wholeNumber("seed", 1), "Another number gives monsters other random choices."),
        explained(flag("endless"), "It cannot be won, and needs no solution."),
        {.name = "on_start", .type = ValueType::ActionList, .help = "What happens before the first tick."},
        scriptProperty(),
        {.name = "notes", .help = "For builders; the game does not show them."},
        {.name = "key_piece",
         .help =
             "What its idea depends on, such as \"boulder\" or \"ice 4,2; keg\". The critique checks that "
             "it cannot be won without."},
    };
    return properties;
}

const std::vector<Property>& tilesProperties() {
    static const std::vector<Property> properties{wholeNumber("width", 0), wholeNumber("height", 0)};
    return properties;
}

const std::vector<Property>& solutionProperties() {
    static const std::vector<Property> properties{
        {.name = "rules"}, wholeNumber("seed", 0), flag("perfect"), {.name = "inventory"}, {.name = "start"},
    };
    return properties;
}

std::vector<std::string> rowTexts(const xml::Node& tiles, std::string_view rowName) {
    std::vector<std::string> rows;
    std::vector<std::size_t> movedRows;
    std::vector<std::string> movedTexts;
    for (const xml::Node& child : tiles.children) {
        if (!child.isElement(rowName)) {
            continue;
        }
        const std::string text = child.text();
        if (text.find('\n') != std::string::npos) {
            std::vector<std::string_view> lines = split(text, '\n');
            std::erase_if(lines, isBlank);
            movedRows.push_back(rows.size());
            movedTexts.push_back(joined({lines.begin(), lines.end()}, "\n"));
        }
        rows.push_back(text);
    }
    removeSharedIndent(movedTexts);
    for (std::size_t moved = 0; moved < movedRows.size(); ++moved) {
        rows[movedRows[moved]] = movedTexts[moved];
    }
    return rows;
}

} // namespace tumblewick
