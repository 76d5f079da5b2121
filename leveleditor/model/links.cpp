#include "model/links.hpp"

#include "level/colors.hpp"
#include "model/placement.hpp"

#include <utility>

namespace tumblewick::editor {
namespace {

constexpr std::size_t mostWires = 2000;
constexpr std::uint32_t beltColor = 0xffa63d;
constexpr std::uint32_t routeColor = 0xffffff;

bool isSwitched(const Item& tile) {
    return tile.is(Behaviour::ColorGate) || tile.is(Behaviour::Conveyor);
}

/// The same for a button and all that it switches, and for twin teleporters.
std::string channelOf(const Piece& tile) {
    const std::int64_t group = tile.values.number("group");
    return group > 0 ? std::to_string(group) : tile.values.text("color");
}

std::uint32_t colorOfChannel(const std::string& channel) {
    const std::optional<Color> color = colorNames.find(channel);
    return color ? rgbOf(*color) : beltColor;
}

/// Whether a tile of the same channel lies just before it, and so has the wire for both.
bool continuesRun(const Contents& level, Cell cell) {
    const Piece& own = level.tileAt(cell).piece();
    return std::ranges::any_of(std::array{Direction::North, Direction::West}, [&](Direction side) {
        const Cell other = neighbour(cell, side);
        return level.box().contains(other) && isSwitched(level.tileAt(other)) &&
               channelOf(level.tileAt(other).piece()) == channelOf(own);
    });
}

struct Channel {
    std::vector<Cell> buttons;
    std::vector<Cell> switched;
    std::vector<Cell> teleporters;
};

std::map<std::string, Channel> channelsOf(const Contents& level) {
    std::map<std::string, Channel> channels;
    for (const Cell cell : level.box().cells()) {
        const Item& tile = level.tileAt(cell);
        if (tile.is(Behaviour::Button)) {
            channels[channelOf(tile.piece())].buttons.push_back(cell);
        } else if (tile.is(Behaviour::Teleporter)) {
            channels[channelOf(tile.piece())].teleporters.push_back(cell);
        } else if (isSwitched(tile) && !continuesRun(level, cell)) {
            channels[channelOf(tile.piece())].switched.push_back(cell);
        }
    }
    return channels;
}

std::optional<ObjectNumber> patrollerAt(const Contents& level, Cell cell) {
    for (const ObjectNumber number : level.objectsAt(cell)) {
        if (level.object(number).property("route") != nullptr) {
            return number;
        }
    }
    return std::nullopt;
}

/// The first one's own, unless a third teleporter has that too.
std::string colorForPair(const Contents& level, Cell one, Cell other) {
    std::map<std::string, Channel> channels = channelsOf(level);
    std::vector<std::string> colors = colorNames.list();
    colors.insert(colors.begin(), level.tileAt(one).text("color"));
    for (const std::string& color : colors) {
        if (std::ranges::all_of(channels[color].teleporters,
                                [&](Cell cell) { return cell == one || cell == other; })) {
            return color;
        }
    }
    throw Refusal("Every colour already has teleporters.");
}

void addRoutes(const Contents& level, std::vector<Wire>& wires) {
    for (const auto& [number, object] : level.objects()) {
        if (object->property("route") == nullptr || !object->cell()) {
            continue;
        }
        Cell from = *object->cell();
        for (const Cell stop : routeOf(*object)) {
            if (stop != from && wires.size() < mostWires) {
                wires.push_back({std::exchange(from, stop), stop, routeColor});
            }
        }
    }
}

/// Unless it is there already, or either end has no place.
void addWire(std::vector<Wire>& wires, const Item& from, std::optional<Cell> to) {
    const Wire wire{from.cell().value_or(Cell{}), to.value_or(Cell{}), colorOfChannel(from.text("color"))};
    if (from.cell() && to && wire.from != wire.to && wires.size() < mostWires &&
        std::ranges::find(wires, wire) == wires.end()) {
        wires.push_back(wire);
    }
}

void addUses(const Contents& level, const std::vector<Use>& uses, std::vector<Wire>& wires) {
    for (const Use& use : uses) {
        if (use.from) {
            addWire(wires, level.object(*use.from), level.object(use.to).cell());
        }
    }
    for (const auto& [number, object] : level.objects()) {
        if (object->is(Behaviour::Travelpoint) && !object->piece().leadsAway()) {
            addWire(wires, *object, object->piece().destination());
        }
    }
}

} // namespace

std::vector<Wire> wiresOf(const Contents& level, const std::vector<Use>& uses) {
    std::vector<Wire> wires;
    addUses(level, uses, wires);
    for (const auto& [name, channel] : channelsOf(level)) {
        const std::uint32_t color = colorOfChannel(name);
        for (const Cell button : channel.buttons) {
            for (std::size_t target = 0; target < channel.switched.size() && wires.size() < mostWires;
                 ++target) {
                wires.push_back({button, channel.switched[target], color});
            }
        }
        const std::vector<Cell>& ring = channel.teleporters;
        for (std::size_t from = 0; ring.size() > 1 && from < ring.size() && wires.size() < mostWires;
             ++from) {
            wires.push_back({ring[from], ring[(from + 1) % ring.size()], color});
        }
    }
    addRoutes(level, wires);
    return wires;
}

void link(Document& document, const Layers& layers, Cell from, Cell to) {
    const Contents& level = document.contents();
    if (!level.box().contains(from) || !level.box().contains(to)) {
        throw Refusal("That is off the map.");
    }
    const auto change = [&](Cell cell, const Item& tile) {
        layers.require(tile);
        document.setTile(cell, document.keyFor(tile));
    };
    const Item start = level.tileAt(from);
    const Item end = level.tileAt(to);
    if (const std::optional<ObjectNumber> number = patrollerAt(level, from)) {
        const Item& patroller = level.object(*number);
        layers.require(patroller);
        std::vector<Cell> route = routeOf(patroller);
        if (route.empty()) {
            route.push_back(from); // Or it would stop for good at the end of its first leg.
        }
        route.push_back(to);
        document.replaceObject(*number, withRoute(patroller, route));
    } else if (start.is(Behaviour::Button) && end.is(Behaviour::ColorGate)) {
        change(from, start.with("group", "0"));
        change(to, end.with("color", start.text("color")));
    } else if (start.is(Behaviour::ColorGate) && end.is(Behaviour::Button)) {
        change(to, end.with("group", "0").with("color", start.text("color")));
    } else if (start.is(Behaviour::Button) && end.is(Behaviour::Conveyor)) {
        change(from, start.with("group", end.text("group")));
    } else if (start.is(Behaviour::Conveyor) && end.is(Behaviour::Button)) {
        change(to, end.with("group", start.text("group")));
    } else if (start.is(Behaviour::Teleporter) && end.is(Behaviour::Teleporter)) {
        const std::string color = colorForPair(level, from, to);
        change(from, start.with("color", color));
        change(to, end.with("color", color));
    } else {
        throw Refusal("Drag from a trigger to an object, a floor button to a colour gate or a conveyor, or a "
                      "teleporter to another.");
    }
}

} // namespace tumblewick::editor
