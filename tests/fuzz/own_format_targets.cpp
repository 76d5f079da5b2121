#include "base/encoding.hpp"
#include "base/spreadsheet.hpp"
#include "fuzz/exercise.hpp"
#include "level/archive.hpp"
#include "level/world_map.hpp"
#include "logic/parser.hpp"
#include "logic/printer.hpp"
#include "model/contents.hpp"
#include "rules/recording.hpp"
#include "rules/replay.hpp"
#include "support/random_levels.hpp"

// What a level builder writes: levels, packs, moves, actions and card tables.
namespace tumblewick::fuzz {
namespace {

void openInEditor(const Level& level) {
    std::string saved;
    errorOf([&] { saved = editor::Contents(level, catalogFor(level)).text(); });
    if (!saved.empty()) {
        demand(errorOf([&] { editor::Contents(parseLevel(saved, level.file), catalogFor(level)); }) ==
                   "no error",
               "the editor opens what it has saved:\n" + saved);
    }
}

void readAnyLevel(std::string_view bytes) {
    const Level level = parseLevel(decodeText(std::string(bytes)), scratch() / "levels/level.xml");
    if (bytes.size() % 4 == 0) { // It takes longer than all the rest.
        openInEditor(level);
    }
    exerciseLevel(level);
}

Seeds levelSeeds() {
    constexpr std::size_t longestSeed = 3500; // The larger ones only slow the search.
    Seeds seeds = stockFiles(".xml");
    std::erase_if(seeds, [](const std::string& text) {
        return text.size() > longestSeed || text.find("<tiles") == std::string::npos;
    });
    for (const std::shared_ptr<const Stage>& stage : sampleStages()) {
        seeds.push_back(*stage->level.source);
    }
    seeds.push_back(asUtf16(xmlOf({{"@w~E"}})));
    return seeds;
}

void examinePack(const Path& folder) {
    Problems problems("pack.xml");
    const Pack pack = readPack(folder, problems);
    checkMaps(pack, problems);
    sceneryFilesOf(pack);
    xml::parse(packText(pack), "pack.xml");
    for (const PackLevel& level : pack.levels) {
        demand(pathInside(folder, level.file).has_value(), "a pack's levels are inside it");
        demand(level.world < std::ssize(pack.worlds), "each level is in a world");
        demand(level.follows.value_or(0) < pack.levels.size(), "a level follows one of the pack's");
    }
}

const std::string packSeed =
    R"(<pack format="1" id="p" title="Pack" author="Me" unlocking="in_turn" skips="1">
  <description>Text</description>
  <world title="Hills" map="map.xml">
    <story title="Once" scene="a.xml">There was a hill.</story>
    <level file="a.xml" id="a" par="3"/>
    <level file="b.xml" branch_from="a" needs_saved="gems"/>
  </world>
  <world title="Dales" quota="1"><level file="c.xml"/></world>
  <ending title="End" scene="b.xml">The end.</ending>
</pack>)";

ArchiveEntries packedLevels() {
    const std::string level = xmlOf({{"@.E"}});
    const std::string map = xmlOf({{"@.."}, object("travelpoint", {1, 0}, "dest_map='a'")});
    return {{"a.xml", level}, {"b.xml", level}, {"c.xml", level}, {"map.xml", map}};
}

/// A zip file, or else the pack.xml of a folder.
void readAnyPack(std::string_view bytes) {
    if (bytes.starts_with("PK")) {
        std::filesystem::remove_all(scratch() / "cache/tumblewick/made");
        examinePack(unpackedFolder(scratch().write("set.twpack", bytes)));
        return;
    }
    if (!isFolder(scratch() / "set")) {
        for (const auto& [name, entry] : packedLevels()) {
            scratch().write(Path("set") / name, contentsOf(entry));
        }
    }
    examinePack(scratch().write("set/pack.xml", bytes).parent_path());
}

Seeds packSeeds() {
    ArchiveEntries entries = packedLevels();
    entries["pack.xml"] = packSeed;
    saveArchive(entries, scratch() / "whole.twpack");
    saveArchive({{"outer/a.xml", xmlOf({{"@E"}})}}, scratch() / "folder.twpack");
    Seeds seeds = stockFiles("pack.xml");
    seeds.insert(seeds.end(),
                 {packSeed, readFile(scratch() / "whole.twpack"), readFile(scratch() / "folder.twpack")});
    return seeds;
}

bool isQuickToPlay(const Moves& moves) {
    constexpr int mostSymbols = 40;
    MoveCursor cursor(moves);
    for (int symbols = 0; symbols < mostSymbols; ++symbols) {
        if (cursor.next() == nullptr) {
            return true;
        }
    }
    return false;
}

void readAnyMoves(std::string_view bytes) {
    const std::shared_ptr<const Stage>& stage = takeStage(bytes);
    const Moves moves = parseMoves(decodeText(std::string(bytes)), "moves.txt");
    if (!isQuickToPlay(moves)) {
        return;
    }
    Problems problems("moves.txt");
    History history(stage, 1);
    playMoves(history, moves, problems);

    const std::string recorded = recordedMoves(history);
    History again(stage, 1);
    playOn(again, recorded);
    demand(again.world() == history.world(), "a recording plays to the same world: " + recorded);
}

Seeds moveSeeds() {
    using namespace std::string_literals;
    Seeds seeds{"\0{t play 0 near}{. end_turn}{t draw}{t discard 0}"s, "\1re{. play 1 near 0}b3d",
                "\2{gems swap 0 0 1 0}z2({. swap 1 1 1 2}t)", "\3{well left}{. rotate}{. drop}x!",
                "\4[@pip r @moss l] 3R s @juno 2(ud) 12t"};
    Random random;
    while (seeds.size() < sampleStages().size()) {
        seeds.push_back(static_cast<char>(seeds.size()) + joined(randomSymbols(random, 12), " "));
    }
    return seeds;
}

Level levelForActions() {
    const std::string objects =
        object("door", {1, 0}, "id='door' locked='true'") +
        object("lever", {0, 1}, "id='lever' on_activate='increment:count'") +
        object("wood_box", {1, 1}, "id='box'") +
        object("match_board", {3, 0}, "id='gems' width='4' height='4' seed='1'") +
        "<object type='counter_trigger' id='count'/><object type='timer_trigger' id='clock'/>";
    return parseLevel(xmlOf({{"@.E....", ".......", ".......", "......."}, objects}),
                      scratch() / "levels/actions.xml");
}

void readAnyActions(std::string_view bytes) {
    const std::string text = xml::storableText(bytes);
    parsePhrase(text);
    const Parsed<Actions> parsed = parseActions(text);
    for (const Token& token : parsed.tokens) {
        demand(token.offset >= 0 && token.length >= 0 && token.offset + token.length <= std::ssize(text),
               "a token lies in its source");
    }
    if (parsed.faults.empty()) {
        for (const std::string& printed : {blockText(parsed.tree), lineText(parsed.tree).value_or("{}")}) {
            demand(printed == "{}" || parseActions(printed).tree == parsed.tree,
                   "printed actions read the same: " + printed);
        }
    }
    static const Level blank = levelForActions();
    Level level = blank;
    level.document.root.set("on_start", text);
    Problems problems("actions.xml");
    TickReport report;
    playBriefly(startWorld(makeStage(level, problems), 1, report));
}

Seeds actionSeeds() {
    return {"unlock:door,toggle:door:500,speak:Ready, set: [count.current]!,play_sound:coin.ogg",
            "if:[count.current]>=3&&![door.open]:win&speak:In|([level.moves]==0||[box.x]<2):add:count,5|lose",
            R"({
              if [lever.state] {
                teleport: 2,1
              } elseif [event.who] != pip {
                send: hi, 3
              } else {
                // why
                set: level.score = [count.current];
              }
            })",
            "activate:lever,start_timer:clock,remove:box,spawn:box:20,disable:door,reset:count",
            "swap:gems,0,0,1,0,shuffle:gems,hint:gems,set:inventory.gem=3,set_bit:-1,2,speak:12\\:30"};
}

