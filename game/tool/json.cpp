#include "tool/json.hpp"

#include "base/hash.hpp"
#include "rules/elements.hpp"
#include "rules/snapshot.hpp"
#include "rules/view.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace tumblewick {
namespace {

using Json = nlohmann::ordered_json;

/// `property` may be null.
Json toJson(const Value& value, const Property* property) {
    if (property != nullptr && property->type == ValueType::Decimal) {
        return Json::parse(toText(value));
    }
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Json tilesJson(const World& world) {
    Json rows(static_cast<std::size_t>(world.state.tiles->height()), Json::array());
    for (const Cell cell : world.state.tiles->cells()) {
        rows[cell.y].push_back(world.tileBeneath(cell).piece->type->type);
    }
    return rows;
}

Json objectJson(const World& world, std::int32_t object) {
    const Piece& piece = world.stage->level.objects[object];
    Json json{{"type", piece.type->type}};
    if (!piece.id.empty()) {
        json["id"] = piece.id;
    }
    for (const NamedValue& property : readableProperties(world, object)) {
        json[property.name] = toJson(property.value, findProperty(piece.type->properties, property.name));
    }
    if (isBoard(piece.behaviour())) {
        json["grid"] = gridOf(world, object);
    }
    return json;
}

Json propertyJson(const Property& property) {
    Json json{{"name", property.name},
              {"type", valueTypeNames[property.type]},
              {"default", toJson(property.fallback, &property)}};
    if (!property.choices.empty()) {
        json["values"] = property.choices;
    }
    if (hasRange(property.type)) {
        json["min"] = property.minimum;
        json["max"] = property.maximum;
    }
    json["help"] = property.help;
    return json;
}

Json pieceJson(const PieceType& piece) {
    Json json{{"type", piece.type},
              {"layer", layerNames[piece.layer]},
              {"name", piece.name},
              {"group", piece.group},
              {"help", piece.help},
              {"classic_names", piece.classicNames},
              {"behaviour", behaviourNames[piece.behaviour]},
              {"traits", Json::array()},
              {"properties", Json::array()},
              {"model", piece.look.model},
              {"sounds", Json::object()}};
    for (std::size_t trait = 0; trait < traitNames.size(); ++trait) {
        if (piece.traits[trait]) {
            json["traits"].push_back(traitNames.words.at(trait));
        }
    }
    for (const Property& property : piece.properties) {
        json["properties"].push_back(propertyJson(property));
    }
    for (const Property& property : piece.entries.properties) {
        json["entries"][piece.entries.name].push_back(propertyJson(property));
    }
    if (piece.layer == Layer::Object) {
        for (const Verb verb : verbsOf(piece)) {
            json["actions"].push_back(verbNames[verb]);
        }
        for (const Readable& readable : readablesOf(piece)) {
            json["readable"].push_back(readable.name);
        }
    }
    for (const PieceType& part : piece.parts) {
        json["parts"].push_back(pieceJson(part));
    }
    for (const SoundCue& cue : piece.sounds) {
        json["sounds"][std::string(eventNames[cue.event])] = cue.file;
    }
    return json;
}

} // namespace

std::string worldJson(const History& history) {
    const World& world = history.world();
    const View view = viewOf(world);
    Json objects = Json::array();
    for (std::int32_t number = 0; number < std::ssize(view.objects); ++number) {
        if (view.objects[number].motion.isInPlay()) {
            objects.push_back(objectJson(world, number));
        }
    }
    Json json{{"outcome", outcomeNames[view.outcome]},
              {"ticks", view.tick},
              {"moves", view.moves},
              {"pushes", view.pushes},
              {"score", view.score},
              {"time_left", view.secondsLeft},
              {"hash", hashText(hashOf(world))},
              {"perfect", world.isPerfect()},
              {"coins_left", view.coinsLeft},
              {"goals", view.goals},
              {"goals_covered", view.goalsCovered},
              {"inventory", view.inventory},
              {"said", history.said()},
              {"tiles", tilesJson(world)},
              {"objects", std::move(objects)}};
    if (const std::optional<Departure> departure = departureOf(world)) {
        const Cell start = departure->arrival.start.value_or(Cell{none, none});
        json["travel"] = {
            {"map", departure->map}, {"x", start.x}, {"y", start.y}, {"inventory", view.inventory}};
    }
    return json.dump();
}

std::string catalogJson(const Catalog& catalog) {
    Json json{{"tiles", Json::array()}, {"objects", Json::array()}};
    for (const PieceType& piece : catalog.types()) {
        json[piece.layer == Layer::Tile ? "tiles" : "objects"].push_back(pieceJson(piece));
    }
    return json.dump(2);
}

std::string modelJson(const models::Report& report) {
    const auto sizeAt = [&](float scale) {
        Json size = Json::array();
        for (const float side : report.size) {
            // As many digits as a float has, so that 0.9 does not print as 0.8999999761581421.
            size.push_back(std::stod(fmt::format("{:.6g}", side * scale)));
        }
        return size;
    };
    const Json json{{"triangles", report.triangles},
                    {"size", sizeAt(1)},
                    {"fitted_size", sizeAt(models::scaleToFit(report.size))},
                    {"textures_found", report.texturesFound},
                    {"textures_missing", report.texturesMissing},
                    {"clips", report.clips}};
    // An old model may name a texture in any encoding.
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace tumblewick
