#include "app/together/shared_screen.hpp"

#include "app/playing/board_hud.hpp"
#include "app/playing/commentary.hpp"
#include "app/playing/hud_drawing.hpp"
#include "app/playing/pointing.hpp"
#include "app/together/lobby_screen.hpp"
#include "app/together/shared_menus.hpp"
#include "app/together/sharing.hpp"
#include "play/cues.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick {
namespace {

/// Whatever that player sees ahead of the host.
void addPredicted(Frame& frame, const net::RemotePlay& play) {
    const Frame& theirs = play.frame();
    for (std::size_t object = 0; object < frame.current.objects.size(); ++object) {
        if (theirs.current.objects[object].motion != play.shown().view.objects[object].motion) {
            frame.previous.objects[object].motion = theirs.previous.objects[object].motion;
            frame.current.objects[object].motion = theirs.current.objects[object].motion;
        }
    }
}

/// How much a player needs the screen to be theirs.
int claimOf(const std::shared_ptr<net::RemotePlay>& play) {
    const View& view = play->frame().current;
    if (tableInUse(view) != none) {
        return view.cardTables[tableInUse(view)].isAnothersTurn ? 1 : 3;
    }
    return view.boardInUse == none ? 0 : 2;
}

class SharedScreen : public Screen {
public:
    SharedScreen(Shell& shell, std::shared_ptr<Party> party)
        : m_shell(shell), m_party(std::move(party)), m_plays(m_party->plays()),
          m_frame(m_plays.at(0)->frame()), m_scene(shell.graphics(), view()),
          m_hud(view().stage->level.title(), ""), m_seats(m_party->lobby().seats) {
        for (const std::shared_ptr<net::RemotePlay>& play : m_plays) {
            m_pointings.emplace_back(shell, *play, m_scene);
        }
        m_hud.setShared();
        shell.mixer().playMusic(musicOf(view().stage->level));
    }

    void handle(const InputEvent& event) override {
        using Kind = InputEvent::Kind;
        const bool isKey =
            event.kind == Kind::Press || event.kind == Kind::Repeat || event.kind == Kind::Release;
        const std::size_t player = isKey ? sharing().playerOf(event.source) : m_front;
        if (event.kind == Kind::FocusLost) {
            std::ranges::for_each(m_plays, &Pilot::interrupt);
        } else if (event.kind == Kind::Release) {
            m_plays[player]->release(event.control);
        } else if (m_menus.panel() == Panel::None || event.kind == Kind::Unclick) {
            handleInPlay(event, player);
        } else {
            m_menus.handle(event, *m_plays[player]);
        }
    }

    void update(float seconds) override {
        if (std::exchange(m_hasBegun, true)) { // The first frame has what the level says as it starts.
            m_party->update(seconds);
        }
        if (m_party->plays() != m_plays) {
            m_shell.show([&shell = m_shell, party = m_party] { return makeLobbyScreen(shell, party); });
            return;
        }
        m_shell.input().setSplit(sharing().playersAtKeys() > 1 && isInPlay());
        compose();
        m_pointings[m_front].update(isInPlay() && view().outcome == Outcome::Playing, seconds);
        m_scene.setFraming(framingFor(view(), m_shell.area()));
        m_scene.update(m_frame, seconds, m_shell.graphics().size().aspect());
        m_hud.update(hudWithPlayers(), m_plays[m_front]->shown().standing.isWaiting, seconds);
        m_commentary.update(m_frame, m_scene, seconds);
        const std::vector<net::Seat>& seats = m_party->lobby().seats;
        tellOfAbsent(seats, m_seats, " has joined.");
        tellOfAbsent(m_seats, seats, " has left.");
        m_seats = seats;
        m_menus.update(*m_plays[m_front], seconds);
    }

    void draw(Canvas& canvas) override {
        if (m_menus.panel() != Panel::Win) {
            m_hud.draw(canvas);
        }
        if (isInPlay() && !m_pointings[m_front].isLooking()) {
            m_hud.drawPrompts(canvas, m_shell.input(), view());
            drawMouseButtons(canvas, false, false);
        }
        m_commentary.showCaptions(canvas, view(), m_menus.panel() != Panel::None);
        m_commentary.showSoundCaptions(canvas);
        m_pointings[m_front].draw(canvas);
        if (!m_shell.hasDialog()) {
            m_menus.draw(canvas, view(), m_scene);
        }
    }

