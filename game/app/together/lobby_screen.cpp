#include "app/together/lobby_screen.hpp"

#include "app/flow.hpp"
#include "app/opening.hpp"
#include "app/screens/level_cards.hpp"
#include "app/screens/showcase.hpp"
#include "app/screens/title_screen.hpp"
#include "app/together/shared_screen.hpp"
#include "app/together/sharing.hpp"
#include "app/ui/widgets.hpp"
#include "play/cycling.hpp"

#include <fmt/format.h>

#include <utility>

namespace tumblewick {
namespace {

std::string partOf(const net::Seat& seat) {
    std::vector<std::string> parts;
    if (seat.hero != none) {
        parts.push_back(capitalised(std::string(heroNames[allHeroes.at(seat.hero)])));
    }
    if (!seat.team.empty()) {
        parts.push_back(seat.team);
    }
    return joined(parts, " · ");
}

class LobbyScreen : public Screen {
public:
    LobbyScreen(Shell& shell, std::shared_ptr<Party> party)
        : m_shell(shell), m_party(std::move(party)), m_menu(shell.mixer()), m_doorMenu(shell.mixer()) {
        const MenuItem leave{"home", "Leave", [&shell] {
                                 showTitle(shell);
                             }};
        std::vector<MenuItem> items(firstSeatRow + net::mostPlayers);
        items.push_back({"play", "Start", [this] {
                             lead(net::Lead::Kind::Begin, 0);
                         }});
        items.push_back(leave);
        m_menu.setItems(std::move(items), startButton);
        m_doorMenu.setItems({leave});
    }

    void handle(const InputEvent& event) override {
        if (event.presses(Control::Pause)) {
            showTitle(m_shell);
            return;
        }
        try {
            (isInside() ? m_menu : m_doorMenu).handle(event);
        } catch (const InputError& error) {
            m_shell.notify(fmt::format("That cannot be done.\n{}", error.what()));
        }
    }

    void update(float seconds) override {
        m_party->update(seconds);
        for (const std::string& farewell : m_party->takeFarewells()) {
            m_shell.notify(farewell);
        }
        if (!m_party->plays().empty()) {
            play();
        }
        if (phase() == Phase::Gone && m_doorMenu.items().size() == 1) {
            offerToReturn();
        }
        if (isInside()) {
            m_shell.library().update(seconds);
            m_shell.mixer().playMusic(m_shell.showcase().music());
            refreshRows();
        }
        m_shown = eased(m_shown, 1, 14, seconds);
        m_menu.update(seconds);
        m_doorMenu.update(seconds);
        m_shell.showcase().update({}, seconds);
    }

    void draw(Canvas& canvas) override {
        if (isInside()) {
            drawLobby(canvas);
        } else {
            drawDoor(canvas);
        }
    }

    bool isShared() const override { return phase() != Phase::Gone; }
    Scene& scene() override { return m_shell.showcase().scene(); }

    std::string name() const override {
        if (phase() == Phase::Gone) {
            return "Disconnected";
        }
        return isInside() ? fmt::format("Lobby of {}", lobby().seats.size()) : "Connecting";
    }

private:
    using Phase = net::Guest::Phase;

    static constexpr std::size_t setRow = 0;
    static constexpr std::size_t levelRow = 1;
    static constexpr std::size_t playersRow = 2;
    static constexpr std::size_t firstSeatRow = 3;
    static constexpr std::size_t startButton = firstSeatRow + net::mostPlayers;

    Phase phase() const { return m_party->guest(0).phase(); }
    bool isInside() const { return phase() == Phase::InLobby; }
    const net::Lobby& lobby() const { return m_party->lobby(); }
    Sharing sharing() const { return {m_party->size(), m_shell.input().gamepads()}; }

    void play() {
        m_shell.show([&shell = m_shell, party = m_party] {
            try {
                return party->plays().empty() ? makeLobbyScreen(shell, party)
                                              : makeSharedScreen(shell, party);
            } catch (const InputError& error) { // Staying here would try it again in every frame.
                shell.notify(fmt::format("This cannot be played.\n{}", error.what()));
                return makeTitleScreen(shell);
            }
        });
    }

    void offerToReturn() {
        const auto join = [&shell = m_shell, invitation = m_party->invitation()] {
            shell.show([&shell, invitation] { return screenJoining(shell, invitation); });
        };
        m_doorMenu.setItems(
            {m_doorMenu.items().front(), {"restart", "Try again", join, m_party->host() != nullptr}});
        m_shell.say(m_party->guest(0).farewell());
    }

    void lead(net::Lead::Kind kind, int levelsOn) {
        const std::int64_t count = std::max(lobby().levelCount, 1);
        m_party->guest(0).lead({kind, static_cast<std::int32_t>((count + lobby().level + levelsOn) % count)});
    }

