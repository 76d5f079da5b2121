#include "rules/snapshot.hpp"

#include "base/hash.hpp"
#include "rules/tick.hpp"

namespace tumblewick {
namespace {

template <class Value>
concept Scalar = std::integral<Value> || std::is_enum_v<Value>;

template <class Value>
concept HasFields = requires(Value& value) { fieldsOf(value); };

/// Writes little-endian, whatever the machine is.
class Writer {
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

/// Reads over a value that already has the right sizes, so that the bytes cannot ask for memory.
class Reader {
public:
    explicit Reader(std::string_view bytes) : m_bytes(bytes) {}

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
        m_failed = m_failed || size != range.size();
        for (auto& item : range) {
            read(item);
        }
    }

    /// The one list whose length changes in play.
    void read(std::vector<Fireball>& fireballs) {
        std::uint32_t size = 0;
        for (read(size); size > 0 && !m_failed; --size) {
            read(fireballs.emplace_back());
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

    bool readAllExactly() const { return !m_failed && m_bytes.empty(); }

private:
    std::string_view m_bytes;
    bool m_failed = false;
};

void writePieces(Writer& writer, const std::vector<Piece>& pieces) {
    for (const Piece& piece : pieces) {
        writer.write(piece.type->type);
        writer.write(piece.cell);
        for (const Value& value : piece.values.all()) {
            writer.write(toText(value));
        }
    }
}

/// Changes with the game's version and with anything in the level that a state refers to.
std::uint64_t fingerprintOf(const Stage& stage) {
    Writer writer;
    writer.write(std::string_view(TUMBLEWICK_VERSION));
    writer.write(stage.level.cells.width());
    writer.write(stage.level.cells);
    writePieces(writer, stage.level.tiles);
    writePieces(writer, stage.level.objects);
    return hashBytes(writer.bytes());
}

bool isSound(const Mover& mover, const Stage& stage) {
    const bool inRange = mover.facing <= Direction::West && mover.gait <= Gait::Flying &&
                         mover.urge <= Urge::Warp && mover.memory >= 0 && mover.presence <= Presence::Bridge;
    if (!inRange || !stage.sites.contains(mover.cell) || !stage.sites.contains(mover.target)) {
        return false;
    }
    if (!mover.isStepping()) {
        return mover.target == mover.cell && mover.progress == 0 && mover.duration == 0;
    }
    constexpr std::int32_t longestStep = 1'000'000;
    return mover.target == neighbour(mover.cell, mover.facing) && mover.progress >= 0 &&
           mover.progress < mover.duration && mover.duration <= longestStep;
}

bool isSound(const Fireball& fireball, const Stage& stage) {
    return fireball.heading <= Direction::West && fireball.progress >= 0 &&
           fireball.progress < timing::fireballStep && stage.sites.contains(fireball.cell) &&
           stage.sites.contains(fireball.nearestCell());
}

/// Whether every number that the rules use as an index is in range.
bool isSound(const State& state, const Stage& stage) {
    for (const Cell cell : stage.sites.cells()) {
        const std::int32_t first = stage.level.cells[cell];
        const std::int32_t now = (*state.tiles)[cell].rule;
        const bool isStateless =
            now >= 0 && now < std::ssize(stage.tiles) && stage.tiles[now].behaviour <= Behaviour::Liquid;
        if (now != first && !isStateless) {
            return false;
        }
    }
    const auto isOnMap = [&](Cell cell) {
        return stage.sites.contains(cell);
    };
    return std::ranges::all_of(state.rafts, isOnMap) && state.outcome <= Outcome::Lost &&
           state.controlled <= Hero::Bram && stage.moverOf(state.controlled) != none &&
           std::ranges::all_of(state.movers, [&](const Mover& mover) { return isSound(mover, stage); }) &&
           std::ranges::all_of(state.fireballs,
                               [&](const Fireball& fireball) { return isSound(fireball, stage); });
}

} // namespace

std::uint64_t hashOf(const World& world) {
    Writer writer;
    writer.write(world.state);
    return hashBytes(writer.bytes());
}

std::string saveWorld(const World& world) {
    Writer writer;
    writer.write(fingerprintOf(*world.stage));
    writer.write(hashOf(world));
    writer.write(world.state);
    return std::string(writer.bytes());
}

World loadWorld(std::string_view bytes, std::shared_ptr<const Stage> stage, const std::string& source) {
    TickReport unused;
    World world = startWorld(std::move(stage), 0, unused);
    Reader reader(bytes);
    std::uint64_t fingerprint = 0;
    std::uint64_t hash = 0;
    reader.read(fingerprint);
    reader.read(hash);
    if (fingerprint != fingerprintOf(*world.stage)) {
        throw InputError(source, 1, "this world was not saved from this level by this version of Tumblewick");
    }
    reader.read(world.state);
    if (!reader.readAllExactly() || hash != hashOf(world) || !isSound(world.state, *world.stage)) {
        throw InputError(source, 1, "the saved world is damaged");
    }
    world.index = makeIndex(*world.stage, world.state);
    return world;
}

} // namespace tumblewick