    void leave() override { m_shell.input().setSplit(false); }
    bool isShared() const override { return true; }
    Scene& scene() override { return m_scene; }

    std::string name() const override {
        constexpr std::array states{"", " (menu)", " (solved)", " (lost)", " (panel)"};
        return view().stage->level.title() + ", together" +
               states.at(static_cast<std::size_t>(m_menus.panel()));
    }

private:
    const View& view() const { return m_frame.current; }
    bool isInPlay() const { return m_menus.panel() == Panel::None && !m_shell.hasDialog(); }
    Sharing sharing() const { return {m_plays.size(), m_shell.input().gamepads()}; }

    void compose() {
        m_front = std::ranges::max_element(m_plays, {}, claimOf) - m_plays.begin();
        m_frame = m_plays[m_front]->frame();
        std::vector<std::int32_t> company;
        for (const std::shared_ptr<net::RemotePlay>& other : m_plays) {
            if (other != m_plays[m_front] && other->frame().current.controlled != none) {
                addPredicted(m_frame, *other);
                company.push_back(other->frame().current.controlled);
            }
        }
        m_scene.setCompany(std::move(company));
    }

    Hud hudWithPlayers() const {
        Hud hud = hudOf(view());
        for (const std::shared_ptr<net::RemotePlay>& play : m_plays) {
            const Hud theirs = hudOf(play->frame().current);
            hud.sign = hud.sign.empty() ? theirs.sign : hud.sign;
            hud.canUse = hud.canUse || theirs.canUse;
        }
        const std::vector<net::Seat>& seats = m_party->lobby().seats;
        for (HeroBadge& badge : hud.heroes) {
            const auto seat =
                std::ranges::find(seats, static_cast<std::int32_t>(badge.hero), &net::Seat::hero);
            if (seat != seats.end()) {
                const std::optional<std::size_t> player = m_party->playerIn(seat - seats.begin());
                badge.player = player && m_plays.size() > 1 ? sharing().deviceOf(*player) : seat->name;
            }
        }
        return hud;
    }

    /// Of those among `some` who are not among `others`.
    void tellOfAbsent(const std::vector<net::Seat>& some, const std::vector<net::Seat>& others,
                      const char* news) {
        for (const net::Seat& seat : some) {
            if (std::ranges::count(others, seat.name, &net::Seat::name) == 0) {
                m_commentary.addCaption(seat.name + news);
                m_shell.say(seat.name + news);
            }
        }
    }

    void handleInPlay(const InputEvent& event, std::size_t player) {
        net::RemotePlay& play = *m_plays[player];
        const bool isClick = event.kind == InputEvent::Kind::Click;
        if (const std::optional<Hero> hero = isClick ? m_hud.heroAt({event.x, event.y}) : std::nullopt) {
            play.switchTo(*hero);
        } else if (player == m_front && m_pointings[player].handle(event)) {
            return;
        } else if (event.presses(Control::Pause)) {
            if (!play.putCardBack()) {
                m_menus.openPausePanel(play);
            }
        } else if (event.presses(Control::Undo)) {
            m_commentary.addCaption("There is no undo when you play together.");
        } else if (event.kind == InputEvent::Kind::Press) {
            play.press(meaningOf(event.control, play.frame().current, m_shell.input()));
        }
    }

    Shell& m_shell;
    std::shared_ptr<Party> m_party;
    std::vector<std::shared_ptr<net::RemotePlay>> m_plays;
    std::size_t m_front = 0; ///< The player whose view is shown, and who has the mouse.
    Frame m_frame;
    Scene m_scene;
    std::deque<Pointing> m_pointings;
    HudDrawing m_hud;
    Commentary m_commentary{m_shell};
    SharedMenus m_menus{m_shell, *m_party};
    std::vector<net::Seat> m_seats;
    bool m_hasBegun = false;
};

} // namespace

std::unique_ptr<Screen> makeSharedScreen(Shell& shell, std::shared_ptr<Party> party) {
    return std::make_unique<SharedScreen>(shell, std::move(party));
}

} // namespace tumblewick