    void changeSet(int way) {
        std::vector<Path> paths;
        std::ranges::transform(m_shell.stockSets(), std::back_inserter(paths), &LevelSet::path);
        if (const std::shared_ptr<const LibraryEntries>& own = m_shell.library().entries()) {
            // Without the levels inside sets: those of a collection have its path, and so would lead back to
            // it.
            std::ranges::transform(entriesMatching(*own, ""), std::back_inserter(paths), &LibraryEntry::path);
        }
        // It moves on even if that cannot be read, so that the next can be reached.
        m_setTried =
            steppedAmong(paths, m_setTried.empty() ? m_party->host()->set()->path() : m_setTried, way);
        m_party->host()->choose(setAt(m_setTried, m_shell.stockSets()), 0);
    }

    void changePlayers(int way) {
        const std::size_t room = m_party->size() + net::mostPlayers - lobby().seats.size();
        const std::size_t most = std::min({sharing().mostPlayers(), room, net::mostPlayers});
        m_party->resize(((m_party->size() - 1 + most + way) % most) + 1);
    }

    /// Left and Right change the hero, and choosing the row changes the team; or whichever the level has.
    void changeSeat(std::size_t seat, int way, bool prefersTeam) {
        const std::optional<std::size_t> player = m_party->playerIn(seat);
        if (!player || seat >= lobby().seats.size()) {
            return;
        }
        net::Choice choice{lobby().seats[seat].hero, lobby().seats[seat].team};
        if (lobby().heroes.empty() || (prefersTeam && !lobby().teams.empty())) {
            choice.team = steppedAmong(lobby().teams, choice.team, way);
        } else {
            choice.hero = steppedAmong(lobby().heroes, choice.hero, way);
        }
        m_party->guest(*player).choose(choice);
    }

    void setRowAction(std::size_t row, bool isOpen, const std::function<void(int)>& adjust) {
        MenuItem& item = m_menu.items()[row];
        item.isLocked = !isOpen;
        item.adjust = isOpen ? adjust : nullptr;
        item.choose = [adjust] {
            adjust(1);
        };
    }

    void refreshRows() {
        const bool leads = m_party->guest(0).isLeader();
        setRowAction(setRow, m_party->host() != nullptr, [this](int way) { changeSet(way); });
        setRowAction(levelRow, leads, [this](int way) { lead(net::Lead::Kind::Choose, way); });
        setRowAction(playersRow, true, [this](int way) { changePlayers(way); });
        for (std::size_t seat = 0; seat < net::mostPlayers; ++seat) {
            setRowAction(firstSeatRow + seat, m_party->playerIn(seat).has_value(),
                         [this, seat](int way) { changeSeat(seat, way, false); });
            m_menu.items()[firstSeatRow + seat].choose = [this, seat] {
                changeSeat(seat, 1, true);
            };
        }
        MenuItem& start = m_menu.items()[startButton];
        start.isLocked = !leads || !lobby().trouble.empty();
        start.icon = start.isLocked ? "hourglass" : "play";
        start.label = leads ? "Start" : "Waiting to start";
    }

    void drawSeat(Canvas& canvas, std::size_t number, const Rect& row) {
        if (number >= lobby().seats.size()) {
            m_menu.items()[firstSeatRow + number].rect = {-1e6F, -1e6F}; // Out of the keys' reach.
            canvas.outline(row, tones::lightPlum, 18, 2);
            canvas.text("Free place", {row.x + 24, row.centre().y}, {TextSize::Small, tones::lilac});
            return;
        }
        const net::Seat& seat = lobby().seats[number];
        const std::optional<std::size_t> player = m_party->playerIn(number);
        const std::string device = player ? sharing().deviceOf(*player) : "";
        const std::string label =
            player ? fmt::format("{}  ({})", seat.name, device.empty() ? "you" : device) : seat.name;
        const char* withNoPart = lobby().heroes.empty() ? "Any board" : "Watching";
        m_menu.drawValue(canvas, firstSeatRow + number, row, label,
                         partOf(seat).empty() ? withNoPart : partOf(seat));
    }

    /// The heroes who have been taken, two by two.
    void drawCompany(Canvas& canvas, const Rect& area) const {
        canvas.fill(area, tones::night.faded(0.45F), 18);
        for (std::size_t number = 0; number < net::mostPlayers; ++number) {
            const Point place = area.moved(number % 2 == 0 ? -52 : 52, number < 2 ? -46 : 46).centre();
            const bool isTaken = number < lobby().seats.size();
            const std::int32_t hero = isTaken ? lobby().seats[number].hero : none;
            canvas.fill(Rect::around(place, 84, 84), isTaken ? tones::gold : tones::plum, 42);
            if (hero == none) {
                canvas.icon("person", place, 40, isTaken ? tones::plum : tones::lightPlum);
            } else {
                canvas.icon(std::string(heroNames[allHeroes.at(hero)]), place, 80);
            }
        }
    }

    /// A guest does not have the level until play begins, unless it is of a set that comes with the game.
    std::shared_ptr<const LevelSet> setToPicture() const {
        if (const net::Host* host = m_party->host()) {
            return host->set();
        }
        const LevelSets& stock = m_shell.stockSets();
        const auto same = std::ranges::find_if(stock, [this](const auto& set) {
            return set->pack().title == lobby().setTitle && std::cmp_equal(set->size(), lobby().levelCount);
        });
        return same == stock.end() ? nullptr : *same;
    }

