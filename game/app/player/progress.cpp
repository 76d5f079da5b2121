#include "app/player/progress.hpp"

#include "app/player/plays.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

std::optional<LevelChoice> bookmarked(const LevelSets& stock, const Bookmark& bookmark) {
    if (bookmark.set.empty()) {
        return std::nullopt;
    }
    for (const std::shared_ptr<const LevelSet>& set : stock) {
        if (const std::optional<std::size_t> number = set->numberOf(bookmark.levelKey)) {
            return LevelChoice{set, *number};
        }
    }
    try {
        const auto set = std::make_shared<const LevelSet>(bookmark.set);
        const std::optional<std::size_t> number = set->numberOf(bookmark.levelKey);
        return number ? std::optional(LevelChoice{set, *number}) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // It has gone.
    }
}

} // namespace

std::string SetProgress::whyLocked(std::size_t number) const {
    const Pack& pack = m_set.pack();
    const PackLevel& level = pack.levels.at(number);
    if (m_opensAll || recordOf(number) != nullptr) {
        return {};
    }
    if (const std::int64_t lacking = shortOfQuota(level.world); lacking > 0) {
        return fmt::format("Solve {} in the earlier worlds to open this one.",
                           counted(lacking, "more level"));
    }
    if (!level.needsSaved.empty() && m_profile.best(m_set.keyFor(level.needsSaved)) <= 0) {
        return "Something in another level opens this one.";
    }
    std::int64_t skipped = 0;
    for (auto before = level.follows; before && pack.unlocking == Unlocking::InTurn;
         before = pack.levels[*before].follows) {
        if (recordOf(*before) == nullptr && ++skipped > pack.skips) {
            return "Solve more of the levels before this one to open it.";
        }
    }
    return {};
}

std::int64_t SetProgress::shortOfQuota(int world) const {
    const Pack& pack = m_set.pack();
    const std::int64_t quota = pack.worlds.at(world).quota;
    if (m_opensAll || quota == 0) {
        return 0;
    }
    const auto first = std::ranges::lower_bound(pack.levels, world, {}, &PackLevel::world);
    return std::max<std::int64_t>(quota - solvedCount(first - pack.levels.begin()), 0);
}

std::int64_t SetProgress::solvedCount(std::size_t end) const {
    std::int64_t solved = 0;
    for (std::size_t number = 0; number < std::min(end, m_set.size()); ++number) {
        solved += recordOf(number) == nullptr ? 0 : 1;
    }
    return solved;
}

std::optional<std::size_t> SetProgress::firstUnsolved(std::size_t first) const {
    for (const bool onBranch : {false, true}) {
        for (std::size_t passed = 0; passed < m_set.size(); ++passed) {
            const std::size_t number = (first + passed) % m_set.size();
            if (m_set.pack().levels[number].isOnBranch == onBranch && recordOf(number) == nullptr &&
                isOpen(number)) {
                return number;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> SetProgress::nextAfter(std::size_t number) const {
    const std::vector<PackLevel>& levels = m_set.pack().levels;
    for (std::size_t next = number + 1; next < levels.size(); ++next) {
        if (levels[number].isOnBranch ? levels[next].follows == number : !levels[next].isOnBranch) {
            return isOpen(next) ? std::optional(next) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<StoryPanel> SetProgress::unseenStory(std::size_t number) const {
    const auto panels = std::ranges::equal_range(m_set.pack().story, number, {}, &StoryPanel::before);
    if (m_profile.hasSeen(m_set.keyOf(number)) || panels.empty() || !isOpen(number)) {
        return {};
    }
    return {panels.begin(), panels.end()};
}

std::vector<StoryPanel> SetProgress::storySoFar() const {
    std::vector<StoryPanel> panels = m_set.pack().story;
    std::erase_if(panels, [&](const StoryPanel& panel) {
        return panel.before >= m_set.size() || !isOpen(panel.before);
    });
    return panels;
}

bool SetProgress::hasEarnedEnding() const {
    const Pack& pack = m_set.pack();
    if (pack.ending.empty() && isBlank(pack.credits)) {
        return false;
    }
    std::size_t last = pack.levels.size() - 1;
    while (pack.levels[last].isOnBranch) { // A world's first level never is.
        --last;
    }
    return recordOf(last) != nullptr || (pack.endingQuota > 0 && solvedCount() >= pack.endingQuota);
}

std::optional<LevelChoice> levelToContinue(const LevelSets& stock, const Profile& profile, bool opensAll) {
    if (std::optional<LevelChoice> last = bookmarked(stock, profile.bookmark())) {
        if (isFile(savedGameFile(profile, last->key()))) {
            return last;
        }
        if (const auto number = SetProgress(*last->set, profile, opensAll).firstUnsolved(last->number)) {
            return LevelChoice{last->set, *number};
        }
    }
    for (const std::shared_ptr<const LevelSet>& set : stock) {
        if (const std::optional<std::size_t> number = SetProgress(*set, profile, opensAll).firstUnsolved()) {
            return LevelChoice{set, *number};
        }
    }
    return std::nullopt;
}

} // namespace tumblewick
