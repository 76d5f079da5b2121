#include "solver/spare_pieces.hpp"

#include "level/checks.hpp"

namespace tumblewick {
namespace {

/// What a play has had to do with.
class Footprint {
public:
    Footprint(const World& start, const Route& route)
        : m_stage(*start.stage), m_entered(m_stage.sites.width(), m_stage.sites.height(), false) {
        retrace(start, route, [this](const World& world, const TickReport& report) {
            noteMovers(world);
            noteReport(report);
        });
    }

    bool hasEntered(Cell cell) const { return m_entered[cell]; }

    bool hasTouched(const Piece& object) const {
        // Standing on a lever is not using it, but a door is there to be walked through.
        const bool isForStandingOn = !isWiring(object.behaviour()) || object.behaviour() == Behaviour::Door;
        return m_touched.contains(&object) ||
               (object.isPlaced && !isMover(object.behaviour()) && isForStandingOn && m_entered[object.cell]);
    }

private:
    /// A monster walks whatever the player does, so it counts only once it has come near a hero.
    static bool isNearHero(const World& world, Cell cell) {
        constexpr int near = 2;
        return std::ranges::any_of(allHeroes, [&](Hero hero) {
            const std::int32_t mover = world.moverOf(hero);
            return mover != none && CellBox::around(world.state.movers[mover].cell, near).contains(cell);
        });
    }

    void noteMovers(const World& world) {
        for (std::size_t number = 0; number < m_stage.movers.size(); ++number) {
            const Mover& mover = world.state.movers[number];
            const MoverRule& rule = m_stage.movers[number];
            if (mover.presence == Presence::Waiting) {
                continue;
            }
            m_entered[mover.cell] = true;
            if (!mover.isInPlay() || (rule.isMonster ? isNearHero(world, mover.cell) : mover.isStepping())) {
                m_touched.insert(rule.piece);
            }
        }
    }

    void noteReport(const TickReport& report) {
        for (const Event& event : report.events) {
            const bool isRoutine = event.kind == EventKind::Step || event.kind == EventKind::Turn;
            if (event.piece != nullptr && !isRoutine) {
                m_touched.insert(event.piece);
            }
        }
        for (const Deed& deed : report.deeds) {
            if (deed.script->owner != unbound) {
                m_touched.insert(&m_stage.level.objects[deed.script->owner]);
            }
        }
    }

    const Stage& m_stage;
    Grid<bool> m_entered;
    std::set<const Piece*> m_touched;
};

bool isMeantToBeNeeded(const Piece& object) {
    constexpr std::array decoration{Behaviour::Hero,      Behaviour::Sign,        Behaviour::Scenery,
                                    Behaviour::Weather,   Behaviour::Light,       Behaviour::Link,
                                    Behaviour::Display,   Behaviour::SoundSource, Behaviour::ExcludableSource,
                                    Behaviour::Exclusion, Behaviour::MoveHistory};
    return !object.has(Trait::Bonus) && !isTablePart(object.behaviour()) &&
           std::ranges::find(decoration, object.behaviour()) == decoration.end();
}

bool isMachine(const Piece& tile) {
    constexpr std::array machines{Behaviour::ExitGate,   Behaviour::ColorGate,  Behaviour::Button,
                                  Behaviour::Ice,        Behaviour::Conveyor,   Behaviour::Bridge,
                                  Behaviour::Teleporter, Behaviour::Trampoline, Behaviour::Stairs};
    return std::ranges::find(machines, tile.behaviour()) != machines.end();
}

/// An absent object keeps its place in the file, and so the ids and numbers of the others hold.
bool winsWithout(Level level, std::int32_t number, const History& win, const Route& route) {
    for (xml::Node& section : level.document.root.children) {
        for (xml::Node& child : section.children) {
            if (section.isElement("objects") && child.isElement("object") && number-- == 0) {
                child.set("absent", "true");
            }
        }
    }
    Problems problems(level.file.string());
    const auto stage =
        std::make_shared<const Stage>(playableBlueprint(level, win.world().stage->level.catalog, problems));
    TickReport report;
    const World start = startWorld(stage, win.start().state.playRandom.state, report);
    return worldAfter(start, route).state.outcome == Outcome::Won;
}

void addSpareTiles(const Stage& stage, const Footprint& footprint, std::vector<SparePiece>& spares) {
    std::map<std::string, std::vector<Cell>> byName;
    for (const Cell cell : stage.level.cells.cells()) {
        const Piece& tile = stage.level.tileAt(cell);
        if (isMachine(tile) && !footprint.hasEntered(cell)) {
            byName[tile.displayName()].push_back(cell);
        }
    }
    for (const auto& [name, cells] : byName) {
        spares.push_back({name, 0, cells});
    }
}

} // namespace

std::vector<SparePiece> sparePiecesOf(const Level& level, const History& win, Effort& effort) {
    const Stage& stage = *win.world().stage;
    const Route route = routeOf(win);
    const Footprint footprint(win.start(), route);
    std::vector<SparePiece> spares;
    std::int32_t inFile = -1;
    for (const Piece& object : stage.level.objects) {
        inFile += isTablePart(object.behaviour()) ? 0 : 1;
        const std::int32_t mover = stage.roleOf(object).mover;
        const bool isReserve = mover != none && stage.movers[mover].isReserve;
        if (isReserve || !isMeantToBeNeeded(object) || footprint.hasTouched(object)) {
            continue;
        }
        effort.check();
        if (winsWithout(level, inFile, win, route)) {
            spares.push_back({object.displayName() + (object.id.empty() ? "" : " " + inQuotes(object.id)),
                              object.line, object.isPlaced ? std::vector{object.cell} : std::vector<Cell>()});
        }
    }
    addSpareTiles(stage, footprint, spares);
    return spares;
}

} // namespace tumblewick
