#pragma once

#include "net/guest.hpp"
#include "net/host.hpp"
#include "support/net_relay.hpp"
#include "support/scratch_folder.hpp"
#include "support/sketch.hpp"

namespace tumblewick::net {

/// A guest behind a relay of its own.
struct Visitor {
    std::optional<Relay> relay;
    std::vector<std::string> received;
    std::optional<Guest> guest; ///< Reset it to leave.
    std::vector<Event> events;  ///< That it has shown.

    RemotePlay& play() const { return *guest->play(); }
    const View& view() const { return play().frame().current; }
    const World& world() const { return play().shown().world; }
    bool isIn(Guest::Phase phase) const { return guest && guest->phase() == phase; }
    std::vector<std::string> said() const;
};

/// A host on loopback, and its guests. Time passes only when the test says, for ENet too.
class Rig {
public:
    explicit Rig(const Sketch& sketch, const std::string& code = {});
    explicit Rig(const Path& path, std::size_t number = 0, const std::string& code = {});

    std::optional<Host>& host() { return m_host; }
    const World& world() const { return m_host->play()->world(); }

    /// Waits until it has been let in, with any level that is being played, or else turned away.
    Visitor& join(const std::string& name, const std::string& code = {});

    /// Starts the level, and waits until all have it.
    void begin();

    /// A frame of one tick.
    void step();
    void pass(double seconds);

    /// Throws if that never holds.
    void until(const std::function<bool()>& condition);

    /// Taps each key in the move notation's letters, and waits until all have seen what came of it.
    void tap(Visitor& visitor, std::string_view letters);

    /// As it was on the tick that the visitor is showing.
    const World& worldAsSeenBy(const Visitor& visitor) const { return m_past.at(visitor.view().tick); }

private:
    void open(const Path& path, std::size_t number, const std::string& code);

    ScratchFolder m_folder;
    std::optional<Host> m_host;
    std::list<Visitor> m_visitors;
    std::map<std::int64_t, World> m_past;
};

} // namespace tumblewick::net
