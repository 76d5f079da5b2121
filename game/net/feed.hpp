#pragma once

#include "net/link.hpp"
#include "net/told.hpp"

#include <deque>

namespace tumblewick::net {

/// The beats that one guest has yet to confirm. Each message repeats them all, so a lost one delays nothing
/// but itself.
class Feed {
public:
    /// The first that is added has this number.
    Feed(std::int32_t play, std::int64_t firstBeat) : m_play(play), m_first(firstBeat) {}

    void add(std::string glimpse, std::vector<Told> events);

    /// Throws Breach for a beat that is yet to come.
    void confirm(std::int64_t beat);

    /// How many beats the guest is behind.
    std::int64_t backlog() const { return m_confirmed ? next() - 1 - *m_confirmed : m_added; }

    void sendTo(Link& link);

private:
    std::int64_t next() const { return m_first + std::ssize(m_unsure); }

    std::int32_t m_play;
    std::int64_t m_first; ///< The beat at the front of m_unsure.
    std::deque<Beat> m_unsure;
    std::string m_glimpse;
    std::optional<std::int64_t> m_confirmed;
    std::int64_t m_added = 0;
    bool m_hasOpened = false;
};

} // namespace tumblewick::net
