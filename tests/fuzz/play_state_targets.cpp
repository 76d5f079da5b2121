#include "app/player/profile.hpp"
#include "app/player/settings.hpp"
#include "base/hash.hpp"
#include "fuzz/exercise.hpp"
#include "net/delta.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "play/cues.hpp"
#include "play/hud.hpp"
#include "rules/snapshot.hpp"
#include "support/sketch.hpp"

// What the game itself keeps or sends: profiles, saved worlds and network messages.
namespace tumblewick::fuzz {
namespace {

/// As each of the files that a player's home holds.
void readAnyProfile(std::string_view bytes) {
    std::filesystem::remove_all(scratch() / "player");
    const Path file = scratch().write("player/file.xml", bytes);
    errorOf([&] {
        const SavedPlay play = readSavedPlay(file);
        demand(readSavedPlay(scratch().write("player/again.xml", savedPlayText(play))) == play,
               "a saved game reads as it was written");
    });
    Settings(scratch().write("player/settings.xml", bytes)).save();

    Profile profile(file);
    const bool isSound = profile.takeNotices().empty();
    profile.addWin("new", {.score = 1, .moves = 2});
    if (!isSound) {
        const auto holdsThem = [&](const Path& kept) {
            return readFile(kept) == bytes;
        };
        demand(std::ranges::any_of(folderEntries(file.parent_path()), holdsThem), "a damaged file is kept");
        throw InputError(file.string(), 1, "it was set aside");
    }
    demand(Profile(file).solvedCount() == profile.solvedCount(), "a profile keeps every record");
}

Seeds profileSeeds() {
    Profile profile(scratch() / "seeds/profile.xml");
    profile.rename("Ann");
    profile.addWin("campaign/one", {.score = 900, .moves = 12, .pushes = 3, .ticks = 400, .perfect = true});
    profile.addBests({{"gems/best", 70}});
    profile.addSeen("campaign/story");
    profile.setBookmark({"campaign/one", "/sets/campaign"});
    Settings(scratch() / "seeds/settings.xml").save();
    return {readFile(scratch() / "seeds/profile.xml"), readFile(scratch() / "seeds/settings.xml"),
            savedPlayText({.firstLevel = "campaign/one", .moves = 3, .legs = {{7, {"rr", "ud!"}}}})};
}

World worldUnderWay(const std::shared_ptr<const Stage>& stage) {
    History history(stage, 1);
    playOn(history, "r e d 30t!");
    return history.world();
}

/// The bytes are only the state. It is given a true header, or the hash would turn every change away.
void readAnyWorld(std::string_view bytes) {
    const std::shared_ptr<const Stage>& stage = takeStage(bytes);
    ByteWriter header;
    header.write(fingerprintOf(*stage));
    header.write(hashBytes(bytes));
    playBriefly(loadWorld(std::string(header.bytes()).append(bytes), stage, "world"));
}

Seeds worldSeeds() {
    Seeds seeds;
    for (const std::shared_ptr<const Stage>& stage : sampleStages()) {
        seeds.push_back(static_cast<char>(seeds.size()) + net::bytesOf(worldUnderWay(stage).state));
    }
    return seeds;
}

/// The first byte of a network input.
enum class Traffic : char { ToHost, ToGuest, Beats, Glimpse, Count };

constexpr std::string_view messageEnd = "<end>";

void sendEach(std::string_view messages, net::Link& link, const std::function<void()>& update) {
    while (!messages.empty()) {
        const std::size_t length = std::min(messages.find(messageEnd), messages.size());
        link.send(std::string(messages.substr(0, length)), net::Delivery::Sure);
        messages.remove_prefix(std::min(length + messageEnd.size(), messages.size()));
        update();
    }
}

void sendToHost(std::string_view messages) {
    const std::shared_ptr<const Stage>& stage = takeStage(messages);
    net::Host host(nullptr, "");
    host.choose(std::make_shared<LevelSet>(scratch().write("hosted/level.xml", *stage->level.source)), 0);
    const std::unique_ptr<net::Link> link = host.localLink();
    sendEach(messages, *link, [&] { host.update(0.1); });
}

void sendToGuest(std::string_view messages) {
    auto [hostsEnd, guestsEnd] = net::makePipe();
    net::Guest guest(std::move(guestsEnd), {"Ann", "", "fuzz"});
    sendEach(messages, *hostsEnd, [&] { guest.update(0.1); });
}

/// They are packed here, since Zstandard is not what is being tried.
void playBeats(const std::shared_ptr<const Stage>& stage, std::string_view beats) {
    net::RemotePlay play(stage, {1, 0, true, net::packed(beats)}, false);
    for (const Control control : {Control::Right, Control::Use, Control::Down}) {
        play.press(control);
        play.update(0.25);
        hudOf(play.frame().current);
        cuesOf(play.frame());
    }
}

void readAnyTraffic(std::string_view bytes) {
    net::require(!bytes.empty(), "nothing");
    const auto traffic =
        static_cast<Traffic>(static_cast<unsigned char>(bytes.front()) % static_cast<int>(Traffic::Count));
    bytes.remove_prefix(1);
    if (traffic == Traffic::ToHost) {
        sendToHost(bytes);
    } else if (traffic == Traffic::ToGuest) {
        sendToGuest(bytes);
    } else {
        const std::shared_ptr<const Stage>& stage = takeStage(bytes);
        const std::vector<net::Beat> opening{{net::deltaOf("", bytes)}};
        playBeats(stage, traffic == Traffic::Beats ? std::string(bytes) : net::bytesOf(opening));
    }
}

std::string conversation(const std::vector<net::Message>& messages) {
    std::string bytes;
    for (const net::Message& message : messages) {
        bytes += net::encode(message).append(messageEnd);
    }
    return bytes;
}

std::vector<net::Beat> beatsOfPlay(net::SharedPlay& play, const net::Wishes& wishes) {
    constexpr int beatCount = 6;
    std::vector<net::Beat> beats;
    std::string before;
    play.take(1, wishes);
    while (std::ssize(beats) < beatCount) {
        play.runBeat();
        const std::string after = net::bytesOf(play.glimpseFor(1));
        beats.push_back({net::deltaOf(before, after), play.eventsFor(1)});
        before = after;
    }
    return beats;
}

Seeds trafficSeeds() {
    using namespace net;
    const auto opening = [](Traffic traffic) {
        return std::string(1, static_cast<char>(traffic));
    };
    const std::string bundle = "not a pack";
    Seeds seeds{opening(Traffic::ToGuest) +
                conversation({Lobby{.seats = {{"Ann", 0, "Red"}}, .heroes = {0}, .isPlaying = true},
                              Offer{1, hashBytes(bundle), bundle.size()}, Chunk{1, bundle}, Beats{1},
                              Goodbye{"Bye"}})};
    const Wishes wishes{1, 0, 0, {Wish{Command::East}, Wish{Command::Use}}};
    const std::string fromGuest = conversation(
        {Hello{ownVersion(), "Ann"}, Choice{0, "Blue"}, Lead{Lead::Kind::Begin}, Fetch{1}, Ready{1}, wishes,
         Wishes{1, 0, 2, {Wish{Command::Order, 0}}}, Restart{1}, Lead{Lead::Kind::Stop}});
    for (std::size_t number = 0; number < sampleStages().size(); ++number) {
        const auto stageByte = static_cast<char>(number);
        SharedPlay play(sampleStages()[number]);
        play.join(1, none, "");
        play.letTableRun();
        seeds.push_back(opening(Traffic::ToHost) + stageByte + fromGuest);
        seeds.push_back(opening(Traffic::Beats) + stageByte + bytesOf(beatsOfPlay(play, wishes)));
        seeds.push_back(opening(Traffic::Glimpse) + stageByte + bytesOf(play.glimpseFor(1)));
    }
    return seeds;
}

} // namespace

std::vector<Target> playStateTargets() {
    return {{"profile", readAnyProfile, profileSeeds},
            {"saved_world", readAnyWorld, worldSeeds},
            {"network", readAnyTraffic, trafficSeeds}};
}

} // namespace tumblewick::fuzz
