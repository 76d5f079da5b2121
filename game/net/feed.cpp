#include "net/feed.hpp"

#include "net/delta.hpp"

namespace tumblewick::net {

void Feed::add(std::string glimpse, std::vector<Told> events) {
    m_unsure.push_back({deltaOf(m_glimpse, glimpse), std::move(events)});
    m_glimpse = std::move(glimpse);
    ++m_added;
}

void Feed::confirm(std::int64_t beat) {
    require(beat >= 0 && beat < next(), "word of a beat that has not been");
    m_confirmed = std::max(beat, m_confirmed.value_or(0));
    for (; m_first <= beat; ++m_first) {
        m_unsure.pop_front();
    }
}

void Feed::sendTo(Link& link) {
    constexpr std::size_t largestQuick = 1200; // One datagram.
    if (m_unsure.empty()) {
        return;
    }
    const std::string message = encode(Beats{m_play, m_first, !m_hasOpened, packed(bytesOf(m_unsure))});
    const bool isSure = !std::exchange(m_hasOpened, true) || message.size() > largestQuick || link.isLocal();
    link.send(message, isSure ? Delivery::Sure : Delivery::Quick);
    if (isSure) {
        m_first = next();
        m_unsure.clear();
    }
}

} // namespace tumblewick::net