    void drawLevelPicture(Canvas& canvas, const Rect& window) {
        const std::shared_ptr<const LevelSet> set = setToPicture();
        if (set && std::cmp_less(lobby().level, set->size())) {
            const LevelChoice level{set, static_cast<std::size_t>(lobby().level)};
            drawThumbnail(canvas, m_shell.thumbnails().of(Sitter::of(level)), window, false);
        } else {
            canvas.fill(window, tones::night.faded(0.45F), 15);
            canvas.icon("map", window.centre(), 64, tones::lilac);
        }
    }

    void drawLobby(Canvas& canvas) {
        constexpr float pitch = 50;
        const Rect panel = openPanel(canvas, {1000, 564}, m_shown, 0.4F);
        const float middle = panel.centre().x;
        const bool hasTrouble = !lobby().trouble.empty();
        canvas.text("Together", {middle, panel.y + 42}, {TextSize::Heading, tones::gold, Align::Centre});
        canvas.text(hasTrouble ? lobby().trouble : m_party->whereabouts(), {middle, panel.y + 84},
                    {hasTrouble ? TextSize::Small : TextSize::Body, hasTrouble ? tones::coral : tones::cream,
                     Align::Centre},
                    panel.width - 40);
        const Rect picture{panel.x + 36, panel.y + 112, 142 * Thumbnail::aspect, 142};
        drawLevelPicture(canvas, picture);
        const Rect row{picture.right() + 18, picture.y, panel.right() - picture.right() - 54, 42};
        m_menu.drawValue(canvas, setRow, row, "Set", lobby().setTitle);
        m_menu.drawValue(canvas, levelRow, row.moved(0, pitch),
                         fmt::format("Level {} of {}", lobby().level + 1, lobby().levelCount),
                         lobby().levelTitle);
        m_menu.drawValue(canvas, playersRow, row.moved(0, 2 * pitch), "Players at this screen",
                         std::to_string(m_party->size()));
        for (std::size_t seat = 0; seat < net::mostPlayers; ++seat) {
            const float top = row.y + 14 + (pitch * static_cast<float>(firstSeatRow + seat));
            drawSeat(canvas, seat, {row.x, top, row.width, row.height});
        }
        drawCompany(canvas, {picture.x, picture.bottom() + 22, picture.width, (4 * pitch) - 8});
        m_menu.drawRow(canvas, Rect::around({middle, panel.bottom() - 50}, 560, 52), startButton);
    }

    std::string news() const {
        if (phase() == Phase::Gone) {
            return m_party->guest(0).farewell();
        }
        if (phase() == Phase::Knocking) {
            return "Looking for the host...";
        }
        return fmt::format("Fetching the level: {:.0f}%", m_party->guest(0).partFetched() * 100);
    }

    void drawDoor(Canvas& canvas) {
        constexpr float widest = 720;
        const std::vector<std::string> lines = canvas.wrap(news(), TextSize::Body, widest, 6);
        const float height = 210 + (lineSpacing(TextSize::Body) * static_cast<float>(lines.size()));
        const Rect panel = openPanel(canvas, {widest + 72, height}, m_shown, 0.4F);
        const float middle = panel.centre().x;
        canvas.text(name(), {middle, panel.y + 46}, {TextSize::Heading, tones::gold, Align::Centre});
        canvas.text(m_party->whereabouts(), {middle, panel.y + 86},
                    {TextSize::Small, tones::lilac, Align::Centre}, widest);
        drawLines(canvas, lines, {middle, panel.y + 126}, {TextSize::Body, tones::cream, Align::Centre},
                  widest);
        const float width = 220 * static_cast<float>(m_doorMenu.items().size());
        m_doorMenu.drawRow(canvas, Rect::around({middle, panel.bottom() - 54}, width, 52));
    }

    Shell& m_shell;
    std::shared_ptr<Party> m_party;
    Menu m_menu;
    Menu m_doorMenu; ///< For one who is not, or is no longer, in the lobby.
    Path m_setTried;
    float m_shown = 0;
};

} // namespace

std::unique_ptr<Screen> makeLobbyScreen(Shell& shell, std::shared_ptr<Party> party) {
    return std::make_unique<LobbyScreen>(shell, std::move(party));
}

std::unique_ptr<Screen> screenHosting(Shell& shell, const Invitation& invitation,
                                      std::shared_ptr<const LevelSet> set) {
    set = set ? set : setAt(net::usualSharedSet(), shell.stockSets());
    auto party = std::make_shared<Party>(Party::Role::Host, invitation, shell.playerName());
    party->resize(invitation.address ? 1 : 2);
    party->host()->startWith(set);
    return makeLobbyScreen(shell, std::move(party));
}

std::unique_ptr<Screen> screenJoining(Shell& shell, const Invitation& invitation) {
    return makeLobbyScreen(shell,
                           std::make_shared<Party>(Party::Role::Guest, invitation, shell.playerName()));
}

} // namespace tumblewick
