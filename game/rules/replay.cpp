#include "rules/replay.hpp"

#include "base/limits.hpp"
#include "rules/move_names.hpp"
#include "rules/pace.hpp"
#include "rules/timing.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

class Replayer {
public:
    Replayer(History& history, const Moves& moves, std::stop_token stop = {})
        : m_history(history), m_moves(moves), m_stop(std::move(stop)), m_pace(moves, history.world()) {
        for (const std::string& name : moves.names) {
            const std::optional<Hero> hero = heroNames.find(name);
            m_addressees.push_back({hero, !hero, name});
        }
    }

    void play() {
        MoveCursor cursor(m_moves);
        for (const MoveToken* token = cursor.next(); token != nullptr; token = cursor.next()) {
            if (world().state.outcome == Outcome::Won) {
                return;
            }
            m_pace.noteSymbol(*token);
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
    using Kind = MoveToken::Kind;

    const World& world() const { return m_history.world(); }

    void requireWithinLimit(std::int64_t ticks, std::string_view how = {}) const {
        if (ticks > limits::replayTicks) {
            throw InputError(m_moves.file, m_moves.line,
                             fmt::format("{}the moves run past the limit of {} ticks", how,
                                         withThousands(limits::replayTicks)));
        }
    }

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
                m_pace.noteJump(world());
            }
            break;
        case Kind::Restart:
            if (!playInRoom(Command::RestartRoom)) {
                m_history.restart();
                m_pace.noteJump(world());
            }
            break;
        case Kind::Board:
            playBoardCommand(m_moves.boardCommands[token.index]);
            break;
        case Kind::Address:
            m_addressee = m_addressees[token.index];
            break;
        case Kind::Together:
            playTogether(m_moves.togethers[token.index]);
            break;
        case Kind::GroupStart:
        case Kind::GroupEnd:
            break;
        }
    }

    Hero addressed() const { return m_addressee.hero.value_or(world().state.controlled); }

    /// False unless the hero is in a puzzle room.
    bool playInRoom(Command command) {
        if (m_addressee.isNobody || roomTaking(world(), addressed(), command) == none) {
            return false;
        }
        const Input input{command, m_addressee.hero};
        tick({&input, 1});
        return true;
    }

    void playBoardCommand(const BoardCommand& command) {
        Input input;
        const auto isOpen = [&] {
            input = inputOf(world(), command, m_addressee);
            return command.order ? canTake(world(), input)
                                 : input.element != none && world().state.elements[input.element].on;
        };
        if (waitUntil(isOpen)) {
            tick({&input, 1});
        }
    }

    void playCommand(Command command) {
        const Input input{command, m_addressee.hero};
        if (!waitUntil([&] { return !m_addressee.isNobody && canTake(world(), input); })) {
            return;
        }
        tick({&input, 1});
        if (command == Command::Switch) {
            m_addressee = {}; // Switching would be pointless if the symbols stayed with the same hero.
        }
    }

    void playTogether(const std::vector<MoveToken>& tokens) {
        Addressee addressee = m_addressee;
        std::vector<Input> inputs;
        for (const MoveToken& token : tokens) {
            if (token.kind == Kind::Address) {
                addressee = m_addressees[token.index];
            } else if (token.kind == Kind::Command && !addressee.isNobody) {
                inputs.push_back({token.command, addressee.hero});
            } else if (token.kind == Kind::Board) {
                inputs.push_back(inputOf(world(), m_moves.boardCommands[token.index], addressee));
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
        requireWithinLimit(++m_ticks);
        if (m_stop.stop_requested()) {
            throw InputError(m_moves.file, m_moves.line, "it was stopped");
        }
        const TickReport& report = m_history.advance(inputs);
        m_pace.noteTick(world(), report);
        if (m_pace.isDue() && world().isPlaying()) {
            requireWithinLimit(m_ticks + m_pace.reckonTicksLeft(world()),
                               "at the pace that they have kept so far, ");
        }
    }

    History& m_history;
    const Moves& m_moves;
    std::stop_token m_stop;
    Pace m_pace;
    std::vector<Addressee> m_addressees; ///< For each of the moves' names.
    Addressee m_addressee;
    std::int64_t m_ticks = 0;
};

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

std::vector<Problem> troublesOf(const Trial& trial) {
    std::vector<Problem> troubles = trial.history.troubles();
    for (Problem& trouble : troubles) {
        trouble.severity = Severity::Warning;
        trouble.text = "while the solution plays: " + trouble.text;
    }
    return troubles;
}

std::optional<std::string> whySolutionFails(const std::shared_ptr<const Stage>& stage,
                                            const Solution& solution) {
    return trySolution(stage, solution).whyStale();
}

} // namespace tumblewick
