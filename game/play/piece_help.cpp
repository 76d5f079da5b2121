#include "play/piece_help.hpp"

#include <map>

namespace tumblewick {
namespace {

constexpr std::size_t mostWires = 40;

/// Which objects act on which, by their actions, their messages and the inputs of logic gates.
class Influences {
public:
    explicit Influences(const Stage& stage) : m_stage(stage) {
        for (const Script& script : stage.level.wiring->scripts) {
            forEachAction(script.actions, [&](const Action& action) { addAction(script.owner, action); });
        }
        for (const ElementRule& rule : stage.layout.elements) {
            for (const std::int32_t gate : rule.gates) {
                add(rule.object, stage.layout.elements[gate].object);
            }
        }
    }

    /// Each looks on through the wiring that has no body, such as counters, to what can be seen.
    std::set<std::int32_t> targetsOf(std::int32_t object) const { return follow(m_targets, object); }
    std::set<std::int32_t> sourcesOf(std::int32_t object) const { return follow(m_sources, object); }

private:
    using Edges = std::map<std::int32_t, std::set<std::int32_t>>;

    void add(std::int32_t source, std::int32_t target) {
        if (source >= 0 && target >= 0) {
            m_targets[source].insert(target);
            m_sources[target].insert(source);
        }
    }

    void addAction(std::int32_t owner, const Action& action) {
        const auto hearers = m_stage.layout.hearers.find(action.target.text);
        if (takesId(action.verb)) {
            add(owner, action.target.meaning);
        } else if (action.verb == Verb::Send && hearers != m_stage.layout.hearers.end()) {
            for (const std::int32_t hearer : hearers->second) {
                add(owner, m_stage.layout.elements[hearer].object);
            }
        }
    }

    std::set<std::int32_t> follow(const Edges& edges, std::int32_t object) const {
        std::set<std::int32_t> seen{object};
        std::set<std::int32_t> ends;
        for (std::vector<std::int32_t> open{object}; !open.empty();) {
            const auto from = edges.find(open.back());
            open.pop_back();
            for (const std::int32_t next : from == edges.end() ? std::set<std::int32_t>() : from->second) {
                if (!seen.insert(next).second) {
                    continue;
                }
                if (m_stage.level.objects[next].has(Trait::Bodiless)) {
                    open.push_back(next);
                } else {
                    ends.insert(next);
                }
            }
        }
        return ends;
    }

