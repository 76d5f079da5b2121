#include "net/remote_play.hpp"

#include "rules/card_tables.hpp"

namespace tumblewick::net {
namespace {

// In beats. The host sends five at a time, so this outlasts one lost message.
constexpr int usualCushion = 6;
constexpr int localCushion = 1;

} // namespace

RemotePlay::RemotePlay(std::shared_ptr<const Stage> stage, const Beats& opening, bool isLocal)
    : m_play(opening.play), m_playout(std::move(stage), opening, isLocal ? localCushion : usualCushion),
      m_shown(m_playout.shown()), m_isAtTable(tableInUse(m_shown.world) != none) {
    rebase();
    m_frame.previous = m_frame.current = composed();
}

void RemotePlay::press(Control control) {
    m_wantsRestart = m_wantsRestart || control == Control::Restart;
    m_wantedHero = none;
    if (control == Control::Pause || control == Control::Restart) {
        interrupt();
    }
    Pilot::press(control);
}

void RemotePlay::switchTo(Hero hero) {
    interrupt();
    Pilot::press(Control::Switch);
    m_wantedHero = static_cast<std::int32_t>(hero);
}

void RemotePlay::take(const Beats& beats) {
    m_hasNews = m_playout.add(beats) || m_hasNews;
}

void RemotePlay::rebase() {
    Sight latest = m_playout.latest();
    const std::int64_t untaken = m_wishCount - latest.standing.taken;
    require(untaken >= 0 && untaken <= std::ssize(m_untaken), "word of input that was never given");
    m_untaken.erase(m_untaken.begin(), m_untaken.end() - untaken);
    if (latest.standing.restarts != m_prediction.standing().restarts) {
        m_restartedAt = m_playout.latestBeat();
        interrupt();
    }
    std::deque<Wish> toCome = m_untaken;
    std::erase_if(toCome, [this](const Wish& wish) { return wish.seen < m_restartedAt; });
    m_prediction.rebase(std::move(latest), m_playout.latestBeat(), toCome);
}

View RemotePlay::composed() const {
    View view = m_shown.view;
    if (m_shown.standing.restarts == m_prediction.standing().restarts) {
        m_prediction.overlay(view);
    }
    return view;
}

bool RemotePlay::mayWish() const {
    const bool isSettled = m_isAtTable == (tableInUse(m_prediction.world()) != none) &&
                           m_shown.standing.restarts == m_prediction.standing().restarts;
    return m_prediction.hasHands() && isSettled && m_shown.standing.taken >= m_awaited &&
           m_untaken.size() < mostWishes;
}

std::optional<Wish> RemotePlay::nextWish() {
    if (!m_prediction.hasHands()) {
        interrupt();
    }
    const std::vector<Input> inputs = !mayWish() || waitsAtPanel() ? std::vector<Input>() : nextInputs();
    if (inputs.empty() || !canTake(world(), inputs.front())) {
        return std::nullopt;
    }
    const Input& input = inputs.front();
    const Wish wish{input.command, input.element,
                    input.command == Command::Switch ? m_wantedHero : input.button, input.order,
                    m_isAtTable ? m_playout.shownBeat() : m_playout.latestBeat()};
    if (!isWellFormed(wish, *world().stage)) {
        return std::nullopt;
    }
    m_untaken.push_back(wish);
    m_hasNewWish = true;
    ++m_wishCount;
    // What comes of these cannot be foreseen, and the next wish depends on it.
    m_awaited = m_isAtTable || wish.command == Command::Switch ? m_wishCount : m_awaited;
    return wish;
}

void RemotePlay::runTick() {
    std::vector<Event> told;
    m_playout.step(told);
    std::ranges::copy_if(told, std::back_inserter(m_frame.events),
                         [this](const Event& event) { return !m_prediction.hasSounded(event); });
    m_prediction.step(nextWish(), m_frame.events);
    ++m_ticksSinceSending;
}

void RemotePlay::follow() {
    const Sight& shown = m_playout.shown();
    if (shown.standing.restarts != m_shown.standing.restarts) {
        m_frame.jump = Jump::Restart;
    }
    m_shown = shown;
    m_isAtTable = tableInUse(m_shown.world) != none;
    if (m_shown.standing.taken == m_wishCount) {
        m_prediction.handBack(m_shown.view);
    }
}

void RemotePlay::update(double seconds) {
    m_frame.events.clear();
    m_frame.jump = Jump::None;
    if (std::exchange(m_hasNews, false)) {
        rebase();
    }
    const int ticks = m_clock.advance(seconds);
    for (int left = ticks; left > 0; --left) {
        if (left == 1) {
            follow();
            m_frame.previous = composed();
        }
        runTick();
    }
    if (ticks > 0) {
        follow();
        m_frame.current = composed();
    }
    if (m_frame.jump != Jump::None) {
        m_frame.previous = m_frame.current;
    }
    m_frame.blend = m_clock.partOfTick();
    cardControls().follow(world());
    m_frame.grip = cardControls().grip();
    std::ranges::move(cardControls().takeEvents(), std::back_inserter(m_frame.events));
}

std::vector<Message> RemotePlay::takeMessages() {
    const int ticksBetweenSendings = m_untaken.empty() ? 6 : 3;
    std::vector<Message> messages;
    if (std::exchange(m_hasNewWish, false) || m_ticksSinceSending >= ticksBetweenSendings) {
        m_ticksSinceSending = 0;
        messages.emplace_back(Wishes{m_play,
                                     m_playout.latestBeat(),
                                     m_wishCount - std::ssize(m_untaken),
                                     {m_untaken.begin(), m_untaken.end()}});
    }
    if (std::exchange(m_wantsRestart, false)) {
        messages.emplace_back(Restart{m_play, m_playout.latestBeat()});
    }
    return messages;
}

} // namespace tumblewick::net
