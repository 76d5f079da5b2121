#pragma once

#include "level/moves.hpp"
#include "rules/bytes.hpp"

#include <variant>

// All that a host and its guests say to each other. docs/protocol.md tells when.
namespace tumblewick::net {

constexpr std::size_t mostPlayers = 4;
constexpr std::size_t longestName = 40;
constexpr std::size_t mostWishes = 16; ///< That may wait at once.
constexpr std::size_t largestFromGuest = 2048;
constexpr std::size_t largestFromHost = 16U << 20U;
constexpr std::size_t largestBundle = 64U << 20U;
constexpr std::size_t chunkSize = 256U << 10U;

/// The other side has broken the protocol. Its text finishes "The host sent" or "Your game sent".
class Breach : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void require(bool isKept, const char* what) {
    if (!isKept) {
        throw Breach(what);
    }
}

/// Such as "Tumblewick 0.1.0, protocol 1".
std::string ownVersion();

// The first two keep their numbers and their first fields in every version, so that any can refuse another.

struct Hello {
    std::string version;
    std::string name;
    std::string code;
};

struct Goodbye {
    std::string reason;
};

struct Seat {
    std::string name;
    std::int32_t hero = none; ///< A Hero.
    std::string team;

    bool operator==(const Seat&) const = default;
};

struct Lobby {
    std::vector<Seat> seats; ///< The first is the leader's.
    std::int32_t own = 0;
    std::string setTitle;
    std::string levelTitle;
    std::int32_t level = 0;
    std::int32_t levelCount = 0;
    std::vector<std::int32_t> heroes; ///< That the level has.
    std::vector<std::string> teams;   ///< Likewise.
    std::string trouble;              ///< Why the level cannot be played.
    bool isPlaying = false;

    bool operator==(const Lobby&) const = default;
};

/// A guest's own hero and team.
struct Choice {
    std::int32_t hero = none;
    std::string team;
};

/// From the leader.
struct Lead {
    enum class Kind : std::uint8_t { Choose, Begin, Stop };

    Kind kind = Kind::Choose;
    std::int32_t level = 0;
};

/// A level has begun. `play` counts those, so that what was meant for an earlier one can be passed over.
struct Offer {
    std::int32_t play = 0;
    std::uint64_t digest = 0;
    std::uint64_t size = 0;
    std::uint64_t fingerprint = 0;
};

/// For the next chunk of its bundle.
struct Fetch {
    std::int32_t play = 0;
};

struct Chunk {
    std::int32_t play = 0;
    std::string bytes;
};

struct Ready {
    std::int32_t play = 0;
};

/// Beats count hundredths of a second, and go on while the world stands still. The first that a guest is sent
/// changes nothing into its whole Glimpse.
struct Beats {
    std::int32_t play = 0;
    std::int64_t first = 0;
    bool isOpening = false;
    std::string packed; ///< See packed().
};

/// An input, for whichever hero the host says is this player's. With Switch, `button` is the hero or none.
struct Wish {
    Command command = Command::North;
    std::int32_t element = none;
    std::int32_t button = 0;
    BoardOrder order;
    std::int64_t seen = 0; ///< The beat that the player was going by.
};

struct Wishes {
    std::int32_t play = 0;
    std::int64_t heard = 0; ///< The last beat that has come.
    std::int64_t first = 0; ///< Wishes are counted from 0.
    std::vector<Wish> wishes;
};

struct Restart {
    std::int32_t play = 0;
    std::int64_t seen = 0;
};

using Message =
    std::variant<Hello, Goodbye, Lobby, Choice, Lead, Offer, Fetch, Chunk, Ready, Beats, Wishes, Restart>;

/// Any other kind is a guest's to send.
template <class Kind>
concept IsFromHost = std::same_as<Kind, Goodbye> || std::same_as<Kind, Lobby> || std::same_as<Kind, Offer> ||
                     std::same_as<Kind, Chunk> || std::same_as<Kind, Beats>;

std::string encode(const Message& message);

/// Throws Breach. Another version's Hello gives only its version.
Message decode(std::string_view bytes);

/// Safe to show, and no longer than that.
std::string shownText(std::string_view text, std::size_t longest);

template <class Value>
std::string bytesOf(const Value& value) {
    ByteWriter writer;
    writer.write(value);
    return std::string(writer.bytes());
}

/// Over a value whose lists of fixed length have that length. Throws Breach.
template <class Value>
void readWhole(std::string_view bytes, Value& value) {
    ByteReader reader(bytes);
    reader.read(value);
    require(reader.readAllExactly(), "a malformed message");
}

TUMBLEWICK_FIELDS(Hello, version, name, code)
TUMBLEWICK_FIELDS(Goodbye, reason)
TUMBLEWICK_FIELDS(Seat, name, hero, team)
TUMBLEWICK_FIELDS(Lobby, seats, own, setTitle, levelTitle, level, levelCount, heroes, teams, trouble,
                  isPlaying)
TUMBLEWICK_FIELDS(Choice, hero, team)
TUMBLEWICK_FIELDS(Lead, kind, level)
TUMBLEWICK_FIELDS(Offer, play, digest, size, fingerprint)
TUMBLEWICK_FIELDS(Fetch, play)
TUMBLEWICK_FIELDS(Chunk, play, bytes)
TUMBLEWICK_FIELDS(Ready, play)
TUMBLEWICK_FIELDS(Beats, play, first, isOpening, packed)
TUMBLEWICK_FIELDS(Wish, command, element, button, order, seen)
TUMBLEWICK_FIELDS(Wishes, play, heard, first, wishes)
TUMBLEWICK_FIELDS(Restart, play, seen)

} // namespace tumblewick::net

namespace tumblewick {

TUMBLEWICK_FIELDS(BoardOrder, kind, cell, other, card, pile, target)

template <>
inline constexpr bool comesAndGoes<std::string> = true;
template <>
inline constexpr bool comesAndGoes<net::Seat> = true;
template <>
inline constexpr bool comesAndGoes<net::Wish> = true;

} // namespace tumblewick
