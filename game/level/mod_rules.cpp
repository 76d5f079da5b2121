#include "level/mod_rules.hpp"

#include "level/place.hpp"

#include <fmt/format.h>

namespace tumblewick {
namespace {

void refuse(const PieceType& piece, std::string text) {
    throw InputError(piece.file, piece.line, std::move(text));
}

/// Behaviours of one family can have the same traits.
Behaviour familyOf(Behaviour behaviour) {
    if (layerOf(behaviour) == Layer::Tile) {
        return Behaviour::Plain;
    }
    const bool isFixed = behaviour == Behaviour::Pickup || behaviour == Behaviour::Exit ||
                         behaviour == Behaviour::Sign || behaviour == Behaviour::Goal ||
                         behaviour == Behaviour::Torch;
    return isFixed ? Behaviour::Scenery : behaviour;
}

void requireSafeTraits(const PieceType& piece, const PieceType* base) {
    decltype(piece.traits) allowed;
    for (const PieceType& stock : stockCatalog()->types()) {
        if (familyOf(stock.behaviour) == familyOf(piece.behaviour)) {
            allowed |= stock.traits;
        }
    }
    for (std::size_t trait = 0; trait < allowed.size(); ++trait) {
        if (piece.traits[trait] && !allowed[trait]) {
            refuse(piece, fmt::format("the trait {} is not for the behaviour {}", traitNames.words.at(trait),
                                      behaviourNames[piece.behaviour]));
        }
    }
    if (isWiring(piece.behaviour) && piece.traits != base->traits) {
        refuse(piece, "a wired piece keeps the traits of the one that it extends");
    }
}

bool keepsWithin(const Property& own, const Property& stock) {
    return own.type == stock.type && own.choicesFrom.empty() == stock.choicesFrom.empty() &&
           (!hasRange(own.type) || (own.minimum >= stock.minimum && own.maximum <= stock.maximum));
}

/// If stock pieces of this behaviour have such a property, it must keep within that of one of them.
void requireWithinStock(const PieceType& piece, const Property& own) {
    const Property* example = nullptr;
    for (const PieceType& stock : stockCatalog()->types()) {
        for (const std::string& name : {own.name, own.alias}) {
            const Property* alike =
                stock.behaviour == piece.behaviour ? findProperty(stock.properties, name) : nullptr;
            if (alike != nullptr && keepsWithin(own, *alike)) {
                return;
            }
            example = alike == nullptr ? example : alike;
        }
    }
    if (example != nullptr) {
        refuse(piece, fmt::format("the rules read the property {}, so it must be of the type {}{}",
                                  example->name, valueTypeNames[example->type],
                                  hasRange(example->type)
                                      ? fmt::format(", within {} to {}", example->minimum, example->maximum)
                                      : ""));
    }
}

void requireSafeProperty(const PieceType& piece, const Property& own) {
    std::vector<std::string> taken = placeNames(&piece);
    taken.insert(taken.end(), {"type", "id", "symbol"});
    if (std::ranges::find(taken, own.name) != taken.end()) {
        refuse(piece, fmt::format("a property cannot be named {}", own.name));
    }
    if (own.type == ValueType::ActionList && !own.name.starts_with("on_")) {
        refuse(piece,
               fmt::format("the property {} holds actions, so its name must start with on_", own.name));
    }
    if (own.name == "makes" && !isMaker(piece.behaviour)) {
        refuse(piece, "only a factory or a mothership can have the property makes");
    }
    requireWithinStock(piece, own);
}

bool areSameProperties(const Property& one, const Property& other) {
    return one.name == other.name && one.type == other.type && one.fallback == other.fallback &&
           one.minimum == other.minimum && one.maximum == other.maximum;
}

} // namespace

void requireSafe(const PieceType& piece, const PieceType* base) {
    const Behaviour behaviour = piece.behaviour;
    if (base == nullptr &&
        (isWiring(behaviour) || behaviour == Behaviour::Hero || behaviour == Behaviour::Raft)) {
        const auto stock = std::ranges::find(stockCatalog()->types(), behaviour, &PieceType::behaviour);
        refuse(piece,
               fmt::format("a piece with this behaviour must extend one that has it, as in extend=\"{}\"",
                           stock->type));
    }
    const PieceType plain;
    const PieceType& inherited = base == nullptr ? plain : *base;
    if (piece.parts.size() != inherited.parts.size() || piece.entries.name != inherited.entries.name ||
        !std::ranges::equal(piece.entries.properties, inherited.entries.properties, areSameProperties)) {
        refuse(piece, "only stock pieces can have a <part> or an <entry> of their own");
    }
    requireSafeTraits(piece, base);
    for (const Property& property : piece.properties) {
        requireSafeProperty(piece, property);
    }
}

bool haveSameRules(const PieceType& one, const PieceType& other) {
    const auto rulesOf = [](const PieceType& piece) {
        return std::tie(piece.traits, piece.becomes, piece.rhythm.beat, piece.rhythm.extraBeats, piece.mind,
                        piece.pace, piece.script.value);
    };
    return rulesOf(one) == rulesOf(other) &&
           std::ranges::equal(one.properties, other.properties, areSameProperties);
}

} // namespace tumblewick
