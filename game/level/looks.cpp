#include "level/looks.hpp"

#include "base/picture_file.hpp"

namespace tumblewick {
namespace {

/// Empty unless the piece has a property of that name and type.
const std::string& textOfType(const Piece& piece, std::string_view name, ValueType type) {
    const Property* property = findProperty(piece.type->properties, name);
    return piece.values.text(property != nullptr && property->type == type ? name : "");
}

const std::string& modelNamedBy(const Piece& piece) {
    const std::string& look = textOfType(piece, "look", ValueType::Model);
    return look.empty() ? textOfType(piece, "file", ValueType::Model) : look;
}

/// A property may hold the definition's default or the level's choice, so the homes of both are searched.
std::vector<Home> allHomesOf(const Piece& piece, const Homes& homes) {
    std::vector<Home> all = homes.all();
    all.insert(all.begin(), piece.type->homes.begin(), piece.type->homes.end());
    return all;
}

} // namespace

bool hasOwnLook(const Piece& piece) {
    return !piece.type->homes.empty() || !modelNamedBy(piece).empty() ||
           !textOfType(piece, "texture", ValueType::Picture).empty();
}

ModelChoice modelOf(const Piece& piece, const Homes& homes) {
    const Look& look = piece.type->look;
    const std::string& named = modelNamedBy(piece);
    const std::string& texture = textOfType(piece, "texture", ValueType::Picture);
    ModelChoice choice;
    if (named.empty()) {
        choice = {.name = piece.modelName(),
                  .skinName = piece.filledIn(look.skin),
                  .scale = look.scale,
                  .rotation = look.rotation,
                  .up = look.up};
        choice.file = homes.find(FileKind::Model, choice.name, piece.type->homes);
    } else {
        choice.name = named;
        choice.file = homes.find(FileKind::Model, named, allHomesOf(piece, homes));
    }
    if (!texture.empty()) {
        choice.skinName = texture;
    }
    if (!choice.skinName.empty()) {
        const std::optional<FoundFile> skin =
            homes.find(FileKind::Picture, choice.skinName,
                       texture.empty() ? piece.type->homes : allHomesOf(piece, homes));
        choice.skin = skin ? skin->path : Path();
    }
    if (const Property* scale = findProperty(piece.type->properties, "scale");
        scale != nullptr && scale->type == ValueType::Scale) {
        choice.scale = parseScale(piece.values.text("scale")).value_or(Scale());
        choice.rotation = piece.values.decimal("rotation");
        choice.up = upAxisNames.find(piece.values.text("up")).value_or(UpAxis::Y);
    }
    return choice;
}

void noteSources(const models::Report& report, const Homes& homes) {
    for (const models::Source& source : report.sources) {
        if (isFile(source.path)) {
            homes.noteUse(source.path);
        } else if (!report.texturesMissing.empty() || !report.failure.empty()) {
            // A folder in which the missing file may turn up.
            homes.watch(source.path);
        }
    }
}

ModelChoice debrisOf(const PieceType& type, const Homes& homes) {
    return {type.look.debris, homes.find(FileKind::Model, type.look.debris, type.homes)};
}

Path textureOf(const PieceType& tile, const Homes& homes) {
    std::optional<FoundFile> file = homes.find(FileKind::Picture, tile.look.texture, tile.homes);
    if (file && !file->isStock() && faultOfTexture(file->path)) {
        file.reset();
    }
    if (!file && tile.look.terrain == Terrain::Liquid) {
        file = homes.find(FileKind::Picture, "water.png", {});
    }
    return file ? file->path : Path();
}

} // namespace tumblewick
