#pragma once

#include "rules/tick.hpp"

namespace tumblewick {

/// A world and the way that play took to it, which gives unlimited undo and redo.
///
/// It keeps every input, but only an occasional copy of the world. Going back restores the nearest earlier
/// copy and plays forward from there, which is exact because the rules are deterministic.
class History {
public:
    /// Counts ticks and restarts since the level was opened. Unlike a world's tick, a restart does not reset
    /// it.
    using Time = std::int64_t;

    struct Entry {
        Time time = 0; ///< Just before it was taken.
        TakenInput input;
        bool isRestart = false;
    };

    History(std::shared_ptr<const Stage> stage, std::uint64_t playSeed, const Arrival& arrival = {});

    /// Comes back to a world that was left by a travelpoint. Undo and restart stop at the arrival.
    History(World left, const Arrival& arrival);

    const World& world() const { return m_world; }
    const World& start() const { return m_checkpoints.front().world; }

    /// This history as it was before anything was played.
    History opening() const;

    /// Runs one tick, which drops whatever could have been redone. The report lasts until the next call.
    /// If a script asks for an undo or a restart, that is made in place of the tick.
    const TickReport& advance(std::span<const Input> inputs = {});

    /// What the last undo or restart of the whole level showed and sounded; before any, what the start did.
    const TickReport& jumpReport() const { return m_jumpReport; }

    /// Goes back to the start, as one more move that undo can take back unless a move_history says not.
    void restart();

    /// Goes back to just before the last move, or to the start if there is none. False if already there,
    /// or if a move_history has forgotten that move.
    bool undo();

    /// Goes back by this many ticks, but not past a restart. False if it is already at one, or at the start.
    bool rewind(std::int64_t ticks);

    /// Takes back the last undo. False if there is none.
    bool redo();
    bool canRedo() const { return !m_redoTimes.empty(); }

    /// The inputs since the last restart, in order.
    std::span<const Entry> attempt() const;

    /// Those of every attempt, with the restarts between them.
    std::span<const Entry> past() const { return entriesBetween(0, m_now); }
    Time now() const { return m_now; }

    /// The tick of the present attempt that had just ended when this entry was taken.
    std::int64_t tickBefore(const Entry& entry) const { return entry.time - (m_now - m_world.state.tick); }

    /// How many ticks the present attempt has run.
    std::int64_t ticksPlayed() const { return m_world.state.tick - start().state.tick; }

    /// How many of those a rewind can take back.
    std::int64_t ticksInReach() const { return std::min(ticksPlayed(), m_now - m_earliest); }

    /// What signs and actions have shown in the present attempt, in order.
    std::vector<std::string> said() const;

    /// The limits that actions have run into at any time, and the errors of scripts, each once.
    const std::vector<Problem>& troubles() const { return m_troubles; }

    /// The first thousand things that scripts have printed, at any time.
    const std::vector<Problem>& printed() const { return m_printed; }

private:
    struct Checkpoint {
        Time time = 0;
        World world;
    };

    struct Saying {
        Time time = 0;
        std::string text;
        std::size_t bytesSoFar = 0; ///< With all before it.
    };

    std::span<const Entry> entriesBetween(Time first, Time end) const;
    void begin();
    void noteTroubles(const TickReport& report);
    void forgetPastLimit();
    void runHook(EventKind kind);
    void jumpForScript();
    void dropFuture();
    void goTo(Time time);
    void finishStep();

    World m_world;
    Time m_now = 0;
    std::vector<Entry> m_entries;  ///< Those from m_now on are kept for redo.
    std::vector<Saying> m_sayings; ///< Likewise.
    TickReport m_startReport;
    TickReport m_jumpReport;
    std::vector<Problem> m_troubles;
    std::vector<Problem> m_printed;
    std::vector<Time> m_recorded;          ///< Just before each tick that a script has counted as a move.
    Time m_earliest = 0;                   ///< Undo and rewind go no further back.
    std::vector<Checkpoint> m_checkpoints; ///< Never later than m_now. The first is the start.
    std::vector<Time> m_redoTimes;
    Time m_checkpointSpacing = 0;
    TickReport m_report;
};

} // namespace tumblewick
