#include "model/model_piece.hpp"

#include "model/own_files.hpp"

#include <fmt/format.h>

namespace tumblewick::editor {
namespace {

constexpr std::string_view asScenery = "scenery";
constexpr std::array stanceNames{"scale", "rotation", "up"};

const PieceType& sceneryType() {
    return *stockCatalog()->find(Layer::Object, "model");
}

Property playsAsProperty() {
    Property property{.name = "plays_as",
                      .type = ValueType::Choice,
                      .fallback = std::string(asScenery),
                      .choices = {std::string(asScenery)},
                      .help = "The piece whose rules it has."};
    for (const Layer layer : {Layer::Object, Layer::Tile}) {
        for (const PieceType& type : stockCatalog()->types()) {
            const bool hasBody =
                !type.look.model.empty() && !type.has(Trait::Bodiless) && !isBoard(type.behaviour);
            if (type.layer == layer && hasBody && type.behaviour != Behaviour::Scenery) {
                property.choices.push_back(type.type);
            }
        }
    }
    return property;
}

} // namespace

ModelPiece::ModelPiece(std::string model, Homes homes)
    : m_model(std::move(model)), m_homes(std::move(homes)) {
    std::string name = Path(m_model).stem();
    std::ranges::replace(name, '_', ' ');
    m_values = {{"name", xml::storableText(capitalised(name))}, {"plays_as", std::string(asScenery)}};
    for (const char* stance : stanceNames) {
        m_values[stance] = toText(findProperty(sceneryType().properties, stance)->fallback);
    }
}

std::vector<Field> ModelPiece::fields() const {
    std::vector<Field> all{{{.name = "name", .help = "What the palette calls it."}}, {playsAsProperty()}};
    for (const char* stance : stanceNames) {
        all.push_back({*findProperty(sceneryType().properties, stance)});
    }
    for (Field& field : all) {
        field.text = m_values.at(field.property.name);
        field.holders = 1;
    }
    return all;
}

void ModelPiece::set(const Property& property, const std::string& text) {
    requireValue(property, text);
    if (property.name == "name" && isBlank(text)) {
        throw Refusal("A piece needs a name.");
    }
    m_values.at(property.name) = toText(*parseValue(property, xml::storableText(trimmed(text))));
}

const PieceType& ModelPiece::base() const {
    for (const Layer layer : {Layer::Object, Layer::Tile}) {
        if (const PieceType* type = stockCatalog()->find(layer, m_values.at("plays_as"))) {
            return *type;
        }
    }
    return sceneryType();
}

Path ModelPiece::fileFor(const std::string& typeName) const {
    return ownFolderOf(m_homes) / (base().layer == Layer::Tile ? "tiles" : "objects") / (typeName + ".xml");
}

std::string ModelPiece::freeTypeName() const {
    std::string word;
    for (const char letter : lowerCase(m_values.at("name"))) {
        if (isLetter(letter) || (isDigit(letter) && !word.empty())) {
            word += letter;
        } else if (!word.empty() && word.back() != '_') {
            word += '_';
        }
    }
    constexpr std::size_t longestType = 40;
    word = word.empty() ? "custom" : word.substr(0, std::min(word.find_last_not_of('_') + 1, longestType));
    const std::shared_ptr<const Catalog> catalog = catalogFor(m_homes);
    std::string name = word;
    for (int copy = 2; catalog->find(base().layer, name) != nullptr || isFile(fileFor(name)); ++copy) {
        name = fmt::format("{}_{}", word, copy);
    }
    return name;
}

xml::Node ModelPiece::definition() const {
    xml::Node root = xml::element(std::string(layerNames[base().layer]));
    root.set("format", "1").set("type", freeTypeName()).set("name", m_values.at("name"));
    root.set("group", "Custom").set("extend", base().type);
    if (&base() != &sceneryType()) {
        xml::Node& look = root.children.emplace_back(xml::element("look").set("model", m_model));
        for (const char* stance : stanceNames) {
            look.set(stance, m_values.at(stance));
        }
        return root;
    }
    // As defaults, so that each one that is placed can stand its own way.
    root.children.push_back(xml::element("help", "A model of your own."));
    root.children.push_back(xml::element("property").set("name", "file").set("default", m_model));
    for (const char* stance : stanceNames) {
        root.children.push_back(
            xml::element("property").set("name", stance).set("default", m_values.at(stance)));
    }
    return root;
}

PieceType ModelPiece::type() const {
    PieceType made = readPieceType(definition(), base().layer, fileFor(freeTypeName()), &base());
    made.homes = m_homes.all();
    return made;
}

std::pair<Layer, std::string> ModelPiece::save() const {
    const xml::Node root = definition();
    saveFile(fileFor(root.attribute("type")), xml::write({.root = root}));
    return {base().layer, root.attribute("type")};
}

} // namespace tumblewick::editor