    const Stage& m_stage;
    Edges m_targets;
    Edges m_sources;
};

Cell placeOf(const View& view, std::int32_t object) {
    const Piece& piece = view.stage->level.objects[object];
    return isWiring(piece.behaviour()) ? piece.cell : view.objects[object].motion.nearestCell();
}

template <class Wanted>
std::vector<Cell> placesOf(const View& view, Wanted wanted) {
    std::vector<Cell> cells;
    for (std::int32_t object = 0; object < std::ssize(view.objects); ++object) {
        if (view.objects[object].motion.isInPlay() && wanted(view.stage->level.objects[object])) {
            cells.push_back(placeOf(view, object));
        }
    }
    return cells;
}

template <class Wanted>
std::vector<Cell> cellsOf(const View& view, Wanted wanted) {
    std::vector<Cell> cells;
    for (const Cell cell : view.tiles->cells()) {
        if (wanted(view.tileAt(cell))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::optional<std::int32_t> uppermostObject(const View& view, Cell cell) {
    std::optional<std::int32_t> uppermost;
    for (std::int32_t object = 0; object < std::ssize(view.objects); ++object) {
        const Piece& piece = view.stage->level.objects[object];
        const bool isThere = isWiring(piece.behaviour()) ? piece.covers(cell) : placeOf(view, object) == cell;
        if (!isThere || !view.objects[object].motion.isInPlay() || piece.has(Trait::Bodiless) ||
            piece.behaviour() == Behaviour::Scenery) {
            continue;
        }
        if (isMover(piece.behaviour())) {
            return object;
        }
        uppermost = uppermost && isLiftOrPlatform(piece.behaviour()) ? uppermost : object;
    }
    return uppermost;
}

/// Such as "Floor button (round, red)".
std::string nameOf(const Piece& piece) {
    if (piece.behaviour() == Behaviour::Hero) {
        return capitalised(piece.values.text("who"));
    }
    std::vector<std::string> details;
    for (const char* property : {"shape", "kind", "accepts", "item_name", "required_item", "makes"}) {
        details.push_back(piece.values.text(property));
    }
    details.push_back(piece.values.number("group") > 0 ? "" : piece.values.text("color"));
    details.push_back(
        piece.values.text("hunts").empty() ? "" : "hunts " + capitalised(piece.values.text("hunts")));
    details.push_back(piece.values.text("turn").empty() ? "" : "turns " + piece.values.text("turn"));
    std::erase_if(details, isBlank);
    std::string name = piece.type->name + (details.empty() ? "" : " (" + joined(details, ", ") + ")");
    std::ranges::replace(name, '_', ' ');
    return name;
}

PieceHelp helpOfObject(const View& view, std::int32_t object, Cell cell) {
    const Stage& stage = *view.stage;
    const Piece& piece = stage.level.objects[object];
    PieceHelp help{nameOf(piece),
                   piece.behaviour() == Behaviour::Sign ? piece.values.text("text") : piece.type->help, cell};
    const Influences influences(stage);
    const std::set<std::int32_t> driven = influences.targetsOf(object);
    const std::set<std::int32_t> drivers = influences.sourcesOf(object);
    help.drives = placesOf(view, [&](const Piece& other) {
        const bool rollsAlong = piece.has(Trait::Linked) && other.has(Trait::Linked) && &other != &piece &&
                                other.values.text("color") == piece.values.text("color");
        return rollsAlong || driven.contains(stage.objectIndexOf(other));
    });
    help.drivenBy =
        placesOf(view, [&](const Piece& other) { return drivers.contains(stage.objectIndexOf(other)); });
    if (piece.has(Trait::OpensExitGates)) {
        help.drives.insert(help.drives.end(), stage.gates[exitCircuit].begin(),
                           stage.gates[exitCircuit].end());
    }
    if (piece.behaviour() == Behaviour::Travelpoint && !piece.leadsAway() && piece.destination()) {
        help.drives.push_back(*piece.destination());
    }
    return help;
}

PieceHelp helpOfTile(const View& view, Cell cell) {
    const TileRule& tile = view.tileAt(cell);
    PieceHelp help{nameOf(*tile.piece), tile.piece->type->help, cell};
    const auto isSwitched = [](const TileRule& rule) {
        return rule.behaviour == Behaviour::ColorGate || rule.behaviour == Behaviour::Conveyor;
    };
    if (tile.behaviour == Behaviour::Button) {
        help.drives = cellsOf(
            view, [&](const TileRule& other) { return isSwitched(other) && other.circuit == tile.circuit; });
    } else if (isSwitched(tile)) {
        help.drivenBy = cellsOf(view, [&](const TileRule& other) {
            return other.behaviour == Behaviour::Button && other.circuit == tile.circuit;
        });
    } else if (tile.behaviour == Behaviour::ExitGate) {
        help.drivenBy = placesOf(view, [](const Piece& other) { return other.has(Trait::OpensExitGates); });
    } else if (const std::optional<Cell> twin = view.stage->sites[cell].twin) {
        help.drives = {*twin};
    }
    return help;
}

} // namespace

std::optional<PieceHelp> helpAt(const View& view, Cell cell) {
    if (!view.tiles->contains(cell)) {
        return std::nullopt;
    }
    const std::optional<std::int32_t> object = uppermostObject(view, cell);
    if (!object && view.tileAt(cell).behaviour == Behaviour::Plain) {
        return std::nullopt;
    }
    PieceHelp help = object ? helpOfObject(view, *object, cell) : helpOfTile(view, cell);
    help.drives.resize(std::min(help.drives.size(), mostWires));
    help.drivenBy.resize(std::min(help.drivenBy.size(), mostWires));
    return help;
}

} // namespace tumblewick
