#include "rules/snapshot.hpp"

#include "base/hash.hpp"
#include "rules/bytes.hpp"
#include "rules/tick.hpp"

namespace tumblewick {
namespace {

void writeValues(ByteWriter& writer, const Values& values) {
    for (const Value& value : values.all()) {
        writer.write(toText(value));
    }
}

void writePieces(ByteWriter& writer, const std::vector<Piece>& pieces) {
    for (const Piece& piece : pieces) {
        writer.write(piece.type->type);
        writer.write(piece.id);
        writer.write(piece.area().first);
        writer.write(piece.area().end);
        writeValues(writer, piece.values);
        for (const Values& entry : piece.entries) {
            writeValues(writer, entry);
        }
        writer.write(piece.rows);
        writer.write(piece.table ? piece.table->digest : 0);
    }
}

} // namespace

std::uint64_t fingerprintOf(const Stage& stage) {
    ByteWriter writer;
    writer.write(std::string_view(TUMBLEWICK_VERSION));
    writer.write(stage.level.cells.width());
    writer.write(stage.level.cells);
    writer.write(stage.level.settings.text("on_start"));
    for (const Attachment& attachment : stage.level.wiring->attachments) {
        writer.write(hashBytes(attachment.program->source));
    }
    writePieces(writer, stage.level.tiles);
    writePieces(writer, stage.level.objects);
    return hashBytes(writer.bytes());
}

std::uint64_t hashOf(const World& world) {
    ByteWriter writer;
    writer.write(world.state);
    return hashBytes(writer.bytes());
}

std::string saveWorld(const World& world) {
    ByteWriter writer;
    writer.write(fingerprintOf(*world.stage));
    writer.write(hashOf(world));
    writer.write(world.state);
    return std::string(writer.bytes());
}

World loadWorld(std::string_view bytes, std::shared_ptr<const Stage> stage, const std::string& source) {
    World world = arrangedWorld(std::move(stage));
    ByteReader reader(bytes);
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
    world.rebuildIndex();
    return world;
}

} // namespace tumblewick
