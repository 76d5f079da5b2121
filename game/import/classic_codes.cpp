#include "import/classic_codes.hpp"

#include "base/grid.hpp"
#include "level/heroes.hpp"

#include <algorithm>
#include <array>

namespace tumblewick {
namespace {

using Words = std::initializer_list<const char*>;

std::string wordAt(Words words, int place) {
    return *(words.begin() + place);
}

std::string directionAt(int place) {
    return std::string(nameOf(allDirections.at(place % 4)));
}

std::string heroAt(int place) {
    return std::string(heroNames.words.at(place));
}

std::string countedFromOne(int place) {
    return std::to_string(place + 1);
}

ClassicPiece plainFloor() {
    return {"floor"};
}

ClassicMeaning onFloor(ClassicPiece object, std::string loss = {}) {
    return {plainFloor(), std::move(object), std::move(loss)};
}

/// The tile of ours that comes closest.
ClassicMeaning nearest(ClassicPiece tile, std::string loss) {
    return {std::move(tile), std::nullopt, std::move(loss)};
}

std::string colorAt(Words usual, int place) {
    return place < std::ssize(usual) ? wordAt(usual, place)
                                     : std::string(furtherColor) + std::to_string(place);
}

std::string gateColorAt(int place) {
    return colorAt({"magenta", "yellow", "green", "cyan", "red", "blue", "white"}, place);
}

ClassicPiece aimed(const char* type, int variant) {
    return {type, {{"dir", directionAt(variant / 4)}, {"rate", countedFromOne(variant % 4)}}};
}

ClassicPiece heightened(const char* type, int step) {
    return {type, {{"height", wordAt({"1", "1.5", "2"}, step)}}};
}

// The hundreds of a tile's code give its kind, and the rest its variant. Each ...Codes function reads one
// kind.

ClassicMeaning voidCodes(int variant) {
    return nearest({"void"}, variant == 0 ? "" : "a void that rafts cannot cross became plain void");
}

ClassicMeaning floorCodes(int variant) {
    if (variant < 4) {
        return {{"floor", {{"style", wordAt({"a", "b", "c", "d"}, variant)}}}};
    }
    return variant == 4 ? ClassicMeaning{{"blocked_floor"}}
                        : nearest(plainFloor(), "invisible floor became floor");
}

ClassicMeaning wallCodes(int variant) {
    if (variant > 3) {
        return nearest({"wall"}, "an invisible wall became a wall");
    }
    return {variant == 1 ? ClassicPiece{"deep_wall"} : heightened("wall", std::max(variant - 1, 0))};
}

ClassicMeaning liquidCodes(const std::string& type, int variant) {
    if (variant == 99) {
        return nearest({type}, "invisible " + type + " with a box sunk in it became empty " + type);
    }
    return nearest({type}, variant == 0 ? "" : "invisible " + type + " became " + type);
}

ClassicMeaning iceCodes(int variant) {
    if (variant > 4) {
        return nearest({"ice"}, "invisible, deadly ice became plain ice");
    }
    return {{"ice", {{"corner", wordAt({"none", "se", "sw", "nw", "ne"}, variant)}}}};
}

ClassicMeaning conveyorCodes(int variant) {
    return nearest({"conveyor",
                    {{"dir", directionAt(variant)},
                     {"group", variant < 8 ? "1" : "2"},
                     {"switching", variant % 8 < 4 ? "false" : "true"}}},
                   variant < 16 ? "" : "an invisible conveyor became a conveyor");
}

ClassicMeaning bridgeCodes(int variant) {
    const int over = std::min(variant / 3, 2);
    return {{"bridge",
             {{"over", wordAt({"water", "lava", "void"}, over)},
              {"crossings", countedFromOne(variant - (3 * over))}}}};
}

ClassicMeaning electroCodes(int variant) {
    return variant < 4 ? ClassicMeaning{{"electro", {{"rate", countedFromOne(variant)}}}}
                       : nearest(plainFloor(), "an electro floor that never strikes became floor");
}

ClassicMeaning cannonCodes(int variant) {
    return variant < 16 ? ClassicMeaning{aimed("cannon", variant)}
                        : nearest({"blocked_floor"}, "a cannon that never fires became blocked floor");
}

ClassicMeaning gateCodes(int variant) {
    if (variant >= 50) {
        return nearest(plainFloor(), "a gate that can be walked through became floor");
    }
    return {variant < 2 ? ClassicPiece{"exit_gate"}
                        : ClassicPiece{"color_gate", {{"color", gateColorAt((variant / 2) - 1)}}}};
}

ClassicMeaning buttonCodes(int variant) {
    if (variant > 77) {
        return nearest(plainFloor(), "a button that works nothing became floor");
    }
    const int worked = variant / 3;
    return {
        {"floor_button",
         {{"shape", wordAt({"square", "round", "timer"}, variant % 3)},
          {worked < 2 ? "group" : "color", worked < 2 ? countedFromOne(worked) : gateColorAt(worked - 2)}}}};
}

ClassicMeaning teleporterCodes(int variant) {
    return nearest(
        {"teleporter",
         {{"color",
           colorAt({"red", "yellow", "green", "blue", "magenta", "cyan", "white", "black"}, variant)}}},
        variant < 8 ? "" : "an invisible teleporter became a teleporter");
}

ClassicMeaning signCodes(int variant) {
    return onFloor({"sign", {{"text", std::to_string(variant)}}});
}

ClassicMeaning spikeCodes(int variant) {
    return nearest({"spikes", {{"rate", countedFromOne(std::min(variant, 3))}}},
                   variant < 4 ? "" : "very slow spikes became spikes of rate 4");
}

ClassicMeaning fakeWallCodes(int variant) {
    return variant < 3 ? ClassicMeaning{heightened("fake_wall", variant)}
                       : nearest(plainFloor(), "invisible floor became floor");
}

/// Factories and objects list boxes in the same order.
ClassicPiece boxAt(int place) {
    if (place >= 9) {
        return {"link_sphere", {{"color", wordAt({"red", "yellow", "green", "blue"}, place - 9)}}};
    }
    if (place == 2 || place == 3) {
        return {"reflector", {{"slant", place == 2 ? "forward" : "back"}}};
    }
    return place == 7 ? ClassicPiece{"prism", {{"brittle", "true"}}}
                      : ClassicPiece{wordAt({"wood_box", "steel_box", "", "", "boulder", "plasma_box", "keg",
                                             "", "sticky_cube"},
                                            place)};
}

ClassicPiece makerOf(const char* type, ClassicPiece made) {
    made.values.emplace_back("makes", made.type);
    return {type, std::move(made.values)};
}

ClassicMeaning factoryCodes(int variant) {
    if (variant > 13) {
        return nearest({"wall"}, "a factory that makes nothing became a wall");
    }
    return variant == 13
               ? nearest(makerOf("factory", {"steel_box"}), "a factory of nameless boxes makes steel ones")
               : ClassicMeaning{makerOf("factory", boxAt(variant))};
}

ClassicMeaning raftCodes(int variant) {
    const std::string waters = wordAt({"water", "void", "lava"}, variant < 3 ? variant : 1);
    return {{waters},
            ClassicPiece{"raft", {{"on", waters}}},
            variant < 3 ? "" : "a broken transporter became a raft on void"};
}

ClassicMeaning trampolineCodes(int variant) {
    return nearest({"trampoline"}, variant == 0 ? "" : "an invisible trampoline became a trampoline");
}

ClassicMeaning pushCannonCodes(int variant) {
    return variant < 16 ? onFloor(aimed("push_cannon", variant))
                        : onFloor({"steel_box"}, "a push cannon that never fires became a steel box");
}

ClassicMeaning unknownCode() {
    return nearest(plainFloor(), "an unknown tile became floor");
}

ClassicMeaning sphereCodes(int variant) {
    if (variant > 4) {
        return unknownCode();
    }
    return variant == 4 ? onFloor({"steel_box"}, "a nameless box became a steel box")
                        : onFloor(boxAt(9 + variant));
}

ClassicPiece shadowAt(int place) {
    return {"shadow", {{"of", heroAt(place % 4)}, {"fire", place < 4 ? "false" : "true"}}};
}

ClassicPiece turning(const std::string& type, int place) {
    return {type, {{"turn", place % 2 == 0 ? "left" : "right"}}};
}

ClassicPiece monsterOfGate(int variant) {
    if (variant >= 12) {
        return shadowAt(variant - (variant < 14 ? 12 : 13)); // Two codes are for the second hero's.
    }
    const std::string type = wordAt({"hopper", "robot", "robot", "bomber", "bomber", "saucer", "saucer",
                                     "chomper", "chomper", "ghost", "spirit", "broken_robot"},
                                    variant);
    if (type == "chomper") {
        return {type, {{"hunts", heroAt(variant - 7)}}};
    }
    return variant >= 1 && variant <= 6 ? turning(type, variant - 1) : ClassicPiece{type};
}

ClassicMeaning warpGateCodes(int variant) {
    return variant > 20 ? nearest({"wall"}, "a warp gate that makes nothing became a wall")
                        : ClassicMeaning{makerOf("warp_gate", monsterOfGate(variant))};
}

ClassicMeaning monsterlessGround() {
    return nearest(plainFloor(), "invisible ground that monsters keep off became floor");
}

ClassicMeaning viewCodes(int variant) {
    return variant == 0 ? nearest(plainFloor(), "the first-person view is left out") : monsterlessGround();
}

ClassicMeaning shadowCodes(int variant) {
    return variant < 8 ? onFloor(shadowAt(variant)) : unknownCode();
}

ClassicPiece headed(const char* type, int place) {
    ClassicPiece monster = turning(type, place);
    monster.values.emplace_back("dir", directionAt(place / 2));
    return monster;
}

/// Codes 17 to 49.
ClassicPiece creatureOf(int code) {
    if (code >= 45) {
        return {wordAt({"ghost", "spirit", "mothership", "fish", "torch"}, code - 45)};
    }
    if (code >= 43) {
        return {"chomper", {{"hunts", heroAt(code - 43)}}};
    }
    if (code >= 27) {
        return code >= 35 ? headed("saucer", code - 35) : headed("bomber", code - 27);
    }
    if (code == 17 || code == 26) {
        return {code == 17 ? "hopper" : "broken_robot"};
    }
    return headed("robot", code - 18);
}

ClassicPiece ornament(Words models, int place) {
    return {"ornament", {{"model", wordAt(models, place)}}};
}

/// Codes 50 to 87.
ClassicPiece sceneryOf(int code) {
    if (code >= 80) {
        return code < 84
                   ? ClassicPiece{"light", {{"color", wordAt({"red", "green", "blue", "yellow"}, code - 80)}}}
                   : ClassicPiece{
                         "weather",
                         {{"kind", wordAt({"snow", "rain", "lightning", "color_cycle"}, code - 84)}}};
    }
    if (code >= 76) {
        return {"model", {{"file", countedFromOne(code - 76)}}};
    }
    if (code >= 66) {
        return ornament({"oak", "palm", "pine", "snowy_pine", "small_mushrooms", "large_mushroom", "flowers",
                         "statue", "rainbow_statue", "snowman"},
                        code - 66);
    }
    if (code >= 58) {
        return code < 62 ? ClassicPiece{"house", {{"dir", directionAt(code - 58 + 2)}}}
                         : ClassicPiece{"house_marker", {{"style", countedFromOne(code - 62)}}};
    }
    return ornament({"pillar", "square_pillar", "broken_pillar", "fountain", "large_pyramid", "small_pyramid",
                     "large_box", "streetlamp"},
                    code - 50);
}

} // namespace

ClassicMeaning meaningOfTile(std::int32_t code, int version) {
    using Codes = ClassicMeaning (*)(int);
    static const std::array<Codes, 25> hundreds{voidCodes,
                                                floorCodes,
                                                wallCodes,
                                                [](int variant) { return liquidCodes("water", variant); },
                                                iceCodes,
                                                conveyorCodes,
                                                bridgeCodes,
                                                electroCodes,
                                                cannonCodes,
                                                [](int variant) { return liquidCodes("lava", variant); },
                                                gateCodes,
                                                buttonCodes,
                                                teleporterCodes,
                                                signCodes,
                                                spikeCodes,
                                                fakeWallCodes,
                                                factoryCodes,
                                                raftCodes,
                                                trampolineCodes,
                                                pushCannonCodes,
                                                [](int /*variant*/) { return onFloor({"sticky_cube"}); },
                                                sphereCodes,
                                                warpGateCodes,
                                                viewCodes,
                                                shadowCodes};
    if (code < 0 || code > 9999) {
        return unknownCode();
    }
    const int hundred = code / 100;
    ClassicMeaning meaning =
        hundred < std::ssize(hundreds) ? hundreds.at(hundred)(code % 100) : monsterlessGround();
    // Factories, rafts, and all from push cannons on.
    const bool cameInVersion5 = hundred == 16 || hundred == 17 || hundred >= 19;
    if (version < 5 && cameInVersion5) {
        const bool isMaker = meaning.tile.type == "factory" || meaning.tile.type == "warp_gate";
        return nearest(isMaker ? ClassicPiece{"wall"} : meaning.tile,
                       "a tile that did not work in this version is left idle");
    }
    return meaning;
}

ClassicMeaning meaningOfObject(std::int32_t code) {
    if (code == 0) {
        return {};
    }
    if (code == 88) {
        return {.loss = "the rainbow pattern over everything is left out"};
    }
    if (code == 89) {
        return {.object = ornament({"statue"}, 0), .loss = "a green statue became a stone one"};
    }
    if (code < 0 || code > 89) {
        return {.loss = "an unknown object is left out"};
    }
    if (code >= 17) {
        return {.object = code < 50 ? creatureOf(code) : sceneryOf(code)};
    }
    if (code >= 9) {
        return {.object = boxAt(code - 9)};
    }
    return {.object = code < 5
                          ? ClassicPiece{"hero", {{"who", heroAt(code - 1)}}}
                          : ClassicPiece{wordAt({"coin", "exit", "time_capsule", "bonus_coin"}, code - 5)}};
}

} // namespace tumblewick
