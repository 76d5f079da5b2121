#include "support/net_rig.hpp"

#include <thread>

namespace tumblewick::net {
namespace {

class TappedLink : public Link {
public:
    TappedLink(std::unique_ptr<Link> link, std::vector<std::string>& record)
        : m_link(std::move(link)), m_record(record) {}

    void send(const std::string& bytes, Delivery delivery) override { m_link->send(bytes, delivery); }
    bool isClosed() const override { return m_link->isClosed(); }

    std::vector<std::string> receive() override {
        std::vector<std::string> messages = m_link->receive();
        m_record.insert(m_record.end(), messages.begin(), messages.end());
        return messages;
    }

private:
    std::unique_ptr<Link> m_link;
    std::vector<std::string>& m_record;
};

} // namespace

std::vector<std::string> Visitor::said() const {
    std::vector<std::string> texts;
    for (const Event& event : events) {
        if (event.kind == EventKind::Say) {
            texts.push_back(event.text);
        }
    }
    return texts;
}

Rig::Rig(const Sketch& sketch, const std::string& code) {
    open(m_folder.write("Shared.xml", xmlOf(sketch)), 0, code);
}

Rig::Rig(const Path& path, std::size_t number, const std::string& code) {
    open(path, number, code);
}

void Rig::open(const Path& path, std::size_t number, const std::string& code) {
    setenv("XDG_CACHE_HOME", (m_folder / "cache").c_str(), 1);
    m_host.emplace(listenOn({"127.0.0.1", 0}), code);
    m_host->choose(std::make_shared<const LevelSet>(path), number);
}

Visitor& Rig::join(const std::string& name, const std::string& code) {
    Visitor& visitor = m_visitors.emplace_back();
    visitor.relay.emplace(m_host->port(), m_visitors.size());
    auto link =
        std::make_unique<TappedLink>(connectTo({"127.0.0.1", visitor.relay->port()}), visitor.received);
    visitor.guest.emplace(std::move(link), Greeting{name, code, name});
    const Guest::Phase goal = m_host->play() == nullptr ? Guest::Phase::InLobby : Guest::Phase::Playing;
    until([&] { return visitor.isIn(goal) || visitor.isIn(Guest::Phase::Gone); });
    return visitor;
}

void Rig::begin() {
    m_host->begin();
    until([this] {
        return std::ranges::all_of(m_visitors,
                                   [](const Visitor& one) { return one.isIn(Guest::Phase::Playing); });
    });
}

void Rig::step() {
    constexpr int milliseconds = 10;
    constexpr double seconds = 0.01;
    enet_time_set(enet_time_get() + milliseconds);
    if (m_host) {
        m_host->update(seconds);
    }
    if (m_host && m_host->play() != nullptr) {
        m_past.insert_or_assign(world().state.tick, world());
        m_past.erase(world().state.tick - 1000);
    }
    for (Visitor& visitor : m_visitors) {
        if (visitor.guest) {
            visitor.guest->update(seconds);
        }
        visitor.relay->pass(milliseconds);
        if (visitor.isIn(Guest::Phase::Playing)) {
            std::ranges::copy(visitor.play().frame().events, std::back_inserter(visitor.events));
        } else if (visitor.isIn(Guest::Phase::Loading)) { // Another thread is at work.
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }
}

void Rig::pass(double seconds) {
    for (auto steps = static_cast<int>(seconds * 100); steps > 0; --steps) {
        step();
    }
}

void Rig::until(const std::function<bool()>& condition) {
    for (int steps = 0; !condition(); ++steps) {
        if (steps > 30'000) {
            throw std::runtime_error("what the test waits for never comes");
        }
        step();
    }
}

void Rig::tap(Visitor& visitor, std::string_view letters) {
    for (const char letter : letters) {
        const auto control = static_cast<Control>(commandLetters.find(letter));
        visitor.play().press(control);
        visitor.play().release(control);
        pass(0.25);
    }
    pass(1.5);
}

} // namespace tumblewick::net
