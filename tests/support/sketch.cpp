#include "support/sketch.hpp"

#include "rules/replay.hpp"
#include "rules/view.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

struct Symbol {
    char character;
    std::string_view type;
    std::string_view attributes;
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
});

char tileCharacter(const World& world, Cell cell) {
    const TileRule& tile = world.tileAt(cell);
    if (isGate(tile.behaviour) && world.state.gatesOpen.at(tile.circuit)) {
        return '_';
    }
    // The keys follow the table, and the only tile after them is the floor that liquids become.
    const auto number = static_cast<std::size_t>((*world.state.tiles)[cell].rule);
    return number < tileSymbols.size() ? tileSymbols.at(number).character : '.';
}

char objectCharacter(const Piece& object, const SeenObject& seen) {
    if (seen.covered) {
        return '*';
    }
    if (const std::optional<Hero> hero = heroNames.find(object.values.text("who"))) {
        return objectSymbols.at(static_cast<std::size_t>(*hero)).character;
    }
    const auto* symbol = std::ranges::find(objectSymbols, object.type->type, &Symbol::type);
    return symbol == objectSymbols.end() ? '?' : symbol->character;
}

} // namespace

std::string xmlOf(const Sketch& sketch) {
    std::string keys;
    for (const Symbol& symbol : tileSymbols) {
        keys += fmt::format(R"(<key symbol="{}" type="{}" {}/>)", symbol.character, symbol.type,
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
                    row[x] = '.';
                }
            }
        }
        rows += "<row>" + row + "</row>";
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

void playOn(History& history, std::string_view moves) {
    Problems problems("moves");
    playMoves(history, parseMoves(moves, problems.file()), problems);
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
            if (seen.motion.isInPlay() && isMover(object.behaviour()) == drawsMovers) {
                rows[seen.motion.nearestCell().y][seen.motion.nearestCell().x] =
                    objectCharacter(object, seen);
            }
        }
    }
    return rows;
}

std::vector<std::string> after(const Sketch& sketch, std::string_view moves) {
    return pictureOf(played(sketch, moves).world());
}

} // namespace tumblewick
