#include "solver/general/choices.hpp"

#include "rules/card_tables.hpp"

namespace tumblewick::general {
namespace {

constexpr int halfStep = timing::heroStep / 2;

/// After this many ticks with no choice, the world becomes a state all the same. That is how a hero who is
/// carried round for ever is found out.
constexpr int longestCoast = 240;

Choice choiceOf(const Input& input, std::optional<Hero> hero = {}, std::optional<Direction> turn = {}) {
    Choice choice{hero, turn};
    choice.add(input);
    return choice;
}

/// Whether a tick with no input could change anything, by a look that is cheaper than trying.
bool mayChangeByItself(const World& world, const Nature& nature) {
    return world.state.tick == 0 || !world.isAtRest() || !nature.isTurnBased;
}

} // namespace

const std::vector<Choice>& Chooser::choicesOf(const World& world) {
    m_choices.clear();
    // First, so that it is chosen over an input that comes to the same.
    const std::int32_t board = world.boardUsedBy(world.state.controlled);
    const bool playsInTurns = m_grain == Grain::Steps && board != none && hasChoice(world);
    if (playsInTurns) {
        addPlacings(world, board);
    } else if (mayChangeByItself(world, m_nature)) {
        m_choices.push_back({.wait = m_grain == Grain::Steps && world.state.tick > 0 ? halfStep : 1});
    }
    if (m_grain == Grain::Together) {
        addTogether(world, {});
    } else {
        for (const Input& press : pressesOf(world)) {
            m_choices.push_back(choiceOf(press));
        }
    }
    // The notation has no way to put these beside another input.
    for (const Command command : {Command::UndoRoom, Command::RestartRoom}) {
        if (roomTaking(world, world.state.controlled, command) != none &&
            (m_grain != Grain::Steps || command == Command::RestartRoom)) {
            m_choices.push_back(choiceOf({command}));
        }
    }
    if (m_grain == Grain::Ticks) {
        for (const Input& input : inputsOf(world, world.state.controlled)) {
            m_choices.push_back(choiceOf(input));
        }
    }
    if (world.stage->leadingBoard != none &&
        (world.openPanel() != none || world.stage->layout.boardElements.size() > 1)) {
        m_choices.push_back(choiceOf({Command::Back}));
    }
    for (const Hero hero : allHeroes) {
        if (m_grain == Grain::Steps && world.canAct(hero) && world.canAct(world.state.controlled)) {
            addSteps(world, hero);
        }
    }
    return m_choices;
}

void Chooser::addSteps(const World& world, Hero hero) {
    // As in the game, where an open panel takes the keys.
    if (world.openPanel() != none) {
        m_choices.push_back(choiceOf({Command::Back}));
        return;
    }
    if (world.boardUsedBy(hero) != none) {
        m_choices.push_back(choiceOf({Command::Back}, hero));
        return;
    }
    const Cell cell = world.state.movers[world.moverOf(hero)].cell;
    for (const Direction direction : allDirections) {
        const Cell ahead = neighbour(cell, direction);
        const bool isOnMap = world.index.occupants.contains(ahead);
        const bool isOpen = canStep(world, hero, direction);
        // A blocked push is worth trying too, since a keg that will not move goes off.
        if (isOpen || (isOnMap && world.index.occupants[ahead] != none)) {
            m_choices.push_back(choiceOf({stepToward(direction)}, hero));
        }
        if (!isOpen && isOnMap && !world.stage->layout.bodies.at(ahead).empty()) {
            m_choices.push_back(choiceOf({Command::Use}, hero, direction));
        }
    }
    if (canUse(world, hero)) {
        m_choices.push_back(choiceOf({Command::Use}, hero));
    }
}

std::vector<Input> Chooser::pressesOf(const World& world) const {
    std::vector<Input> presses;
    for (const std::int32_t panel : world.stage->layout.panels) {
        const bool isOnShow = m_grain == Grain::Together || panel == world.openPanel();
        for (std::int32_t button = 0; isOnShow && canPress(world, panel, button); ++button) {
            presses.push_back({.command = Command::Press, .element = panel, .button = button});
        }
    }
    for (const std::int32_t board : world.stage->layout.boardElements) {
        for (const BoardOrder& order : ordersFor(world, board)) {
            presses.push_back({.command = Command::Order, .element = board, .order = order});
        }
    }
    return presses;
}

std::vector<BoardOrder> Chooser::ordersFor(const World& world, std::int32_t board) const {
    const Stage& stage = *world.stage;
    const ElementRule& rule = stage.layout.elements[board];
    if (!canTake(world, {.command = Command::Order, .element = board})) {
        return {};
    }
    if (rule.behaviour == Behaviour::CardTable) {
        return cards::ordersOpen(tableOf(world, stage.boardNumberOf(board)));
    }
    if (rule.behaviour == Behaviour::MatchBoard) {
        const BoardGrid& grid = world.state.matchBoards[stage.boardNumberOf(board)].grid;
        const bool nudgesMatter =
            m_grain != Grain::Steps &&
            (!stage.level.wiring->of(rule.object).scripts.empty() || hasLua(*rule.piece));
        return nudgesMatter ? swapsIn(grid, std::nullopt)
                            : swapsOpen(stage.matchBoards[stage.boardNumberOf(board)], grid);
    }
    if (m_grain == Grain::Steps) {
        return {};
    }
    return {{OrderKind::Drop}, {OrderKind::Left}, {OrderKind::Right}, {OrderKind::Rotate}, {OrderKind::Down}};
}

void Chooser::addPlacings(const World& world, std::int32_t board) {
    if (world.stage->layout.elements[board].behaviour != Behaviour::FallingBoard) {
        return;
    }
    for (const Placing& placing : placingsOf(world.state.fallingBoards[world.stage->boardNumberOf(board)])) {
        m_choices.push_back(
            choiceOf({.command = Command::Order, .element = board, .order = {OrderKind::Drop}}));
        m_choices.back().placing = placing;
    }
}

std::vector<Input> Chooser::inputsOf(const World& world, Hero hero) const {
    std::vector<Input> inputs;
    const bool isWired = world.stage->layout.isWired;
    if (world.canAct(hero)) {
        for (const Direction direction : allDirections) {
            inputs.push_back({stepToward(direction), hero});
        }
        if (isWired) {
            inputs.push_back({Command::Use, hero});
        }
        if (world.openPanel() != none || world.boardUsedBy(hero) != none) {
            inputs.push_back({Command::Back, hero});
        }
        if (m_nature.heroCount > 1 && (m_grain == Grain::Ticks || isWired)) {
            inputs.push_back({Command::Switch, hero});
        }
    }
    return inputs;
}

/// Every order, since the first to set off gets a cell that two want.
void Chooser::addTogether(const World& world, const Choice& soFar) {
    for (const Input& press : pressesOf(world)) {
        m_choices.push_back(soFar);
        m_choices.back().add(press);
    }
    for (const Hero hero : allHeroes) {
        const std::span<const Input> given(soFar.inputs.data(), soFar.inputCount);
        if (std::ranges::find(given, std::optional(hero), &Input::hero) != given.end()) {
            continue;
        }
        for (const Input& input : inputsOf(world, hero)) {
            Choice longer = soFar;
            longer.add(input);
            m_choices.push_back(longer);
            addTogether(world, longer);
        }
    }
}

bool Chooser::hasChoice(const World& world) const {
    if (world.boardUsedBy(world.state.controlled) != none) {
        return m_grain != Grain::Steps || !world.hasBusyBoard();
    }
    const auto hasSay = [&](Hero hero) {
        return world.canAct(hero) || (m_grain != Grain::Steps && world.roomOf(hero) != none);
    };
    return world.openPanel() != none || (m_grain == Grain::Together ? std::ranges::any_of(allHeroes, hasSay)
                                                                    : hasSay(world.state.controlled));
}

void Chooser::give(std::span<const Input> inputs, World& world, Route* route) {
    if (route != nullptr && world.isPlaying()) {
        for (const Input& input : inputs) {
            route->inputs.push_back({world.state.tick, input});
        }
    }
    advance(world, inputs, m_report);
}

/// All that comes before the choice's own inputs. False if its hero cannot be switched to.
bool Chooser::prepare(const Choice& choice, World& world, Route* route) {
    const Input toNextHero{Command::Switch};
    for (int switches = 0; choice.hero && world.state.controlled != choice.hero; ++switches) {
        if (switches == m_nature.heroCount) {
            return false;
        }
        give({&toNextHero, 1}, world, route);
    }
    if (choice.turn) {
        const Input turn{stepToward(*choice.turn)};
        give({&turn, 1}, world, route);
    }
    for (const BoardOrder& order : choice.placing ? choice.placing->orders() : std::vector<BoardOrder>()) {
        const Input input{
            .command = Command::Order, .element = choice.inputs.front().element, .order = order};
        if (order.kind != OrderKind::Drop) {
            give({&input, 1}, world, route);
        }
    }
    return true;
}

/// Lets time pass until there is a choice again.
void Chooser::coast(int leastTicks, World& world) {
    for (int ticks = 0;
         world.isPlaying() && (ticks < leastTicks || (ticks < longestCoast && !hasChoice(world))); ++ticks) {
        advance(world, {}, m_report);
    }
    // The computer's turn is long, and leaves nothing to choose.
    for (int ticks = 0; m_grain == Grain::Steps && ticks < timing::longestWait && world.isPlaying() &&
                        tableInUse(world) != none && world.hasBusyBoard();
         ++ticks) {
        advance(world, {}, m_report);
    }
}

bool Chooser::play(const Choice& choice, World& world, Route* route) {
    if (!prepare(choice, world, route)) {
        return false;
    }
    if (choice.inputCount > 0) {
        give({choice.inputs.data(), choice.inputCount}, world, route);
        if (m_grain == Grain::Steps &&
            (m_report.taken.empty() || m_report.taken.front().effect == Effect::NoMove)) {
            return false;
        }
    }
    coast(choice.wait, world);
    if (m_grain == Grain::Steps) { // It never undoes in a room, and their memories would fill its own.
        for (Room& room : world.state.rooms) {
            room.moments.clear();
        }
    }
    return world.state.outcome != Outcome::Lost;
}

} // namespace tumblewick::general
