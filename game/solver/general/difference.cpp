#include "solver/general/difference.hpp"

// It goes by the lists of fields that hashing and saving use, so a new field cannot be forgotten here either.
// A struct is a mask of the fields that differ, and then those. A list is its length, and then each item that
// differs, after its number from 1; 0 ends it. A map is written whole.
namespace tumblewick::general {
namespace {

template <class Value>
concept IsNumber = std::integral<Value> || std::is_enum_v<Value>;

template <class Value>
concept IsRecord = requires(Value& value) { fieldsOf(value); };

template <class Map>
concept IsKeyed = requires { typename Map::mapped_type; };

// A number is written low bits first, a group to a byte, whose top bit says that more follow.
constexpr unsigned bitsPerGroup = 7;
constexpr unsigned moreFollows = 1U << bitsPerGroup;

class DifferenceWriter {
public:
    explicit DifferenceWriter(std::string& bytes) : m_bytes(bytes) {}

    template <IsNumber Value>
    void write(Value value, Value /*base*/) {
        put(static_cast<std::uint64_t>(value));
    }

    template <IsRecord Value>
    void write(const Value& value, const Value& base) {
        const auto fields = fieldsOf(value);
        const auto bases = fieldsOf(base);
        [&]<std::size_t... Field>(std::index_sequence<Field...>) {
            const std::uint64_t mask =
                ((std::uint64_t{std::get<Field>(fields) != std::get<Field>(bases)} << Field) | ...);
            put(mask);
            (((mask >> Field) % 2 != 0 ? write(std::get<Field>(fields), std::get<Field>(bases)) : void()),
             ...);
        }(std::make_index_sequence<std::tuple_size_v<decltype(fields)>>());
    }

    template <std::ranges::random_access_range List>
    void write(const List& list, const List& base) {
        static const typename List::value_type blank{};
        put(list.size());
        for (std::size_t item = 0; item < list.size(); ++item) {
            writeItem(item, list[item], item < base.size() ? base[item] : blank);
        }
        put(0);
    }

    template <IsKeyed Map>
    void write(const Map& map, const Map& /*base*/) {
        put(map.size());
        for (const auto& [key, value] : map) {
            write(key, typename Map::key_type{});
            write(value, typename Map::mapped_type{});
        }
    }

    void write(const Grid<Tile>& grid, const Grid<Tile>& base) {
        std::size_t item = 0;
        for (const Cell cell : grid.cells()) {
            writeItem(item++, grid[cell], base[cell]);
        }
        put(0);
    }

    template <class Value>
    void write(const Shared<Value>& shared, const Shared<Value>& base) {
        write(*shared, *base);
    }

private:
    template <class Item>
    void writeItem(std::size_t number, const Item& item, const Item& base) {
        if (item != base) {
            put(number + 1);
            write(item, base);
        }
    }

    void put(std::uint64_t number) {
        for (; number >= moreFollows; number >>= bitsPerGroup) {
            m_bytes.push_back(static_cast<char>(number | moreFollows));
        }
        m_bytes.push_back(static_cast<char>(number));
    }

    std::string& m_bytes;
};

/// It trusts its bytes, which never leave the search.
class DifferenceReader {
public:
    explicit DifferenceReader(std::string_view bytes) : m_bytes(bytes) {}

    template <IsNumber Value>
    void read(Value& value) {
        value = static_cast<Value>(take());
    }

    template <IsRecord Value>
    void read(Value& value) {
        std::uint64_t mask = take();
        const auto readIfChanged = [&](auto& field) {
            if (mask % 2 != 0) {
                read(field);
            }
            mask /= 2;
        };
        std::apply([&](auto&... field) { (readIfChanged(field), ...); }, fieldsOf(value));
    }

    template <std::ranges::random_access_range List>
    void read(List& list) {
        const std::uint64_t size = take();
        if constexpr (requires { list.resize(size); }) {
            list.resize(size);
        }
        while (const std::uint64_t number = take()) {
            read(list[number - 1]);
        }
    }

    template <IsKeyed Map>
    void read(Map& map) {
        map.clear();
        for (std::uint64_t left = take(); left > 0; --left) {
            std::pair<typename Map::key_type, typename Map::mapped_type> entry{};
            read(entry.first);
            read(entry.second);
            map.insert(map.end(), std::move(entry));
        }
    }

    void read(Grid<Tile>& grid) {
        while (const auto number = static_cast<std::int32_t>(take())) {
            read(grid[{(number - 1) % grid.width(), (number - 1) / grid.width()}]);
        }
    }

    template <class Value>
    void read(Shared<Value>& shared) {
        read(shared.edit());
    }

private:
    std::uint64_t take() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += bitsPerGroup) {
            const auto byte = static_cast<unsigned char>(m_bytes[m_read++]);
            number |= std::uint64_t{byte % moreFollows} << shift;
            if (byte < moreFollows) {
                return number;
            }
        }
    }

    std::string_view m_bytes;
    std::size_t m_read = 0;
};

} // namespace

void writeDifference(const State& state, const State& base, std::string& bytes) {
    bytes.clear();
    DifferenceWriter(bytes).write(state, base);
}

void applyDifference(std::string_view bytes, State& state) {
    DifferenceReader(bytes).read(state);
}

} // namespace tumblewick::general
