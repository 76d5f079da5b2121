#include "model/fields.hpp"
#include "model/level_edits.hpp"
#include "model/level_file.hpp"
#include "model/palette.hpp"
#include "model_support.hpp"
#include "support/random_levels.hpp"
#include "support/seeded.hpp"

namespace tumblewick::editor {
namespace {

/// Whatever a builder might do next, with no regard for sense.
class RandomBuilder {
public:
    RandomBuilder(Workbench& bench, Random& random) : m_bench(bench), m_random(random) {}

    void act() {
        constexpr std::array turns{Placement::quarterTurn(), Placement::mirrorAcross(),
                                   Placement::mirrorDown()};
        switch (m_random.below(14)) {
        case 0:
            m_bench.turn(oneOf(turns));
            break;
        case 1:
            m_bench.dropPreview();
            m_bench.startPasting(parseClip(
                textOf(clipOf(m_bench.level(), m_bench.selection()), stockCatalog()), stockCatalog()));
            dragAlong(m_bench, {cell()});
            break;
        case 2:
            m_bench.removeSelection();
            break;
        case 3:
            m_bench.edit("resize", [&](Bench& parts) {
                resize(parts.document, {margin(), margin(), margin(), margin()});
            });
            break;
        case 4:
            changeField();
            break;
        case 5:
        case 6:
            use(m_bench, Tool::Select, {cell(), cell()});
            break;
        case 7:
        case 8:
            m_bench.nudge(oneOf(allDirections));
            break;
        default:
            useAnyTool();
        }
    }

private:
    template <class Items>
    const Items::value_type& oneOf(const Items& items) {
        return items.at(m_random.below(static_cast<int>(items.size())));
    }

    int margin() { return m_random.below(5) - 2; }

    Cell cell() {
        const CellBox box = m_bench.level().box().grown(1);
        return box.first + Cell{m_random.below(box.width()), m_random.below(box.height())};
    }

    void useAnyTool() {
        static const std::vector<PaletteGroup> palette = paletteOf(*stockCatalog());
        m_bench.setLayers({.locked = m_random.below(6) == 0 ? m_random.next() : 0});
        m_bench.setBrush(oneOf(oneOf(palette).brushes));
        m_bench.setTool(static_cast<Tool>(m_random.below(static_cast<int>(Tool::Stamp))));
        m_bench.hover(targetAt(m_bench, cell()));
        dragAlong(m_bench, {cell(), cell(), cell()}, m_random.below(4) == 0);
        m_bench.hover(targetAt(m_bench, cell()));
    }

    void changeField() {
        const std::vector<std::string> texts{"",     "1",    "2",    "true",
                                             "blue", "west", "cave", " <a> & \"é\"\n\tb "};
        m_bench.edit("change", [&](Bench& parts) {
            const Contents& level = parts.document.contents();
            const std::vector<Field> fields = fieldsOf(itemsOf(level, parts.selection), true);
            if (fields.empty()) {
                const Property property = oneOf(settingsOf(level)).property;
                parts.document.setSetting(property, oneOf(texts));
            } else {
                setField(parts.document, parts.selection, oneOf(fields).property, oneOf(texts));
            }
        });
    }

