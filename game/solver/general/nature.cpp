#include "solver/general/nature.hpp"

#include "solver/box_reach.hpp"

namespace tumblewick::general {
namespace {

void noteReferences(const Phrase& phrase, const Wiring& wiring, Nature& nature) {
    for (const Fragment& fragment : phrase) {
        if (!fragment.isReference()) {
            continue;
        }
        const auto reading = static_cast<Reading>(fragment.property.meaning);
        nature.readings.insert(reading);
        if (nature.readObjects.insert(fragment.id.meaning).second && fragment.id.meaning >= 0) {
            noteReferences(wiring.of(fragment.id.meaning).text, wiring, nature);
        }
    }
}

void noteReferences(const Condition& condition, const Wiring& wiring, Nature& nature) {
    noteReferences(condition.left, wiring, nature);
    noteReferences(condition.right, wiring, nature);
    for (const Condition& part : condition.parts) {
        noteReferences(part, wiring, nature);
    }
}

void noteReferences(const Action& action, const Wiring& wiring, Nature& nature) {
    for (const Branch& branch : action.branches) {
        if (branch.condition) {
            noteReferences(*branch.condition, wiring, nature);
        }
    }
    if (action.verb != Verb::Speak && action.verb != Verb::PlaySound) {
        for (const Phrase& value : action.values) {
            noteReferences(value, wiring, nature);
        }
    }
}

/// Lua can read any object. What counts on for ever would make every moment a new state, so that is taken to
/// be read only if a script has the word for it.
void noteWhatLuaReads(const Stage& stage, Nature& nature) {
    const Wiring& wiring = *stage.level.wiring;
    nature.readings.insert({Reading::Facing, Reading::EventDirection, Reading::OfBoard});
    for (const Readable& readable : readablesOf(BuiltIn::Level)) {
        if (wiring.luaMentions(readable.name) ||
            (readable.reading == Reading::Moves && wiring.luaMentions("can_undo"))) {
            nature.readings.insert(readable.reading);
        }
    }
    for (const ElementRule& element : stage.layout.elements) {
        nature.readObjects.insert(element.object);
    }
}

/// Those on the map and those that pieces can become, but not a key that no cell uses.
std::vector<const TileRule*> tilesInUse(const Stage& stage) {
    std::vector<bool> isUsed(stage.tiles.size());
    const auto use = [&](std::int32_t tile) {
        for (; tile != none && !isUsed[tile]; tile = stage.tiles[tile].becomes) {
            isUsed[tile] = true;
        }
    };
    for (const Cell cell : stage.level.cells.cells()) {
        use(stage.level.cells[cell]);
    }
    for (const MoverRule& mover : stage.movers) {
        use(mover.becomes);
    }
    std::vector<const TileRule*> tiles;
    for (std::size_t tile = 0; tile < isUsed.size(); ++tile) {
        if (isUsed[tile]) {
            tiles.push_back(&stage.tiles[tile]);
        }
    }
    return tiles;
}

/// Whether it makes no difference who comes first to it.
bool isInertTile(const TileRule* tile) {
    constexpr std::array inert{Behaviour::Plain, Behaviour::Liquid, Behaviour::ExitGate, Behaviour::Stairs};
    return std::ranges::find(inert, tile->behaviour) != inert.end();
}

bool isStillTile(const TileRule* tile) {
    return isInertTile(tile) || tile->behaviour == Behaviour::ColorGate ||
           tile->behaviour == Behaviour::Bridge ||
           (tile->behaviour == Behaviour::Button && tile->shape != ButtonShape::Timer);
}

bool isStillObject(const Piece& object) {
    constexpr std::array still{Behaviour::Hero,        Behaviour::Box,     Behaviour::Pickup,
                               Behaviour::Exit,        Behaviour::Sign,    Behaviour::Goal,
                               Behaviour::Scenery,     Behaviour::Weather, Behaviour::Light,
                               Behaviour::SoundSource, Behaviour::Display};
    return std::ranges::find(still, object.behaviour()) != still.end() && !isLively(object);
}

std::vector<std::int32_t> kindsOf(const Stage& stage) {
    std::map<std::pair<const PieceType*, std::vector<std::string>>, std::int32_t> firsts;
    std::vector<std::int32_t> kinds(stage.movers.size(), none);
    for (std::int32_t number = 0; number < std::ssize(stage.movers); ++number) {
        const MoverRule& mover = stage.movers[number];
        if (!mover.isBox() || mover.element != none || mover.isReserve ||
            !stage.level.wiring->of(stage.objectIndexOf(*mover.piece)).scripts.empty()) {
            continue;
        }
        std::vector<std::string> values;
        for (const Value& value : mover.piece->values.all()) {
            values.push_back(toText(value));
        }
        kinds[number] = firsts.try_emplace({mover.piece->type, values}, number).first->second;
    }
    return kinds;
}

} // namespace

Nature::Nature(const Stage& stage) : kinds(kindsOf(stage)) {
    const Wiring& wiring = *stage.level.wiring;
    for (const Script& script : wiring.scripts) {
        forEachAction(script.actions, [&](const Action& action) { noteReferences(action, wiring, *this); });
    }
    if (!wiring.attachments.empty()) {
        noteWhatLuaReads(stage, *this);
    }
    const std::vector<const TileRule*> tiles = tilesInUse(stage);
    std::set<std::int32_t> lengths;
    for (const TileRule* tile : tiles) {
        lengths.insert(tile->cycle);
    }
    for (const std::int32_t shooter : stage.shooters) {
        lengths.insert(stage.movers[shooter].cycle);
    }
    cycles.assign(lengths.upper_bound(0), lengths.end());
    heroCount = static_cast<int>(std::ssize(stage.heroMovers) - std::ranges::count(stage.heroMovers, none));

    const bool racesTheClock = heroCount > 1 && stage.hasClock;
    isTurnBased = wiring.scripts.empty() && !racesTheClock && std::ranges::all_of(tiles, isStillTile) &&
                  std::ranges::all_of(stage.level.objects, isStillObject);
    // A box that starts in a liquid can be pushed clear on the first tick, by any hero.
    const auto startsOnGround = [&](const MoverRule& mover) {
        return stage.level.tileAt(mover.piece->cell).has(Trait::Ground);
    };
    const bool isInert = isTurnBased && std::ranges::all_of(tiles, isInertTile) &&
                         std::ranges::all_of(stage.movers, startsOnGround);
    rewardsOverlap = stage.layout.panels.size() > 1 || (heroCount > 1 && !isInert);
    boxFacingMatters = reads(Reading::Facing) || reads(Reading::EventDirection) || stage.deckTile != none ||
                       !stage.layout.roomElements.empty() || wiring.uses(Verb::Spawn) ||
                       wiring.uses(Verb::Enable) || wiring.uses(Verb::Set) || wiring.uses(Verb::Toggle);
}

} // namespace tumblewick::general
