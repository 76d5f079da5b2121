#include "app/player/progress.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>

namespace tumblewick {
namespace {

constexpr std::string_view twoWorlds = R"(
    <world><story text="First"/><level file="a.xml"/><level file="b.xml"/><level file="c.xml"/>
      <level file="d.xml" branch_from="b"/><level file="e.xml" branch_from="d"/></world>
    <world quota="2"><story text="Second"/><level file="f.xml"/><level file="g.xml"/></world>
    <ending text="Last"/>)";

class Unlocks : public testing::Test {
protected:
    void usePack(const std::string& settings, std::string_view entries = twoWorlds) {
        for (const char name : std::string_view("abcdefg")) {
            m_folder.write(std::string{name} + ".xml", "<level format='1'/>");
        }
        m_folder.write("pack.xml",
                       "<pack format='1' id='p' " + settings + ">" + std::string(entries) + "</pack>");
        m_set = std::make_shared<const LevelSet>(m_folder.path());
    }

    void win(std::string_view names) {
        for (const char name : names) {
            m_profile.addWin("p/" + std::string{name} + ".xml", {});
        }
    }

    SetProgress progress(bool opensAll = false) const { return {*m_set, m_profile, opensAll}; }

    std::string open(bool opensAll = false) const {
        std::string names;
        for (std::size_t number = 0; number < m_set->size(); ++number) {
            names += m_set->pack().levels[number].file.substr(0, progress(opensAll).isOpen(number) ? 1 : 0);
        }
        return names;
    }

    ScratchFolder m_folder;
    Profile m_profile{m_folder / "profile"};
    std::shared_ptr<const LevelSet> m_set;
};

TEST_F(Unlocks, LevelsOpenInTurnAlongRoadsAndBranchesAndWorldsByQuota) {
    usePack("unlocking='in_turn'");
    EXPECT_EQ(open(), "a");
    EXPECT_EQ(open(true), "abcdefg");
    win("a");
    EXPECT_EQ(progress().whyLocked(5), "Solve 1 more level in the earlier worlds to open this one.");
    win("b");
    EXPECT_EQ(open(), "abcdf");
    EXPECT_EQ(progress().nextAfter(2), 5);
    EXPECT_EQ(progress().nextAfter(3), std::nullopt);
    win("d");
    EXPECT_EQ(progress().nextAfter(3), 4);
}

TEST_F(Unlocks, SkipsLetAHardLevelBeLeft) {
    usePack("unlocking='in_turn' skips='1'");
    EXPECT_EQ(open(), "ab");
    win("bc");
    EXPECT_EQ(open(), "abcdfg");
}

TEST_F(Unlocks, ProgressFollowsALevelWhenTheSetIsReordered) {
    usePack("unlocking='in_turn'");
    win("ab");
    usePack("unlocking='in_turn' title='Renamed'",
            "<level file='c.xml'/><level file='g.xml'/><level file='b.xml'/>");
    EXPECT_EQ(open(), "cb");
    EXPECT_NE(progress().recordOf(2), nullptr);
    EXPECT_EQ(progress().recordOf(0), nullptr);
}

TEST_F(Unlocks, TheStoryComesOnceAndTheEndingByTheLastLevelOrItsQuota) {
    usePack("ending_quota='4'");
    EXPECT_EQ(progress().unseenStory(0).at(0).text, "First");
    EXPECT_EQ(progress().storySoFar().size(), 1);
    m_profile.addSeen(m_set->keyOf(0));
    EXPECT_TRUE(progress().unseenStory(0).empty());
    win("abc");
    EXPECT_FALSE(progress().isEndingDue());
    win("d");
    EXPECT_TRUE(progress().isEndingDue());
    usePack("");
    EXPECT_FALSE(progress().isEndingDue());
    win("g");
    EXPECT_TRUE(progress().isEndingDue());
    m_profile.addSeen(progress().endingKey());
    EXPECT_FALSE(progress().isEndingDue());
}

TEST_F(Unlocks, ContinueGoesOnFromTheBookmarkAndTakesBranchesLast) {
    usePack("unlocking='in_turn'");
    m_profile.setBookmark({m_set->keyOf(1), m_set->path()});
    std::string order;
    while (const std::optional<LevelChoice> next = levelToContinue({}, m_profile)) {
        order += next->entry().file.front();
        win(order);
    }
    EXPECT_EQ(order, "abcfgde");
}

TEST_F(Unlocks, SavedBestsOnlyRiseAndOpenALevelThatNeedsOne) {
    usePack("", "<level file='a.xml' needs_saved='top'/>");
    EXPECT_EQ(open(), "");
    m_profile.addBests({{m_set->keyFor("top"), 5}});
    m_profile.addBests({{m_set->keyFor("top"), 3}});
    EXPECT_EQ(Profile(m_folder / "profile").best("p/top"), 5);
    EXPECT_EQ(open(), "a");
}

} // namespace
} // namespace tumblewick
