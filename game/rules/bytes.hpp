#pragma once

#include "rules/state.hpp"

// Values as bytes, for hashing, saving and sending.
namespace tumblewick {

template <class Value>
concept Scalar = std::integral<Value> || std::is_enum_v<Value>;

template <class Value>
concept HasFields = requires(Value& value) { fieldsOf(value); };

/// Writes little-endian, whatever the machine is.
class ByteWriter {
public:
    template <Scalar Value>
    void write(Value value) {
        if (m_size + sizeof(Value) > m_bytes.size()) {
            m_bytes.resize((m_bytes.size() * 2) + 1024);
        }
        char* const place = m_bytes.data() + m_size;
        for (std::size_t byte = 0; byte < sizeof(Value); ++byte) {
            place[byte] = static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * byte));
        }
        m_size += sizeof(Value);
    }

    template <HasFields Value>
    void write(const Value& value) {
        std::apply([this](const auto&... field) { (write(field), ...); }, fieldsOf(value));
    }

    template <std::ranges::sized_range Range>
    void write(const Range& range) {
        write(static_cast<std::uint32_t>(range.size()));
        for (const auto& item : range) {
            write(item);
        }
    }

    template <class Key, class Value>
    void write(const std::pair<Key, Value>& entry) {
        write(entry.first);
        write(entry.second);
    }

    template <class Value>
    void write(const Grid<Value>& grid) {
        for (const Cell cell : grid.cells()) {
            write(grid[cell]);
        }
    }

    template <class Value>
    void write(const Shared<Value>& shared) {
        write(*shared);
    }

    std::string_view bytes() const { return {m_bytes.data(), m_size}; }

private:
    std::string m_bytes; ///< Grown ahead of need, since appending a byte at a time is several times slower.
    std::size_t m_size = 0;
};

/// Lists of these take their length from the bytes; any other list must match the one that is read over. It
/// may be specialised.
template <class Item>
inline constexpr bool comesAndGoes =
    std::same_as<Item, char> || std::same_as<Item, std::int32_t> || std::same_as<Item, cards::Chore> ||
    std::same_as<Item, Fireball> || std::same_as<Item, Stance> || std::same_as<Item, ChangedTile> ||
    std::same_as<Item, Shared<RoomMoment>>;

template <class Map>
concept IsMap = requires { typename Map::mapped_type; };

/// Reads over a value that already has the right sizes, and grows a list only by what it has read, so that
/// the bytes cannot ask for memory.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_bytes(bytes) {}

    template <Scalar Value>
    void read(Value& value) {
        if (m_bytes.size() < sizeof(Value)) {
            m_failed = true;
            return;
        }
        std::uint64_t bits = 0;
        for (std::size_t byte = 0; byte < sizeof(Value); ++byte) {
            bits |= std::uint64_t{static_cast<unsigned char>(m_bytes[byte])} << (8 * byte);
        }
        m_bytes.remove_prefix(sizeof(Value));
        value = static_cast<Value>(bits);
    }

    template <HasFields Value>
    void read(Value& value) {
        std::apply([this](auto&... field) { (read(field), ...); }, fieldsOf(value));
    }

    template <std::ranges::sized_range Range>
    void read(Range& range) {
        std::uint32_t size = 0;
        read(size);
        if constexpr (IsMap<Range> || comesAndGoes<typename Range::value_type>) {
            for (range.clear(); size > 0 && !m_failed; --size) {
                readOneMore(range);
            }
        } else {
            m_failed = m_failed || size != range.size();
            for (auto& item : range) {
                read(item);
            }
        }
    }

    template <class Value>
    void read(Grid<Value>& grid) {
        for (const Cell cell : grid.cells()) {
            read(grid[cell]);
        }
    }

    template <class Value>
    void read(Shared<Value>& shared) {
        read(shared.edit());
    }

    bool hasFailed() const { return m_failed; }
    bool readAllExactly() const { return !m_failed && m_bytes.empty(); }

private:
    template <IsMap Map>
    void readOneMore(Map& map) {
        std::pair<typename Map::key_type, typename Map::mapped_type> entry;
        read(entry.first);
        read(entry.second);
        map.insert(map.end(), std::move(entry));
    }

    template <class List>
    void readOneMore(List& list) {
        list.push_back({});
        read(list.back());
    }

    std::string_view m_bytes;
    bool m_failed = false;
};

} // namespace tumblewick
