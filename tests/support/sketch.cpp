#include "support/sketch.hpp"

#include "rules/elements.hpp"
#include "rules/replay.hpp"
#include "rules/view.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

struct Symbol {
    char character;
    std::string_view type;
    std::string_view attributes;
    char ground = '.'; ///< The tile under an object.
};

constexpr auto tileSymbols = std::to_array<Symbol>({
    {' ', "void"},
    {'#', "wall"},
    {'.', "floor"},
    {'~', "water"},
    {'^', "lava"},
    {'G', "exit_gate"},
    {'R', "color_gate", R"(color="red")"},
    {'B', "color_gate", R"(color="blue")"},
    {'q', "floor_button", R"(shape="square")"},
    {'o', "floor_button", R"(shape="round")"},
    {'t', "floor_button", R"(shape="timer")"},
    {'b', "floor_button", R"(shape="round" color="blue")"},
    {'=', "ice"},
    {'1', "ice", R"(corner="se")"},
    {'7', "ice", R"(corner="sw")"},
    {'J', "ice", R"(corner="nw")"},
    {'L', "ice", R"(corner="ne")"},
    {'>', "conveyor", R"(dir="east")"},
    {'<', "conveyor", R"(dir="west")"},
    {'v', "conveyor", R"(dir="south")"},
    {'A', "conveyor", R"(dir="north")"},
    {'}', "conveyor", R"(dir="east" switching="true")"},
    {')', "conveyor", R"(dir="east" group="2")"},
    {'&', "floor_button", R"(shape="round" group="1")"},
    {'-', "bridge"},
    {'_', "bridge", R"(over="void" crossings="2")"},
    {'Z', "electro"},
    {'M', "spikes"},
    {'C', "cannon", R"(dir="east")"},
    {'Y', "cannon", R"(dir="south")"},
    {'P', "teleporter"},
    {'U', "trampoline"},
    {'F', "fake_wall"},
    {'D', "deep_wall"},
    {'X', "blocked_floor"},
    {',', "floor", R"(z="1")"},
    {':', "floor", R"(z="2")"},
    {'[', "stairs", R"(dir="east")"},
    {']', "stairs", R"(dir="east" z="1")"},
    {'(', "cannon", R"(dir="east" z="1")"},
    {'W', "factory"},
    {'V', "warp_gate", R"(makes="chomper")"},
});

constexpr auto objectSymbols = std::to_array<Symbol>({
    {'@', "hero"},
    {'2', "hero", R"(who="moss")"},
    {'3', "hero", R"(who="juno")"},
    {'4', "hero", R"(who="bram")"},
    {'w', "wood_box"},
    {'s', "steel_box"},
    {'c', "crate"},
    {'g', "goal"},
    {'*', "crate"},
    {'*', "goal"},
    {'$', "coin"},
    {'%', "bonus_coin"},
    {'T', "time_capsule"},
    {'E', "exit"},
    {'0', "boulder"},
    {'8', "link_sphere"},
    {'p', "plasma_box"},
    {'k', "keg"},
    {'/', "reflector"},
    {'\\', "reflector", R"(slant="back")"},
    {'+', "prism"},
    {'y', "sticky_cube"},
    {'n', "push_cannon", R"(dir="east")"},
    {'!', "torch"},
    {'h', "hopper"},
    {'r', "robot", R"(dir="east")"},
    {'z', "broken_robot"},
    {'K', "bomber", R"(dir="east")"},
    {'u', "saucer", R"(dir="east")"},
    {'m', "chomper"},
    {'H', "ghost"},
    {'i', "spirit"},
    {'d', "shadow"},
    {'O', "mothership"},
    {'I', "ornament"},
    {'a', "raft", "", '~'},
    {'e', "raft", R"(on="void")", ' '},
});

std::string escaped(const std::string& text) {
    std::string safe;
    for (const char character : text) {
        safe += isOneOf(character, "<&") ? fmt::format("&#{};", static_cast<int>(character))
                                         : std::string(1, character);
    }
    return safe;
}

char tileCharacter(const World& world, Cell cell) {
    const TileRule& tile = world.tileAt(cell);
    if (isGate(tile.behaviour) && world.state.circuitsOn.at(tile.circuit)) {
        return '\'';
    }
    // The keys follow the table. After them come the tiles that pieces become, which have no attributes.
    const auto number = static_cast<std::size_t>((*world.state.tiles)[cell].rule);
    const auto* byType = std::ranges::find(tileSymbols, tile.piece->type->type, &Symbol::type);
    return (number < tileSymbols.size() ? tileSymbols.at(number) : *byType).character;
}