    Workbench& m_bench;
    Random& m_random;
};

constexpr const char* untidyLevel = R"(<!-- before -->
<level format="1" zest="high" title="Odd"><notes>
  two
    lines
</notes><!-- tiles -->
<tiles height="5"><key symbol="é" type="WALL" height="1"/><key symbol="_" type="void"/><key symbol="." type="floor"/>
<key symbol="," type="floor" style="a"/><key symbol="m" type="moss_bed"/><key symbol="s" type="stairs" z="1"/>
<row>éé_,  </row><!-- middle --><row>.m?s.</row><row/></tiles>
<objects><!-- first --><object type="hero" x="0" y="1"/><object type="dragon" x="3" y="0"><hoard/></object>
<!-- second --><object type="coin" x="99" y="-4"/><object type="robot" x="4" y="1" dir="up"/></objects>
<extra>text</extra><objects><object type="weather"/></objects><solution rules="1">rr</solution></level>)";

Contents randomContents(Random& random) {
    return random.below(3) == 0 ? contentsOf(untidyLevel) : contentsOf(randomSketch(random));
}

std::string committedText(const Workbench& bench) {
    return bench.document().committed().text();
}

TEST(EditProperty, AnyRunUndoneGivesTheFirstBytesAndRedoneTheLast) {
    checkOnSeeds([](Random& random) {
        Workbench bench(randomContents(random));
        std::vector<std::string> steps{committedText(bench)};
        for (int edit = 0; edit < 14; ++edit) {
            const std::uint64_t before = bench.document().revision();
            RandomBuilder(bench, random).act();
            if (bench.document().revision() != before) {
                steps.push_back(committedText(bench));
            }
            RC_ASSERT(committedText(bench) == steps.back());
        }
        for (std::size_t step = steps.size() - 1; step > 0; --step) {
            bench.undo();
            RC_ASSERT(bench.level().text() == steps[step - 1]);
        }
        RC_ASSERT(bench.document().nextUndo().empty());
        for (std::size_t step = 1; step < steps.size(); ++step) {
            bench.redo();
            RC_ASSERT(bench.level().text() == steps[step]);
        }
    });
}

TEST(EditProperty, WhatIsShownIsWhatIsSavedAndSavingAgainChangesNothing) {
    checkOnSeeds([](Random& random) {
        Workbench bench(randomContents(random));
        for (int edit = 0; edit < 10; ++edit) {
            RandomBuilder(bench, random).act();
        }
        const Contents& shown = bench.level();
        const Contents reopened = contentsOf(shown.text());
        RC_ASSERT(reopened.text() == shown.text());
        RC_ASSERT((reopened.box() == shown.box()));
        RC_ASSERT((reopened.terrain().heights == shown.terrain().heights));
        RC_ASSERT(reopened.objects().size() == shown.objects().size());
        for (const Cell cell : shown.box().cells()) {
            RC_ASSERT(reopened.tileAt(cell).spelling() == shown.tileAt(cell).spelling());
            RC_ASSERT(reopened.objectsAt(cell).size() == shown.objectsAt(cell).size());
        }
    });
}

TEST(EditProperty, ModifiedExactlyWhenTheLevelDiffersFromItsFile) {
    const ScratchHome home;
    checkOnSeeds([&](Random& random) {
        Workbench bench(randomContents(random));
        LevelFile file(bench.level(), {}, std::nullopt);
        std::string saved = committedText(bench);
        for (int step = 0; step < 14; ++step) {
            const int choice = random.below(20);
            if (choice == 0) {
                file.save(bench.document(), home / "level.xml");
                saved = readFile(home / "level.xml");
            } else if (choice < 8) {
                bench.undo();
            } else if (choice < 11) {
                bench.redo();
            } else {
                RandomBuilder(bench, random).act();
            }
            RC_ASSERT(file.isModified(bench.document()) == (committedText(bench) != saved));
        }
    });
}

TEST(Saving, PaintingACellBackIsNoLongerAChange) {
    Workbench bench = benchOf({"@.$"});
    const LevelFile file(bench.level(), {}, std::nullopt);
    paintWith(bench, brushOf("trampoline"), {{1, 0}});
    use(bench, Tool::Eraser, {{2, 0}});
    EXPECT_TRUE(file.isModified(bench.document()));
    paintWith(bench, brushOf("floor"), {{1, 0}});
    paintWith(bench, brushOf("coin"), {{2, 0}});
    EXPECT_FALSE(file.isModified(bench.document()));
}

TEST(Saving, WithNoEditGivesWhatTheFormatCommandPrints) {
    EXPECT_EQ(contentsOf(untidyLevel).text(), canonicalText(parseLevel(untidyLevel, ""), *stockCatalog()));
}

TEST(Saving, OneEditChangesFewLinesAndKeepsAllThatIsUnknown) {
    Workbench bench(contentsOf(untidyLevel));
    const std::string before = bench.level().text();
    paintWith(bench, brushOf("wall"), {{4, 1}});
    EXPECT_EQ(bench.level().text(),
              replaced(before, "<row>.m?s.</row>\n    <row/>", "<row>.m?sé</row>\n    <row/>"));
    bench.undo();
    use(bench, Tool::Eraser, {{0, 1}});
    EXPECT_EQ(bench.level().text(), replaced(before, "    <object type=\"hero\" x=\"0\" y=\"1\"/>\n", ""));
}

TEST(Saving, ALongValueStaysTheChildThatItWas) {
    Workbench bench(contentsOf(untidyLevel));
    const auto setNotes = [&](const std::string& text) {
        bench.edit("", [&](Bench& parts) {
            parts.document.setSetting(*findProperty(levelProperties(), "notes"), text);
        });
        EXPECT_EQ(contentsOf(bench.level().text()).setting("notes"), text);
    };
    setNotes("one\ntwo");
    EXPECT_THAT(bench.level().text(), HasSubstr("<notes>one\ntwo</notes>"));
    setNotes("  indented ");
}

TEST(Saving, EveryKindOfTileGetsASymbolOfItsOwn) {
    Workbench bench = benchOf({std::string(400, '.')});
    bench.edit("", [](Bench& parts) {
        for (int x = 0; x < 398; ++x) {
            const Item tile = brushOf(x < 199 ? "wall" : "ice").with("z", std::to_string((x % 199) - 99));
            parts.document.setTile({x, 0}, parts.document.keyFor(tile));
        }
    });
    const Contents reopened = contentsOf(bench.level().text());
    EXPECT_EQ(reopened.terrain().heights, bench.level().terrain().heights);
    EXPECT_EQ(reopened.tileAt({397, 0}).text("z"), "99");
}

} // namespace
} // namespace tumblewick::editor
