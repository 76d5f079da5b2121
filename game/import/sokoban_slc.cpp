#include "base/limits.hpp"
#include "import/sokoban_board.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

/// An attribute or a child element, in any letter case: programs that write .slc files disagree on both.
std::string field(const xml::Node& element, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        for (const xml::Attribute& attribute : element.attributes) {
            if (lowerCase(attribute.name) == name && !isBlank(attribute.value)) {
                return std::string(trimmed(attribute.value));
            }
        }
        for (const xml::Node& child : element.children) {
            if (child.isElement() && lowerCase(child.name) == name && !isBlank(child.text())) {
                return joined(listItems(child.text(), '\n'), "\n");
            }
        }
    }
    return {};
}

SokobanPuzzle readPuzzle(const xml::Node& level, CellBudget& budget) {
    SokobanPuzzle puzzle{.title = field(level, {"title", "id"}),
                         .author = field(level, {"author", "copyright"}),
                         .notes = field(level, {"description", "comment"}),
                         .line = level.line};
    for (const xml::Node& child : level.children) {
        if (child.isElement() && lowerCase(child.name) == "solution" && !isBlank(child.text())) {
            puzzle.solutions.emplace_back(trimmed(child.text()));
        }
    }
    for (const std::string& text : rowTexts(level, level.findChild("l") == nullptr ? "L" : "l")) {
        const std::optional<Rows> rows = parseBoardLine(text, level.line, budget);
        if (!rows) {
            puzzle.fault = fmt::format("{} is not a row of a board", inQuotes(text));
        } else if (puzzle.rows.size() <= limits::levelSide) {
            puzzle.rows.insert(puzzle.rows.end(), rows->begin(), rows->end());
        }
    }
    budget.spend(cellCount(puzzle.rows), level.line);
    return puzzle;
}

void readLevels(const xml::Node& parent, SokobanCollection& collection, CellBudget& budget,
                const std::string& file) {
    for (const xml::Node& child : parent.children) {
        const std::string name = child.isElement() ? lowerCase(child.name) : "";
        if (name == "level") {
            collection.add(readPuzzle(child, budget), file);
        } else if (name == "levelcollection") {
            if (collection.author.empty()) {
                collection.author = field(child, {"author", "copyright"});
            }
            readLevels(child, collection, budget, file);
        }
    }
}

} // namespace

SokobanCollection readSlc(const xml::Node& root, Problems& problems) {
    std::vector<std::string> notes{field(root, {"description"}), field(root, {"email"}),
                                   field(root, {"url"})};
    std::erase(notes, "");
    SokobanCollection collection{.title = field(root, {"title"}),
                                 .author = field(root, {"author", "copyright"}),
                                 .notes = joined(notes, "\n")};
    CellBudget budget(problems.file());
    readLevels(root, collection, budget, problems.file());
    return collection;
}

} // namespace tumblewick
