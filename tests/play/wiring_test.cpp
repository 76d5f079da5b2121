#include "play/captions.hpp"
#include "play/cues.hpp"
#include "play/hud.hpp"
#include "play/journey.hpp"
#include "play/session.hpp"
#include "support/scratch_folder.hpp"
#include "support/wired.hpp"

namespace tumblewick {
namespace {

std::vector<Loop> loopsAfter(const Sketch& sketch, std::string_view moves) {
    return loopsOf(viewOf(played(sketch, moves).world()));
}

void tap(Session& session, Control control) {
    session.press(control);
    session.release(control);
    session.update(0.25);
}

TEST(Sources, AreFullInsideTheirAreaAndComeFromItOutside) {
    const Sketch sketch{
        {"@........."},
        element("source", "minx='6' maxx='8' miny='0' maxy='0' path='radio.ogg' volume='-6' pitch='150'")};
    const Loop outside = loopsAfter(sketch, "").at(0);
    const Loop inside = loopsAfter(sketch, "7r").at(0);
    EXPECT_EQ(outside.spot, (Spot{6, 0}));
    EXPECT_NEAR(outside.gain, 0.125, 0.01);
    EXPECT_FALSE(inside.spot);
    EXPECT_NEAR(inside.gain, 0.5, 0.01);
    EXPECT_FLOAT_EQ(inside.pitch, 1.5);
    EXPECT_EQ(inside.file.filename(), "radio.ogg");
}

TEST(Sources, PauseInPlaceAndRestartAsANewLoop) {
    const auto loopAfter = [](const std::string& action) {
        return loopsAfter({{"@"}, object("source3d", {0, 0}, "id='s'") + buttonThat(action)}, "e").at(0);
    };
    EXPECT_TRUE(loopAfter("toggle:s").isPaused);
    EXPECT_EQ(loopAfter("pause:s").key, loopAfter("play:s").key);
    EXPECT_NE(loopAfter("restart:s").key, loopAfter("play:s").key);
}

TEST(Sources, AnExcludableOneIsSilentInItsQuietZone) {
    const Sketch sketch{{"@.."},
                        element("xsource", "id='wind'") + object("quiet_zone", {2, 0}, "source='wind'")};
    EXPECT_EQ(loopsAfter(sketch, "r").at(0).gain, 1);
    EXPECT_EQ(loopsAfter(sketch, "rr").at(0).gain, 0);
}

TEST(Sounds, ALevelChoosesThemAndAMissingOnePlaysTheUsual) {
    Session session(played(
        {{"@"},
         object("lever", {0, 0}, "sound='none.ogg' on_sound='gone.ogg' on_activate='play_sound:alarm.ogg'") +
             element("timed_source", "interval_ms='400'")},
        ""));
    const auto filesAfterUse = [&] {
        tap(session, Control::Use);
        std::vector<std::string> files;
        for (const Cue& cue : cuesOf(session.frame())) {
            files.push_back(cue.file.filename());
        }
        return files;
    };
    EXPECT_THAT(filesAfterUse(), ElementsAre("lever1.ogg", "alarm.ogg"));
    EXPECT_THAT(filesAfterUse(), ElementsAre("chime.ogg"));
}

TEST(Captions, ShowTheStartAndRefusalsAndFadeInTime) {
    Session session(played(
        {{"@"}, object("key_trigger", {0, 0}, "required_item='brass_key'"), "on_start='speak:Hello'"}, ""));
    Captions captions;
    session.update(0);
    EXPECT_THAT(captions.update(session.frame(), 0), ElementsAre("Hello"));
    tap(session, Control::Use);
    EXPECT_THAT(captions.update(session.frame(), 0), ElementsAre("It needs: brass key"));
    EXPECT_EQ(captions.lines().size(), 2);
    captions.update({}, 10);
    EXPECT_TRUE(captions.lines().empty());
}

TEST(WiredHud, ListsTheInventoryAndTheValuesToSave) {
    const Sketch sketch{
        {"@"},
        object("map_item", {0, 0}, "item_name='red_keycard' item_amount='2' on_pickup='add:d,7'") +
            element("display", "id='d' save_best_as='top'")};
    EXPECT_TRUE(hudOf(viewOf(played(sketch, "").world())).canUse);
    const View view = viewOf(played(sketch, "e").world());
    EXPECT_THAT(hudOf(view).inventory, ElementsAre(testing::FieldsAre("item_card", "red keycard", 2)));
    EXPECT_THAT(valuesToSave(view), ElementsAre(testing::Pair("top", 7)));
}

TEST(WiredSession, APanelHoldsTimeUntilAButtonIsPressed) {
    Session session(played(
        {{"@."}, buttonThat("show:p") + "<object type='panel' id='p'><button on_press='win'/></object>"},
        ""));
    tap(session, Control::Use);
    tap(session, Control::Right);
    EXPECT_EQ(session.world().state.tick, 1);
    session.pressButton(0);
    session.update(0.1);
    EXPECT_EQ(session.world().state.outcome, Outcome::Won);
}

TEST(WiredSession, InARoomRestartIsTheRoomsAndTheMenusIsTheLevels) {
    Session session(
        played({{"@.c.."}, element("move_history", "minx='1' maxx='4' miny='0' maxy='0'")}, "rr"));
    tap(session, Control::Restart);
    EXPECT_THAT(pictureOf(session.world()), ElementsAre(".@c.."));
    session.restartLevel();
    EXPECT_THAT(pictureOf(session.world()), ElementsAre("@.c.."));
}

TEST(Journey, CarriesTheInventoryThereAndBackToALevelAsItWasLeft) {
    const ScratchFolder folder;
    folder.write("hall.xml",
                 xmlOf({{"@..."},
                        object("lever", {0, 0}, "id='l'") + object("travelpoint", {1, 0}, "dest_map='shed'") +
                            object("travelpoint", {3, 0}, "dest_map='moon'")}));
    folder.write("shed.xml",
                 xmlOf({{"@."},
                        object("map_item", {0, 0}, "item_name='rake'") +
                            object("travelpoint", {1, 0}, "dest_map='hall.xml' dest_x='2' dest_y='0'")}));
    for (const Path& opened : {folder.path(), folder / "hall.xml"}) {
        const auto set = std::make_shared<const LevelSet>(opened);
        Journey journey(set, 0);
        std::vector<Problem> problems;
        History history(set->load(0, problems), 0);
        for (int leg = 0; leg < 2; ++leg) {
            playOn(history, "er");
            history = journey.travelFrom(history, 0);
        }
        EXPECT_EQ(read(history, "l.state"), "true");
        EXPECT_EQ(history.world().state.inventory, (Inventory{{"rake", 1}}));
        playOn(history, "r");
        EXPECT_THROW(journey.travelFrom(history, 0), InputError);
    }
}

} // namespace
} // namespace tumblewick
