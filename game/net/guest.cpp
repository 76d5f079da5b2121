#include "net/guest.hpp"

#include "base/hash.hpp"
#include "net/bundle.hpp"
#include "rules/snapshot.hpp"

#include <fmt/format.h>

namespace tumblewick::net {
namespace {

constexpr std::size_t longestLine = 300;

bool isHero(std::int32_t hero) {
    return hero >= 0 && hero < std::ssize(allHeroes);
}

bool isPossible(const Lobby& lobby) {
    return lobby.seats.size() <= mostPlayers && lobby.own >= 0 && lobby.own < std::ssize(lobby.seats) &&
           lobby.level >= 0 && lobby.level < std::max(lobby.levelCount, 1) &&
           lobby.teams.size() <= limits::tableParts && lobby.heroes.size() <= allHeroes.size() &&
           std::ranges::all_of(lobby.heroes, isHero) &&
           std::ranges::all_of(
               lobby.seats, [](const Seat& seat) { return seat.hero == none || isHero(seat.hero); });
}

} // namespace

Guest::Guest(std::unique_ptr<Link> link, Greeting greeting)
    : m_link(std::move(link)), m_greeting(std::move(greeting)) {
    send(Hello{ownVersion(), shownText(m_greeting.name, longestName),
               shownText(m_greeting.code, longestLine)});
}

Guest::Phase Guest::phase() const {
    if (!m_link) {
        return Phase::Gone;
    }
    if (m_lobby.seats.empty()) {
        return Phase::Knocking;
    }
    if (m_play) {
        return Phase::Playing;
    }
    return m_offer ? Phase::Loading : Phase::InLobby;
}

float Guest::partFetched() const {
    return m_fetched ? static_cast<float>(m_fetched->size()) / static_cast<float>(m_offer->size) : 1;
}

void Guest::send(const Message& message) {
    if (m_link) {
        m_link->send(encode(message),
                     std::holds_alternative<Wishes>(message) ? Delivery::Quick : Delivery::Sure);
    }
}

void Guest::lead(const Lead& lead) {
    if (isLeader()) {
        send(lead);
    }
}

void Guest::leave(std::string farewell) {
    m_farewell = std::move(farewell);
    m_link.reset();
    m_play.reset();
}

void Guest::handle(const Goodbye& goodbye) {
    leave(shownText(goodbye.reason, longestLine));
}

void Guest::handle(const Lobby& lobby) {
    require(isPossible(lobby), "a lobby that cannot be");
    m_lobby = lobby;
    std::vector<std::string*> texts{&m_lobby.setTitle, &m_lobby.levelTitle, &m_lobby.trouble};
    for (Seat& seat : m_lobby.seats) {
        texts.insert(texts.end(), {&seat.name, &seat.team});
    }
    for (std::string& team : m_lobby.teams) {
        texts.push_back(&team);
    }
    for (std::string* text : texts) {
        *text = shownText(*text, longestLine);
    }
    if (!lobby.isPlaying) {
        m_offer.reset();
        m_fetched.reset();
        m_play.reset();
    }
}

void Guest::handle(const Offer& offer) {
    require(offer.size > 0 && offer.size <= largestBundle, "a level that is too large");
    m_offer = offer;
    m_fetched.reset();
    m_loading = {};
    m_stage.reset();
    m_play.reset();
    if (isFile(bundleFile(m_greeting.shelf, offer.digest))) {
        load();
    } else {
        m_fetched.emplace();
        send(Fetch{offer.play});
    }
}

void Guest::handle(const Chunk& chunk) {
    if (!m_offer || chunk.play != m_offer->play) {
        return;
    }
    require(m_fetched &&
                chunk.bytes.size() == std::min<std::size_t>(chunkSize, m_offer->size - m_fetched->size()),
            "a part of a level that was not asked for");
    *m_fetched += chunk.bytes;
    if (m_fetched->size() < m_offer->size) {
        send(Fetch{chunk.play});
        return;
    }
    require(hashBytes(*m_fetched) == m_offer->digest, "a damaged level");
    saveFile(bundleFile(m_greeting.shelf, m_offer->digest), *m_fetched);
    m_fetched.reset();
    load();
}

// Apart, since its models may take longer to convert than a connection can go unattended.
void Guest::load() {
    const Path file = bundleFile(m_greeting.shelf, m_offer->digest);
    m_loading =
        std::async(m_link->isLocal() ? std::launch::deferred : std::launch::async, stageOfBundle, file);
}

void Guest::finishLoading() {
    if (!m_offer || !m_loading.valid() ||
        m_loading.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
        return;
    }
    m_stage = m_loading.get();
    if (fingerprintOf(*m_stage) == m_offer->fingerprint) {
        send(Ready{m_offer->play});
    } else {
        leave("One of your mods changes this level, so it would not be the same as the host's.");
    }
}

void Guest::handle(const Beats& beats) {
    if (!m_offer || beats.play != m_offer->play) {
        return;
    }
    if (beats.isOpening) {
        require(m_stage && !m_play, "an opening out of place");
        m_play = std::make_shared<RemotePlay>(m_stage, beats, m_link->isLocal());
    } else if (m_play) {
        m_play->take(beats);
    }
}

void Guest::update(double seconds) {
    if (!m_link) {
        return;
    }
    const auto handleAny = [this]<class Kind>(const Kind& message) {
        require(IsFromHost<Kind>, "a message out of place");
        if constexpr (IsFromHost<Kind>) {
            handle(message);
        }
    };
    try {
        for (const std::string& bytes : m_link->receive()) {
            if (m_link) {
                std::visit(handleAny, decode(bytes));
            }
        }
        if (m_link) {
            finishLoading();
        }
        if (m_play) {
            m_play->update(seconds);
            std::ranges::for_each(m_play->takeMessages(), [this](const Message& message) { send(message); });
        }
    } catch (const Breach& breach) {
        leave(fmt::format("The host sent {}, so you have left.", breach.what()));
    } catch (const InputError& error) {
        leave("The host's level cannot be played.\n" + placedText(error.problems().front()));
    }
    if (m_link && m_link->isClosed()) {
        leave(m_lobby.seats.empty() ? "No host answers at that address."
                                    : "The connection to the host was lost.");
    }
}

} // namespace tumblewick::net
