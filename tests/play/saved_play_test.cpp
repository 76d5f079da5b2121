#include "play/journey.hpp"
#include "rules/recording.hpp"
#include "rules/snapshot.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

class SavedGame : public testing::Test {
protected:
    Outing begin(const Sketch& sketch, Timekeeping timekeeping = Timekeeping::Usual) {
        m_folder.write("set/a.xml", xmlOf(sketch));
        Journey journey(set(), 0, timekeeping);
        History history = journey.begin(4'000'000'000);
        return {std::move(journey), std::move(history)};
    }

    std::shared_ptr<const LevelSet> set() const { return std::make_shared<const LevelSet>(m_folder / "set"); }

    Outing throughFile(const Outing& outing) const {
        return resume(set(), readSavedPlay(m_folder.write(
                                 "saved", savedPlayText(outing.journey.recordOf(outing.history)))));
    }

    /// Now, and after each undo back to the start.
    void expectSamePast(Outing outing) const {
        Outing resumed = throughFile(outing);
        EXPECT_FALSE(resumed.hasGoneAstray);
        for (bool goesOn = true; goesOn;) {
            ASSERT_EQ(hashOf(resumed.history.world()), hashOf(outing.history.world()));
            goesOn = outing.history.undo();
            ASSERT_EQ(resumed.history.undo(), goesOn);
        }
    }

    ScratchFolder m_folder;
};

TEST_F(SavedGame, KeepsEveryUndoThroughRestartsWaitsAndChance) {
    Outing outing = begin({{"@w...#z.", "2....#..", "....E#.."}, "", "time='60'"});
    playOn(outing.history, "rr 37t s r");
    outing.history.restart();
    playOn(outing.history, "r 5t dz r");
    outing.history.advance(std::array{Input{Command::South}});
    expectSamePast(outing);
}

TEST_F(SavedGame, AWinAfterLoadingIsRecordedWithOnlyTheWayTaken) {
    const Sketch sketch{{"@w~..E", "......"}};
    Outing outing = begin(sketch);
    playOn(outing.history, "dr zz rr");
    Outing resumed = throughFile(outing);
    playOn(resumed.history, "3r");
    EXPECT_EQ(recordedMoves(resumed.history), "5r");
    EXPECT_EQ(stateAfter(sketch, recordedMoves(resumed.history)).outcome, Outcome::Won);
}

TEST_F(SavedGame, KeepsARoomsOwnUndoAndAStoppedClock) {
    Outing outing =
        begin({{"@w...E"}, object("move_history", {0, 0}, "minx='0' maxx='4' miny='0' maxy='0'"), "time='1'"},
              Timekeeping::Stopped);
    playOn(outing.history, "rr z 300t");
    ASSERT_TRUE(outing.history.world().isPlaying());
    expectSamePast(outing);
}

TEST_F(SavedGame, KeepsTheLargestSeed) {
    const SavedPlay play{.firstLevel = "set/a.xml", .legs = {{UINT64_MAX, {"r"}}}};
    EXPECT_EQ(readSavedPlay(m_folder.write("saved", savedPlayText(play))).legs.at(0).seed, UINT64_MAX);
}

TEST_F(SavedGame, KeepsTheLevelsThatWereLeftBehind) {
    m_folder.write("set/b.xml",
                   xmlOf({{"@.."}, object("travelpoint", {2, 0}, "dest_map='a' dest_x='0' dest_y='0'")}));
    Outing outing = begin({{"@$.", "..E"}, object("travelpoint", {2, 0}, "dest_map='b'")});
    for (int leg = 0; leg < 2; ++leg) {
        playOn(outing.history, "rr");
        outing.history = outing.journey.travelFrom(outing.history, 7);
    }
    playOn(outing.history, "d");
    outing.journey.aids().hints = true;
    expectSamePast(outing);
    EXPECT_TRUE(throughFile(outing).journey.aids().hints);
}

TEST_F(SavedGame, KnowsWhenTheLevelHasChangedUnderIt) {
    Outing outing = begin({{"@...E"}});
    playOn(outing.history, "rr");
    m_folder.write("set/a.xml", xmlOf({{"@.#.E"}}));
    EXPECT_TRUE(throughFile(outing).hasGoneAstray);
}

} // namespace
} // namespace tumblewick
