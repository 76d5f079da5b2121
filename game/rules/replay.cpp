#include "rules/replay.hpp"

#include "base/limits.hpp"
#include "rules/card_tables.hpp"
#include "rules/timing.hpp"

#include <fmt/core.h>

#include <set>

namespace tumblewick {
namespace {

using Kind = MoveToken::Kind;

/// Whom the symbols go to.
struct Address {
    std::optional<Hero> hero; ///< Empty: whoever is controlled.
    bool isNobody = false;
    std::string side; ///< Of a card table, if it is no hero.
};

/// None if none of these elements has that id.
std::int32_t elementNamed(const Stage& stage, const std::vector<std::int32_t>& elements,
                          const std::string& id) {
    const auto found = std::ranges::find(
        elements, id, [&](std::int32_t element) { return stage.layout.elements[element].piece->id; });
    return found == elements.end() ? none : *found;
}

std::int32_t panelNamed(const Stage& stage, const std::string& id) {
    return elementNamed(stage, stage.layout.panels, id);
}

/// A board, or a hand of a card table.
std::int32_t boardNamed(const Stage& stage, const std::string& id) {
    for (std::int32_t table = 0; table < std::ssize(stage.cardTables); ++table) {
        if (const std::int32_t hand = stage.cardTable(table).numberOf(cards::PlaceKind::Hand, id);
            hand != none) {
            return stage.layout.elementOf[stage.objectAt(table, {cards::PlaceKind::Hand, hand})];
        }
    }
    return elementNamed(stage, stage.layout.boardElements, id);
}

/// It is for no board while the hand or the side that it names cannot play.
Input inputForTable(const World& world, std::int32_t element, const BoardCommand& command,
                    const Address& address) {
    const Stage& stage = *world.stage;
    const Role& role = stage.roles[stage.layout.elements[element].object];
    const cards::Table table = tableOf(world, role.board);
    const std::int32_t side = stage.cardTable(role.board).sideNamed(address.side);
    const std::int32_t hand = role.place.number;
    const bool mustWait = (hand != none && !table.takesOrdersFor(hand)) ||
                          (address.isNobody && (side == none || side != table.state().side));
    return {.command = Command::Order,
            .hero = address.hero,
            .element = mustWait ? none : stage.layout.elementOf[stage.cardTables[role.board]],
            .order = orderOfCommand(world, role.board, hand, command)};
}

/// By its id, its number or its label; none if the panel has no such button.
std::int32_t buttonNamed(const Piece& panel, const std::string& word) {
    const std::vector<Values>& buttons = panel.entries;
    auto found = std::ranges::find(buttons, word, [](const Values& button) { return button.text("id"); });
    if (const std::optional<std::int32_t> number = parseCoordinate(word); number && found == buttons.end()) {
        return *number >= 0 && *number < std::ssize(buttons) ? *number : none;
    }
    if (found == buttons.end()) {
        found = std::ranges::find(buttons, lowerCase(word), [](const Values& button) {
            std::string label = lowerCase(button.text("label"));
            std::ranges::replace(label, ' ', '_');
            return label;
        });
    }
    return found == buttons.end() ? none : static_cast<std::int32_t>(found - buttons.begin());
}

/// It is dropped unless it is for a board that takes it, or names a button of a panel that is open.
Input inputOf(const World& world, const BoardCommand& command, const Address& address) {
    const std::optional<Hero> hero = address.hero;
    if (command.order) {
        const std::int32_t board = command.board == "."
                                       ? world.boardUsedBy(hero.value_or(world.state.controlled))
                                       : boardNamed(*world.stage, command.board);
        if (board != none && !hasCells(world.stage->layout.elements[board].behaviour)) {
            return inputForTable(world, board, command, address);
        }
        return {.command = Command::Order, .hero = hero, .element = board, .order = *command.order};
    }
    const std::int32_t panel =
        command.board == "." ? world.openPanel() : panelNamed(*world.stage, command.board);
    const bool presses = panel != none && command.verb == "press";
    return {Command::Press, hero, panel,
            presses ? buttonNamed(*world.stage->layout.elements[panel].piece, command.arguments.front())
                    : none};
}

class Replayer {
public:
    Replayer(History& history, const Moves& moves, std::stop_token stop = {})
        : m_history(history), m_moves(moves), m_stop(std::move(stop)) {
        for (const std::string& name : moves.names) {
            const std::optional<Hero> hero = heroNames.find(name);
            m_addresses.push_back({hero, !hero, name});
        }
    }

