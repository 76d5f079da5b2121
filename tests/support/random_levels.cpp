#include "support/random_levels.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::string oddObject(Random& random, Cell cell) {
    constexpr std::array kinds{R"(type="crate" pushes_row="true")",
                               R"(type="crate" speed="0")",
                               R"(type="crate" speed="37" kind="red")",
                               R"(type="crate" speed="2400")",
                               R"(type="wood_box")",
                               R"(type="prism" brittle="true")",
                               R"(type="sticky_cube")",
                               R"(type="patroller" route="0,0 3,2")",
                               R"(type="weather" kind="lightning")",
                               R"(type="house")",
                               R"(type="model")",
                               R"(type="fish")",
                               R"(type="light")",
                               R"(type="shadow" fire="true" of="moss")",
                               R"(type="sign" text="Hello")",
                               R"(type="goal" accepts="red")"};
    return fmt::format(R"(<object {} x="{}" y="{}"/>)", pick(random, kinds), cell.x, cell.y);
}

} // namespace

Sketch randomSketch(Random& random) {
    constexpr std::string_view bareTiles =
        "........................# ~~^GRRBqootb...........====17JL><vA})&-_ZMCYPPUUFDX,,,:[[](W~~";
    // Monsters end a play so soon that slower things would seldom happen if every level had them.
    const std::string objects =
        std::string("wwwssscccg**$$%TE00088pkk/\\+yyyn!aaaeI") + (random.below(3) == 0 ? "hrzKumHiddOV" : "");
    const int width = 4 + random.below(5);
    const int height = 3 + random.below(5);
    std::vector<Cell> cells;
    Sketch sketch{.rows = std::vector<std::string>(height)};
    for (const Cell cell : CellRange({0, 0}, {width, height})) {
        sketch.rows[cell.y] += pick(random, bareTiles);
        cells.push_back(cell);
    }
    random.shuffle(cells);

    const std::string_view heroes = std::string_view("@234").substr(0, 1 + random.below(4));
    for (std::size_t number = 0; number < heroes.size() + (cells.size() / 3); ++number) {
        const Cell cell = cells[number];
        if (number < heroes.size()) {
            sketch.rows[cell.y][cell.x] = heroes[number];
        } else if (random.below(4) == 0) {
            sketch.objects += oddObject(random, cell); // On whatever tile is there.
        } else {
            sketch.rows[cell.y][cell.x] = pick(random, objects);
        }
    }
    sketch.settings = fmt::format(R"(time="{}")", pick(random, std::array{0, 0, 6, 100}));
    if (random.below(2) == 0) {
        addRandomWiring(sketch, random);
    }
    return sketch;
}

std::vector<std::string> randomSymbols(Random& random, int count) {
    constexpr std::array steps{"u", "d", "l", "r"};
    constexpr std::array others{"s", "s", "e", "b", "t", "11t", "24t", "150t"};
    std::vector<std::string> symbols;
    while (std::ssize(symbols) < count) {
        const int kind = random.below(10);
        if (kind == 0) {
            const char* first = pick(random, steps);
            const std::string_view hero = heroNames[pick(random, allHeroes)];
            symbols.push_back(fmt::format("[{} @{} {}]", first, hero, pick(random, steps)));
        } else {
            symbols.emplace_back(kind < 3 ? pick(random, others) : pick(random, steps));
        }
    }
    return symbols;
}

} // namespace tumblewick
