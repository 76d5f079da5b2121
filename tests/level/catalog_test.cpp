#include "base/folders.hpp"
#include "level/catalog.hpp"
#include "level/checks.hpp"
#include "level/sounds.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string corkBox = R"(<object format="1" type="cork" name="Cork" group="Boxes" behaviour="box">
  <help>Floats, even in lava.</help>
  <traits>floats, fireproof</traits>
  <property name="grade" type="integer" min="1" max="3" default="2">How fine.</property>
</object>)";

std::shared_ptr<const Catalog> catalogWith(const std::string& definition) {
    std::vector<PieceType> types = readPieceTypes(dataFolder());
    types.push_back(readPieceType(xml::parse(definition, "cork.xml").root, Layer::Object, "cork.xml"));
    return std::make_shared<const Catalog>(std::move(types));
}

TEST(Catalog, EveryStockPieceIsDescribedInFull) {
    ASSERT_FALSE(stockCatalog()->types().empty());
    for (const PieceType& piece : stockCatalog()->types()) {
        SCOPED_TRACE(piece.type);
        EXPECT_EQ(Path(piece.file).stem(), piece.type);
        EXPECT_TRUE(piece.layer == Layer::Tile || !piece.look.model.empty());
        for (const Property& property : piece.properties) {
            EXPECT_FALSE(property.help.empty()) << property.name;
        }
        for (const SoundCue& cue : piece.sounds) {
            EXPECT_TRUE(cue.file == silence || isFile(stockSound(cue.file))) << cue.file;
        }
    }
}

TEST(Catalog, ANewBoxNeedsNoCode) {
    Problems problems("a.xml");
    const Level level = parseLevel(xmlOf({{"@.^."}, R"(<object type="cork" x="1" y="0"/>)"}), "a.xml");
    History history(std::make_shared<const Stage>(playableBlueprint(level, catalogWith(corkBox), problems)),
                    0);
    playOn(history, "rrr");
    EXPECT_THAT(pictureOf(history.world()), ElementsAre("...@"));
}

TEST(Catalog, ABadDefinitionIsExplained) {
    const auto errorWith = [](std::string_view from, std::string_view to) {
        return errorOf([&] { catalogWith(replaced(corkBox, from, to)); });
    };
    EXPECT_EQ(errorWith("floats", "flaots"),
              "cork.xml:3: error: unknown trait \"flaots\"; did you mean \"floats\"?");
    EXPECT_THAT(errorWith("default=\"2\"", "default=\"9\""),
                HasSubstr("cork.xml:4: error: the default of grade"));
    EXPECT_THAT(errorWith("\"box\"", "\"liquid\""), HasSubstr("the behaviour liquid is not for objects"));
    EXPECT_THAT(errorWith("\"cork\"", "\"crate\""), HasSubstr("already defined"));
    EXPECT_THAT(errorWith("Floats, even in lava.", ""), HasSubstr("needs <help>"));
    EXPECT_THAT(errorWith("</object>", "<look color_from=\"hue\"/></object>"),
                HasSubstr("no property \"hue\""));
}

TEST(Sounds, ALevelCanReplaceOrSilenceASound) {
    const ScratchFolder folder;
    const Path own = folder.write("level/ding.ogg", "");
    folder.write("secret.ogg", "");
    const auto soundOfGoal = [&](const std::string& name) {
        const auto stage = stageOf({{"@."}, R"(<object type="goal" x="1" y="0" sound=")" + name + "\"/>"});
        return soundFor(stage->level.objects.back(), EventKind::Cover, Homes(folder / "level"));
    };
    EXPECT_EQ(soundOfGoal(""), stockSound("goal_cover.ogg"));
    EXPECT_EQ(soundOfGoal("ding.ogg"), own);
    EXPECT_EQ(soundOfGoal("coin.ogg"), stockSound("coin.ogg"));
    EXPECT_EQ(soundOfGoal("none.ogg"), std::nullopt);
    EXPECT_EQ(soundOfGoal("missing.ogg"), stockSound("goal_cover.ogg"));
    EXPECT_EQ(soundOfGoal("../secret.ogg"), stockSound("goal_cover.ogg"));
}

} // namespace
} // namespace tumblewick