char objectCharacter(const Piece& object, const SeenObject& seen) {
    if (seen.covered) {
        return '*';
    }
    if (const std::optional<Hero> hero = heroNames.find(object.values.text("who"))) {
        return objectSymbols.at(static_cast<std::size_t>(*hero)).character;
    }
    if (object.values.text("slant") == "back") {
        return '\\';
    }
    const auto* symbol = std::ranges::find(objectSymbols, object.type->type, &Symbol::type);
    return symbol == objectSymbols.end() ? '?' : symbol->character;
}

} // namespace

std::string object(std::string_view type, Cell cell, std::string_view attributes) {
    return fmt::format(R"(<object type="{}" x="{}" y="{}" {}/>)", type, cell.x, cell.y, attributes);
}

std::string xmlOf(const Sketch& sketch) {
    std::string keys;
    for (const Symbol& symbol : tileSymbols) {
        keys += fmt::format(R"(<key symbol="{}" type="{}" {}/>)", escaped({symbol.character}), symbol.type,
                            symbol.attributes);
    }
    std::string rows;
    std::string objects;
    for (std::size_t y = 0; y < sketch.rows.size(); ++y) {
        std::string row = sketch.rows[y];
        for (std::size_t x = 0; x < row.size(); ++x) {
            for (const Symbol& symbol : objectSymbols) {
                if (symbol.character == sketch.rows[y][x]) {
                    objects += fmt::format(R"(<object type="{}" x="{}" y="{}" {}/>)", symbol.type, x, y,
                                           symbol.attributes);
                    row[x] = symbol.ground;
                }
            }
        }
        rows += "<row>" + escaped(row) + "</row>";
    }
    // Checks' tests rely on these lines: keys on 2, drawn objects on 4, and further objects from 5.
    return fmt::format(
        "<level format=\"1\" {}>\n<tiles>{}\n{}</tiles>\n<objects>{}\n{}</objects>\n{}</level>\n",
        sketch.settings, keys, rows, objects, sketch.objects, sketch.solutions);
}

std::shared_ptr<const Stage> stageOf(const Sketch& sketch) {
    Problems problems("sketch.xml");
    return makeStage(parseLevel(xmlOf(sketch), problems.file()), problems);
}

History played(const Sketch& sketch, std::string_view moves) {
    History history(stageOf(sketch), 0);
    playOn(history, moves);
    return history;
}

State stateAfter(const Sketch& sketch, std::string_view moves) {
    return played(sketch, moves).world().state;
}

void playOn(History& history, std::string_view moves) {
    Problems problems("moves");
    playMoves(history, parseMoves(moves, problems.file()), problems);
}

std::string propertyOf(const World& world, std::int32_t object, std::string_view name) {
    const std::vector<NamedValue> values = readableProperties(world, object);
    const auto found = std::ranges::find(values, name, &NamedValue::name);
    return found == values.end() ? "?" : toText(found->value);
}

std::string propertyOf(const World& world, const std::string& id, std::string_view name) {
    const std::vector<Piece>& objects = world.stage->level.objects;
    const auto found = std::ranges::find(objects, id, &Piece::id);
    if (found == objects.end()) {
        throw std::logic_error("no object has the id " + id);
    }
    return propertyOf(world, static_cast<std::int32_t>(found - objects.begin()), name);
}

std::vector<std::string> pictureOf(const World& world) {
    std::vector<std::string> rows(world.state.tiles->height());
    for (const Cell cell : world.state.tiles->cells()) {
        rows[cell.y] += tileCharacter(world, cell);
    }
    const View view = viewOf(world);
    for (const bool drawsMovers : {false, true}) {
        for (std::size_t number = 0; number < view.objects.size(); ++number) {
            const Piece& object = world.stage->level.objects[number];
            const SeenObject& seen = view.objects[number];
            if (seen.motion.isInPlay() && !object.has(Trait::Bodiless) &&
                isMover(object.behaviour()) == drawsMovers) {
                rows[seen.motion.nearestCell().y][seen.motion.nearestCell().x] =
                    objectCharacter(object, seen);
            }
        }
    }
    for (const Fireball& fireball : view.fireballs) {
        rows[fireball.nearestCell().y][fireball.nearestCell().x] = 'f';
    }
    return rows;
}

std::vector<std::string> after(const Sketch& sketch, std::string_view moves) {
    return pictureOf(played(sketch, moves).world());
}

} // namespace tumblewick
