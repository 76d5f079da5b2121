#include "net/host.hpp"

#include "base/folders.hpp"
#include "base/hash.hpp"
#include "net/bundle.hpp"
#include "rules/elements.hpp"
#include "rules/snapshot.hpp"

#include <fmt/format.h>

namespace tumblewick::net {
namespace {

constexpr int beatsBetweenMessages = 5;
constexpr std::int64_t longestBacklog = 1500;
constexpr double secondsToSayHello = 10;

// A guest sends one for each input, and up to about 30 a second besides.
constexpr double messagesEachSecond = 200;
constexpr double messagesAtOnce = 600;

} // namespace

Path usualSharedSet() {
    return dataFolder() / "levels/together";
}

Host::Host(std::unique_ptr<Listener> listener, std::string code)
    : m_listener(std::move(listener)), m_code(std::move(code)) {}

// NOLINTNEXTLINE(bugprone-exception-escape): std::visit throws only for a message that has lost its value.
Host::~Host() {
    for (Member& member : m_members) {
        dismiss(member, "The host has ended the game.");
    }
}

std::unique_ptr<Link> Host::localLink() {
    auto [ours, theirs] = makePipe();
    admit(std::move(ours));
    return std::move(theirs);
}

void Host::admit(std::unique_ptr<Link> link) {
    m_members.push_back({.number = ++m_memberCount, .link = std::move(link), .allowance = messagesAtOnce});
}

std::vector<Seat*> Host::seats() {
    std::vector<Seat*> all;
    for (Member& member : m_members) {
        if (member.seat) {
            all.push_back(&*member.seat);
        }
    }
    return all;
}

/// With no reason, it has gone by itself.
void Host::dismiss(Member& member, const std::string& reason) {
    if (member.link && !reason.empty()) {
        member.link->send(encode(Goodbye{reason}), Delivery::Sure);
    }
    if (member.seat) {
        m_log.push_back(member.seat->name + (reason.empty() ? " has left." : " was dropped. " + reason));
    }
    if (member.seat && m_play) {
        constexpr std::size_t mostRemembered = 100;
        m_play->leave(member.number);
        if (m_departed.size() < mostRemembered) {
            m_departed[member.seat->name] = *member.seat;
        }
    }
    member = {};
}

void Host::stop() {
    m_play.reset();
    m_departed.clear();
    for (Member& member : m_members) {
        member.feed.reset();
    }
}

void Host::startWith(const std::shared_ptr<const LevelSet>& set) {
    choose(set, 0);
    if (set->size() == 1) {
        begin();
    }
}

void Host::choose(std::shared_ptr<const LevelSet> set, std::size_t number) {
    stop();
    m_set = std::move(set);
    m_lobby = {.setTitle = m_set->pack().title,
               .levelTitle = m_set->pack().levels.at(number).file,
               .level = static_cast<std::int32_t>(number),
               .levelCount = static_cast<std::int32_t>(m_set->size())};
    try {
        std::vector<Problem> lesser;
        const std::shared_ptr<const Stage> stage = m_set->load(number, lesser);
        m_lobby.levelTitle = stage->level.title();
        m_places = placesOf(*stage);
    } catch (const InputError& error) {
        m_lobby.trouble = placedText(error.problems().front());
        m_places = {};
    }
    seatAll(seats(), m_places);
}

void Host::begin(const Arrival& arrival) {
    stop();
    std::vector<std::string> teams;
    std::ranges::transform(seats(), std::back_inserter(teams), &Seat::team);
    std::uint64_t digest = 0;
    try {
        m_bundle = bundleOf(m_set->read(m_lobby.level), teams);
        digest = hashBytes(m_bundle);
        const Path file = bundleFile("", digest);
        if (!isFile(file)) {
            saveFile(file, m_bundle);
        }
        m_play.emplace(stageOfBundle(file), arrival);
    } catch (const InputError& error) {
        m_lobby.trouble = placedText(error.problems().front());
        return;
    }
    const Stage& stage = *m_play->world().stage;
    m_offer = {m_offer.play + 1, digest, m_bundle.size(), fingerprintOf(stage)};
    m_places = placesOf(stage);
    m_beatSent = 0;
    m_beatsSinceTravel = 0;
    // Those who have a hero first, so that it is not given to one who has none.
    for (const bool hasHero : {true, false}) {
        for (Member& member : m_members) {
            if (member.seat && (member.seat->hero != none) == hasHero) {
                offerTo(member);
            }
        }
    }
}

void Host::offerTo(Member& member) {
    m_play->join(member.number, member.seat->hero, member.seat->team);
    member.bytesFetched = 0;
    member.link->send(encode(m_offer), Delivery::Sure);
}

bool Host::isCurrent(std::int32_t play) const {
    require(play <= m_offer.play, "a message for a level that has not begun");
    return m_play && play == m_offer.play;
}

/// Empty if it may come in.
std::string Host::refusalOf(const Hello& hello, const Link& link) {
    if (hello.version != ownVersion()) {
        return fmt::format("The host has {}, but you have {}.", ownVersion(), shownText(hello.version, 100));
    }
    if (!m_code.empty() && !link.isLocal() && lowerCase(trimmed(hello.code)) != lowerCase(m_code)) {
        return isBlank(hello.code) ? "This game needs a join code." : "That is not the join code.";
    }
    return seats().size() >= mostPlayers ? "The game is full." : "";
}

void Host::handle(Member& member, const Hello& hello) {
    if (const std::string refusal = refusalOf(hello, *member.link); !refusal.empty()) {
        m_log.push_back("Someone was refused. " + refusal);
        dismiss(member, refusal);
        return;
    }
    Seat seat{unusedName(seats(), hello.name)};
    m_log.push_back(seat.name + " has joined.");
    if (!m_play) {
        member.seat = seat;
        seatAll(seats(), m_places);
        return;
    }
    seat = m_departed.contains(seat.name) ? m_departed.at(seat.name) : seat;
    seat.team = teamForLatecomer(seats(), m_places, seat.team);
    member.seat = seat;
    offerTo(member);
}

void Host::handle(Member& member, const Choice& choice) {
    if (m_play) { // It has crossed with the start.
        return;
    }
    if (std::ranges::count(m_places.heroes, choice.hero) > 0) {
        for (Seat* other : seats()) { // Whoever had that hero gets this player's.
            if (other->hero == choice.hero) {
                other->hero = member.seat->hero;
            }
        }
        member.seat->hero = choice.hero;
    }
    if (std::ranges::count(m_places.teams, choice.team) > 0) {
        member.seat->team = choice.team;
    }
}

void Host::handle(Member& member, const Lead& lead) {
    require(seats().front() == &*member.seat, "an order that only the leader may give");
    require(lead.kind <= Lead::Kind::Stop && lead.level >= 0, "a malformed message");
    // Each loads a level, which must not hold up the rest.
    constexpr double costOfLoading = 20;
    member.allowance -= costOfLoading;
    if (m_set && std::cmp_less(lead.level, m_set->size())) {
        choose(m_set, lead.level);
        if (lead.kind == Lead::Kind::Begin && trouble().empty()) {
            begin();
        }
    }
}

void Host::handle(Member& member, const Fetch& fetch) {
    if (isCurrent(fetch.play)) {
        require(member.bytesFetched < m_bundle.size(), "a request for more than the level");
        member.link->send(encode(Chunk{fetch.play, m_bundle.substr(member.bytesFetched, chunkSize)}),
                          Delivery::Sure);
        member.bytesFetched += chunkSize;
    }
}

void Host::handle(Member& member, const Ready& ready) {
    if (isCurrent(ready.play)) {
        require(!member.feed, "a message twice");
        member.feed.emplace(ready.play, m_play->beat());
        member.feed->add(bytesOf(m_play->glimpseFor(member.number)), m_play->greetingFor(member.number));
        member.feed->sendTo(*member.link);
    }
}

void Host::handle(Member& member, const Wishes& wishes) {
    if (isCurrent(wishes.play)) {
        require(member.feed.has_value(), "input before it had the level");
        member.feed->confirm(wishes.heard);
        m_play->take(member.number, wishes);
    }
}

void Host::handle(Member& member, const Restart& restart) {
    if (isCurrent(restart.play)) {
        require(member.feed && restart.seen <= m_play->beat(), "a restart of what it has not seen");
        m_play->restart(restart.seen);
    }
}

void Host::listenTo(Member& member, double seconds) {
    member.allowance = member.link->isLocal()
                           ? messagesAtOnce
                           : std::min(member.allowance + (seconds * messagesEachSecond), messagesAtOnce);
    member.secondsAtDoor += member.seat ? 0 : seconds;
    const auto handleAny = [&]<class Kind>(const Kind& message) {
        require(!IsFromHost<Kind> && member.seat.has_value() != std::same_as<Kind, Hello>,
                "a message out of place");
        if constexpr (!IsFromHost<Kind>) {
            handle(member, message);
        }
    };
    try {
        for (const std::string& bytes : member.link->receive()) {
            require(--member.allowance > 0, "too many messages");
            require(bytes.size() <= largestFromGuest, "a message that is too large");
            std::visit(handleAny, decode(bytes));
            if (!member.link) {
                return;
            }
        }
        require(member.secondsAtDoor < secondsToSayHello, "no greeting");
        require(!member.feed || member.feed->backlog() < longestBacklog, "no answer for too long");
    } catch (const Breach& breach) {
        dismiss(member, fmt::format("Your game sent {}.", breach.what()));
    }
    if (member.link && member.link->isClosed()) {
        dismiss(member, "");
    }
}

void Host::runBeat() {
    const auto isLoading = [](const Member& member) {
        return member.seat && !member.feed;
    };
    if (std::ranges::none_of(m_members, isLoading)) {
        m_play->letTableRun();
    }
    m_play->runBeat();
    for (Member& member : m_members) {
        if (member.seat) {
            member.seat->hero = m_play->heroOf(member.number);
        }
        if (member.feed) {
            member.feed->add(bytesOf(m_play->glimpseFor(member.number)), m_play->eventsFor(member.number));
        }
    }
    followTravel();
}

void Host::followTravel() {
    constexpr int beatsToSeeIt = 60;
    const std::optional<Departure> departure = departureOf(m_play->world());
    m_beatsSinceTravel = departure ? m_beatsSinceTravel + 1 : 0;
    if (m_beatsSinceTravel != beatsToSeeIt) {
        return;
    }
    if (const std::optional<std::size_t> number = findLevel(m_set->pack(), departure->map)) {
        choose(m_set, *number);
        if (trouble().empty()) {
            begin(departure->arrival);
        }
    }
}

void Host::sendLobbies() {
    Lobby lobby = m_lobby;
    lobby.heroes = m_places.heroes;
    lobby.teams = m_places.teams;
    lobby.isPlaying = m_play.has_value();
    for (const Seat* seat : seats()) {
        lobby.seats.push_back(*seat);
    }
    for (Member& member : m_members) {
        if (!member.seat) {
            continue;
        }
        if (const std::string message = encode(lobby); std::exchange(member.lobbySent, message) != message) {
            member.link->send(message, Delivery::Sure);
        }
        ++lobby.own;
    }
}

void Host::sendBeats() {
    const bool isDue = m_play && m_play->beat() >= m_beatSent + beatsBetweenMessages;
    if (isDue) {
        m_beatSent = m_play->beat() - (m_play->beat() % beatsBetweenMessages);
    }
    for (Member& member : m_members) {
        if (member.feed && (isDue || member.link->isLocal())) {
            member.feed->sendTo(*member.link);
        }
    }
}

void Host::update(double seconds) {
    if (m_listener) {
        for (std::unique_ptr<Link>& link : m_listener->accept()) {
            admit(std::move(link));
        }
    }
    for (Member& member : m_members) {
        listenTo(member, seconds);
    }
    std::erase_if(m_members, [](const Member& member) { return !member.link; });
    const bool hasPlayers = !seats().empty();
    for (int beats = m_clock.advance(seconds); beats > 0 && m_play && hasPlayers; --beats) {
        runBeat();
    }
    sendBeats();
    sendLobbies();
}

} // namespace tumblewick::net
