#pragma once

#include "level/behaviours.hpp"
#include "level/event_kinds.hpp"
#include "level/homes.hpp"
#include "level/piece_look.hpp"

#include <bitset>

namespace tumblewick {

/// A timed piece's cycle is its `rate` and `extraBeats` together, in beats. It acts in the last beat.
struct Rhythm {
    std::int32_t beat = 0; ///< In ticks.
    std::int32_t extraBeats = 0;
};

/// Tiles that an object may stand on.
struct Footing {
    std::vector<std::string> tiles; ///< Types, "ground" or "any". "{name}" stands for that choice property.
    std::string property;           ///< If set, this holds only for pieces with one of `values` in it.
    std::vector<std::string> values;
};

struct SoundCue {
    EventKind event = EventKind::Step;
    std::string file;
    /// The first of these that is set lets a level choose another sound.
    std::vector<std::string> properties;
};

/// A kind of child element that an object may have many of, such as a detector's <watch>.
struct EntryType {
    std::string name; ///< Empty if it has none.
    std::vector<Property> properties;
};

/// One kind of tile or object, as its file in tiles/ or objects/ describes it.
struct PieceType {
    Layer layer = Layer::Tile;
    std::string type;
    std::string name;
    std::string group;
    std::string help;
    std::vector<std::string> classicNames;
    Behaviour behaviour = Behaviour::Plain;
    std::bitset<traitNames.size()> traits;
    std::string becomes; ///< The tile left by a filled liquid, a fallen bridge or a stuck box.
    Rhythm rhythm;
    Mind mind = Mind::Aimless;
    std::int32_t pace = 0; ///< A monster's ticks for one step.
    std::vector<Property> properties;
    EntryType entries;
    std::vector<PieceType> parts;     ///< Of a card table: the children that are elements themselves.
    std::vector<std::string> ignored; ///< Attributes that are kept without a word, and mean nothing here.
    std::vector<Footing> footings;    ///< With none: on ground, or waiting in a liquid.
    Look look;
    std::vector<SoundCue> sounds;
    xml::Attribute script;         ///< Its value is empty if there is none.
    std::string scriptOrigin;      ///< The file that the script is written, or named, in.
    std::vector<Home> homes;       ///< Of its definition and of those that it extends; none for a stock one.
    std::vector<Path> definitions; ///< Likewise their files.
    std::string file;
    int line = 0;

    bool has(Trait trait) const { return traits[static_cast<std::size_t>(trait)]; }
};

/// What a piece has without declaring it.
std::vector<Property> commonProperties(Behaviour behaviour);

Property scriptProperty();

/// Reads the root element of a definition, over a copy of `base` if it extends one. Throws InputError.
PieceType readPieceType(const xml::Node& root, Layer layer, const std::string& file,
                        const PieceType* base = nullptr);

} // namespace tumblewick
