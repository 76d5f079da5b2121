#include "play/hud.hpp"

#include "play/captions.hpp"
#include "rules/card_tables.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr int urgentSeconds = 10;

void addProgress(std::vector<Counter>& counters, std::string icon, int done, int total) {
    if (total > 0) {
        counters.push_back(
            {std::move(icon), fmt::format("{} / {}", done, total), done == total ? Mood::Done : Mood::Plain});
    }
}

std::vector<Counter> countersOf(const View& view) {
    const Stage& stage = *view.stage;
    std::vector<Counter> counters;
    addProgress(counters, "coin", view.coinsTaken, view.coinsTaken + view.coinsLeft);
    addProgress(counters, "crate", view.goalsCovered, view.goals);
    addProgress(counters, "bonus", stage.bonusCount - view.bonusLeft, stage.bonusCount);
    if (stage.hasClock) {
        const Mood mood = view.secondsLeft < urgentSeconds ? Mood::Urgent : Mood::Plain;
        counters.push_back({"clock", clockText(view.secondsLeft), mood});
    }
    if (stage.leadingBoard != none || tableInUse(view) != none) { // The board itself says more.
        return counters;
    }
    if (view.score > 0) {
        counters.push_back({"score", withThousands(view.score)});
    }
    counters.push_back({"steps", std::to_string(view.moves)});
    return counters;
}

std::vector<HeroBadge> badgesOf(const View& view) {
    const Stage& stage = *view.stage;
    std::vector<HeroBadge> badges;
    for (const Hero hero : allHeroes) {
        const std::int32_t mover = stage.moverOf(hero);
        if (mover == none) {
            continue;
        }
        const std::int32_t object = stage.objectIndexOf(*stage.movers[mover].piece);
        const Presence presence = view.objects[object].motion.presence;
        if (presence != Presence::Waiting) {
            const bool hasLeft = presence == Presence::Left;
            badges.push_back({hero, object == view.controlled && !hasLeft, hasLeft});
        }
    }
    return badges.size() > 1 ? badges : std::vector<HeroBadge>();
}

std::string signUnderHero(const View& view) {
    if (view.controlled == none || view.boardInUse != none) {
        return {};
    }
    const Mover& hero = view.objects[view.controlled].motion;
    const Site& site = view.stage->sites[hero.cell];
    std::vector<std::string> texts;
    for (std::int32_t number = site.firstFixture; hero.isInPlay() && number < site.fixtureEnd; ++number) {
        const Piece& fixture = *view.stage->fixtures[number];
        if (fixture.behaviour() == Behaviour::Sign &&
            view.objects[view.stage->objectIndexOf(fixture)].works()) {
            texts.push_back(fixture.values.text("text"));
        }
    }
    return std::string(trimmed(joined(texts, "\n")));
}

/// That of the item which gives it; or, for one from another level, the one that its name suggests.
std::string iconOfItem(const Stage& stage, const std::string& name) {
    for (const ElementRule& rule : stage.layout.elements) {
        if (rule.behaviour == Behaviour::Item && trimmed(rule.values().text("item_name")) == name) {
            return "item_" + rule.values().text("model");
        }
    }
    Problems unused("");
    const Values guessed(stage.level.catalog->find(Layer::Object, "map_item")->properties,
                         xml::element("object").set("item_name", name), {}, unused);
    return "item_" + guessed.text("model");
}

BoardLine lineToward(std::string icon, std::string label, std::int64_t done, std::int64_t goal) {
    if (goal == 0) {
        return {{std::move(icon), withThousands(done)}, std::move(label)};
    }
    return {{std::move(icon), fmt::format("{} / {}", withThousands(done), withThousands(goal)),
             done >= goal ? Mood::Done : Mood::Plain},
            std::move(label),
            std::min(static_cast<float>(done) / static_cast<float>(goal), 1.0F)};
}

std::vector<BoardLine> linesOfGems(const MatchRules& rules, const MatchState& state) {
    constexpr int fewSwaps = 3;
    const std::int64_t left = rules.moves - state.swaps;
    std::vector<BoardLine> lines{lineToward("swap", "Swaps made", state.swaps, 0)};
    if (state.isStuck) {
        lines = {{{"swap", "None to make", Mood::Urgent}, "Swaps"}};
    } else if (rules.moves > 0) {
        lines = {
            {{"swap", withThousands(left), left <= fewSwaps ? Mood::Urgent : Mood::Plain}, "Swaps left"}};
    }
    lines.push_back(lineToward("score", "Score", state.score, rules.targetScore));
    for (int kind = 0; kind < gemKinds; ++kind) {
        if (const std::int64_t wanted = rules.collect.at(kind); wanted > 0) {
            lines.push_back(lineToward(fmt::format("gem{}", kind), "Collect",
                                       std::min(state.cleared.at(kind), wanted), wanted));
        }
    }
    return lines;
}

std::vector<BoardLine> linesOfBoard(const View& view) {
    const Stage& stage = *view.stage;
    const std::int32_t number = stage.roles[view.boardInUse].board;
    if (stage.level.objects[view.boardInUse].behaviour() == Behaviour::MatchBoard) {
        return linesOfGems(stage.matchBoards[number], view.matchBoards[number]);
    }
    const FallingState& state = view.fallingBoards[number];
    const FallingRules& rules = stage.fallingBoards[number];
    std::vector<BoardLine> lines{lineToward("block", "Rows", state.lines, rules.targetLines),
                                 lineToward("score", "Score", state.score, 0)};
    if (rules.linesPerLevel > 0) {
        lines.push_back(lineToward("par", "Level", state.level, 0));
    }
    return lines;
}

} // namespace

Hud hudOf(const View& view) {
    constexpr std::size_t mostLines = 8;
    Hud hud{countersOf(view), badgesOf(view), signUnderHero(view)};
    for (const auto& [name, count] : view.inventory | std::views::take(mostLines * 2)) {
        hud.inventory.push_back({iconOfItem(*view.stage, name), itemLabel(name), count});
    }
    for (const ShownText& display : view.displays | std::views::take(mostLines)) {
        hud.displays.push_back(
            {display.text, std::string(trimmed(display.piece->values.text("save_best_as")))});
    }
    hud.canUse = view.canUse;
    if (view.boardInUse != none && tableInUse(view) == none) { // A card table shows its own.
        hud.board = linesOfBoard(view);
    }
    return hud;
}

std::map<std::string, std::int64_t> valuesToSave(const View& view) {
    std::map<std::string, std::int64_t> values;
    for (const std::int32_t keeper : view.stage->layout.keepers) {
        const ElementRule& rule = view.stage->layout.elements[keeper];
        std::int64_t& value = values[std::string(trimmed(rule.values().text("save_best_as")))];
        value = std::max<std::int64_t>(value, view.objects[rule.object].element.count);
    }
    return values;
}

std::string clockText(std::int64_t seconds) {
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace tumblewick