    void play() {
        MoveCursor cursor(m_moves);
        for (const MoveToken* token = cursor.next(); token != nullptr; token = cursor.next()) {
            if (world().state.outcome == Outcome::Won) {
                return;
            }
            playSymbol(*token);
        }
        for (int ticks = 0; m_moves.settle && ticks < timing::longestSettling; ++ticks) {
            if (!world().isPlaying() || world().isAtRest()) {
                return;
            }
            tick();
        }
    }

private:
    const World& world() const { return m_history.world(); }

    void playSymbol(const MoveToken& token) {
        switch (token.kind) {
        case Kind::Command:
            playCommand(token.command);
            break;
        case Kind::Tick:
            tick();
            break;
        case Kind::Undo:
            if (!playInRoom(Command::UndoRoom)) {
                m_history.undo();
            }
            break;
        case Kind::Restart:
            if (!playInRoom(Command::RestartRoom)) {
                m_history.restart();
            }
            break;
        case Kind::Board:
            playBoardCommand(m_moves.boardCommands[token.index]);
            break;
        case Kind::Address:
            m_address = m_addresses[token.index];
            break;
        case Kind::Together:
            playTogether(m_moves.togethers[token.index]);
            break;
        case Kind::GroupStart:
        case Kind::GroupEnd:
            break;
        }
    }

    Hero addressed() const { return m_address.hero.value_or(world().state.controlled); }

    /// False unless the hero is in a puzzle room.
    bool playInRoom(Command command) {
        if (m_address.isNobody || roomTaking(world(), addressed(), command) == none) {
            return false;
        }
        const Input input{command, m_address.hero};
        tick({&input, 1});
        return true;
    }

    void playBoardCommand(const BoardCommand& command) {
        Input input;
        const auto isOpen = [&] {
            input = inputOf(world(), command, m_address);
            return command.order ? canTake(world(), input)
                                 : input.element != none && world().state.elements[input.element].on;
        };
        if (waitUntil(isOpen)) {
            tick({&input, 1});
        }
    }

    void playCommand(Command command) {
        const Input input{command, m_address.hero};
        if (!waitUntil([&] { return !m_address.isNobody && canTake(world(), input); })) {
            return;
        }
        tick({&input, 1});
        if (command == Command::Switch) {
            m_address = {}; // Switching would be pointless if the symbols stayed with the same hero.
        }
    }

    void playTogether(const std::vector<MoveToken>& tokens) {
        Address address = m_address;
        std::vector<Input> inputs;
        for (const MoveToken& token : tokens) {
            if (token.kind == Kind::Address) {
                address = m_addresses[token.index];
            } else if (token.kind == Kind::Command && !address.isNobody) {
                inputs.push_back({token.command, address.hero});
            } else if (token.kind == Kind::Board) {
                inputs.push_back(inputOf(world(), m_moves.boardCommands[token.index], address));
            }
        }
        tick(inputs);
    }

    template <class Condition>
    bool waitUntil(Condition holds) {
        for (int waited = 0; world().isPlaying(); ++waited) {
            if (holds()) {
                return true;
            }
            if (waited == timing::longestWait) {
                break;
            }
            tick();
        }
        return false;
    }

