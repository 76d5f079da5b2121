#include "level/inventory.hpp"

#include "level/piece.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

Inventory readInventory(const xml::Attribute& given, Problems& problems) {
    Inventory inventory;
    for (const std::string& item : listItems(given.value, ',')) {
        const std::size_t sign = std::min(item.find_last_of(":="), item.size());
        const std::optional<std::int32_t> count =
            sign == item.size() ? 1 : parseCoordinate(item.substr(sign + 1));
        const std::string name(trimmed(item.substr(0, sign)));
        if (!count || *count < 1 || name.empty()) {
            problems.error(given.line, fmt::format(R"(inventory has {}, but must be such as "key, gem:2")",
                                                   inQuotes(item)));
        } else {
            inventory[name] += *count;
        }
    }
    return inventory;
}

std::optional<Cell> readStart(const xml::Attribute& given, const CellBox& map, Problems& problems) {
    const std::vector<std::string> numbers = listItems(given.value, ',');
    if (numbers.size() == 2 || numbers.size() == 3) {
        const Cell cell{parseCoordinate(numbers[0]).value_or(-1), parseCoordinate(numbers[1]).value_or(-1)};
        if (map.contains(cell)) {
            return cell;
        }
    }
    if (!numbers.empty()) {
        problems.error(given.line, fmt::format(R"(start is {}, but must be a cell of the map, such as "3,4")",
                                               inQuotes(given.value)));
    }
    return std::nullopt;
}

} // namespace

Arrival readArrival(const Values& solution, const CellBox& map, Problems& problems) {
    Arrival arrival;
    if (const xml::Attribute* start = solution.written("start")) {
        arrival.start = readStart(*start, map, problems);
    }
    if (const xml::Attribute* inventory = solution.written("inventory")) {
        arrival.inventory = readInventory(*inventory, problems);
    }
    return arrival;
}

} // namespace tumblewick