void readAnyCardTable(std::string_view bytes) {
    const std::string text = decodeText(std::string(bytes));
    const char separator = separatorOf(text);
    sheetText(readSheet(text, separator, "deck.csv"), separator);

    scratch().write("cards/deck.csv", bytes);
    const std::string table = R"(<object type="card_table" id="table" x="0" y="0" teams="A, B"
            computer_teams="A, B" deal_time="0">
          <card_template name="Creature" kind="Creature" when="each_turn"/>
          <card_template name="Spell" kind="Spell"/>
          <deck id="deck" table="deck.csv"/>
          <hand id="a" team="A" deck="deck" start_with="3" health="9" mana_growth="5"/>
          <hand id="b" team="B" deck="deck" start_with="3" health="9" mana_growth="5"/>
          <play_zone id="near" from="a"/><play_zone id="far" from="b"/>
        </object>)";
    exerciseLevel(parseLevel(xmlOf({{"."}, table}), scratch() / "cards/level.xml"));
}

Seeds cardTableSeeds() {
    Seeds seeds = stockFiles(".csv");
    seeds.emplace_back("sep=;\r\nMy deck\r\nName;Count;Cost;Text\r\n\"Imp\";2;1,0;\"Two\r\nlines\"\r\n");
    seeds.emplace_back("| Name | Count | Damage |\n|---|--:|---|\n| Bolt | 3 | 2 |\n");
    seeds.push_back(asUtf16("Name\tCount\nToad\t4\n"));
    return seeds;
}

} // namespace

std::vector<Target> ownFormatTargets() {
    return {{"level", readAnyLevel, levelSeeds},
            {"pack", readAnyPack, packSeeds},
            {"moves", readAnyMoves, moveSeeds},
            {"actions", readAnyActions, actionSeeds},
            {"card_table", readAnyCardTable, cardTableSeeds}};
}

} // namespace tumblewick::fuzz