    void tick(std::span<const Input> inputs = {}) {
        if (!world().isPlaying()) {
            return;
        }
        if (++m_ticks > limits::replayTicks) {
            throw InputError(
                m_moves.file, m_moves.line,
                fmt::format("the moves run past the limit of {} ticks", withThousands(limits::replayTicks)));
        }
        if (m_stop.stop_requested()) {
            throw InputError(m_moves.file, m_moves.line, "it was stopped");
        }
        m_history.advance(inputs);
    }

    History& m_history;
    const Moves& m_moves;
    std::stop_token m_stop;
    std::vector<Address> m_addresses; ///< For each of the moves' names.
    Address m_address;
    std::int64_t m_ticks = 0;
};

void reportUnknownNames(const Stage& stage, const Moves& moves, Problems& problems) {
    for (const std::string& name : moves.names) {
        const std::optional<Hero> hero = heroNames.find(name);
        const bool isOwnSide = hero == Hero::Pip && stage.leadingBoard != none;
        const bool isTeam = std::ranges::any_of(stage.cardTables, [&](std::int32_t table) {
            return stage.level.objects[table].table->sideNamed(name) != none;
        });
        if (!isTeam && (!hero || (stage.moverOf(*hero) == none && !isOwnSide))) {
            const std::string hint = hero ? "" : suggestion(name, heroNames.list());
            problems.error(moves.line, fmt::format("the level has no hero {}{}", inQuotes(name), hint));
        }
    }
    std::set<std::string> reported;
    for (const BoardCommand& command : moves.boardCommands) {
        const std::int32_t panel = panelNamed(stage, command.board);
        const std::vector<std::int32_t>& takers =
            command.order ? stage.layout.boardElements : stage.layout.panels;
        const std::int32_t named = command.order ? boardNamed(stage, command.board) : panel;
        const bool isKnown = command.board == "." ? !takers.empty() : named != none;
        if (!isKnown && reported.insert(command.board).second) {
            problems.error(moves.line, fmt::format("the level has no board {}", inQuotes(command.board)));
        } else if (panel != none && command.verb == "press" &&
                   buttonNamed(*stage.layout.elements[panel].piece, command.arguments.front()) == none) {
            problems.error(moves.line, fmt::format("the panel {} has no button {}", inQuotes(command.board),
                                                   inQuotes(command.arguments.front())));
        }
    }
}

} // namespace

void playMoves(History& history, const Moves& moves, Problems& problems) {
    reportUnknownNames(*history.world().stage, moves, problems);
    Replayer(history, moves).play();
}

Trial trySolution(const std::shared_ptr<const Stage>& stage, const Solution& solution,
                  const std::stop_token& stop) {
    Trial trial{History(stage, solution.seed, solution.arrival)};
    try {
        const Moves moves = parseMoves(solution.moves, stage->level.file.string(), solution.line);
        Replayer(trial.history, moves, stop).play();
    } catch (const InputError& error) {
        trial.failure = error.problems().front().text;
        return trial;
    }
    trial.isWhole = true;
    const World& world = trial.history.world();
    if (world.state.outcome != Outcome::Won) {
        trial.failure =
            fmt::format("it {} on tick {}, after {}", world.isPlaying() ? "stops short of a win" : "loses",
                        world.state.tick, counted(world.state.moves, "move"));
    } else if (solution.perfect && !world.isPerfect()) {
        trial.failure =
            fmt::format("it is marked perfect, but leaves {}", counted(world.index.bonusLeft, "bonus coin"));
    }
    return trial;
}

bool Trial::isPerformance() const {
    const Stage& stage = *history.world().stage;
    const bool hasNoEnd = stage.isEndless && std::ranges::none_of(stage.level.objects, &Piece::leadsAway);
    return hasNoEnd && isWhole && history.world().isPlaying();
}

std::optional<std::string> whySolutionFails(const std::shared_ptr<const Stage>& stage,
                                            const Solution& solution) {
    const Trial trial = trySolution(stage, solution);
    return trial.isPerformance() ? std::nullopt : trial.failure;
}

} // namespace tumblewick
