#include "fuzz/mutation.hpp"

#include "base/encoding.hpp"
#include "level/level.hpp"
#include "logic/action.hpp"
#include "support/random_levels.hpp"

namespace tumblewick::fuzz {
namespace {

constexpr std::array awkwardWords{"",
                                  " ",
                                  "0",
                                  "1",
                                  "-1",
                                  "2",
                                  "40",
                                  "512",
                                  "1000000000",
                                  "2147483647",
                                  "-2147483648",
                                  "4294967296",
                                  "9223372036854775807",
                                  "-9223372036854775808",
                                  "0.001",
                                  "1e38",
                                  "nan",
                                  "true",
                                  "..",
                                  "../a",
                                  "/",
                                  "{}",
                                  "%s",
                                  "[level.score]",
                                  "1,1",
                                  "a,a",
                                  "é\n\t"};

void gatherElements(xml::Node& node, std::vector<xml::Node*>& elements) {
    elements.push_back(&node);
    for (xml::Node& child : node.children) {
        if (child.isElement()) {
            gatherElements(child, elements);
        }
    }
}

/// Changes one of a document's elements.
class Changer {
public:
    Changer(xml::Node& root, Random& random) : m_random(random) { gatherElements(root, m_elements); }

    void change() {
        xml::Node& element = *pick(m_random, m_elements);
        switch (m_random.below(8)) {
        case 0:
            addOrDropChild(element);
            break;
        case 1:
            addObject();
            break;
        case 2:
            element.set("type", pickType(element.name == "key" ? Layer::Tile : Layer::Object).type);
            break;
        case 3:
        case 4:
            changeAttribute(element);
            break;
        default:
            setProperty(element);
        }
    }

private:
    const PieceType& pickType(Layer layer) {
        const std::vector<PieceType>& types = stockCatalog()->types();
        while (true) {
            const PieceType& type = types[m_random.below(static_cast<int>(types.size()))];
            if (type.layer == layer) {
                return type;
            }
        }
    }

    /// Of any element, so often an id or a place that the document has.
    std::string borrowedValue(std::string_view name) { return pick(m_random, m_elements)->attribute(name); }

    std::string valueFor(const Property& property) {
        if (property.type == ValueType::ActionList) {
            const std::string_view verb = verbNames[static_cast<Verb>(m_random.below(verbNames.size()))];
            const std::string action = std::string(verb) + ":" + borrowedValue("id");
            return m_random.below(2) == 0 ? action : action + "," + pick(m_random, awkwardWords);
        }
        if (property.type == ValueType::Ids) {
            return borrowedValue("id") + "," + borrowedValue("id");
        }
        if (property.type == ValueType::Boolean) {
            return toText(m_random.below(2) == 0);
        }
        if (property.type == ValueType::Integer && m_random.below(2) == 0) {
            return toText(m_random.below(2) == 0 ? property.minimum : property.maximum);
        }
        return property.choices.empty() ? pick(m_random, awkwardWords) : pick(m_random, property.choices);
    }

    void setProperty(xml::Node& element) {
        const std::string typeName =
            element.name == "key" || element.name == "object" ? element.attribute("type") : element.name;
        const PieceType* type =
            stockCatalog()->find(element.name == "key" ? Layer::Tile : Layer::Object, typeName);
        const std::vector<Property>& properties = type == nullptr ? levelProperties() : type->properties;
        if (!properties.empty()) {
            const Property property = pick(m_random, properties);
            element.set(property.name, valueFor(property));
        }
    }

    void changeAttribute(xml::Node& element) {
        if (element.attributes.empty()) {
            return;
        }
        const auto attribute =
            element.attributes.begin() + m_random.below(static_cast<int>(element.attributes.size()));
        const int way = m_random.below(4);
        if (way == 0) {
            element.attributes.erase(attribute);
        } else {
            attribute->value = way == 1 ? borrowedValue(attribute->name) : pick(m_random, awkwardWords);
        }
    }

    void addOrDropChild(xml::Node& element) {
        std::vector<xml::Node>& children = element.children;
        if (children.empty() || m_random.below(2) == 0) {
            xml::Node copy = *pick(m_random, m_elements);
            children.push_back(std::move(copy));
        } else {
            children.erase(children.begin() + m_random.below(static_cast<int>(children.size())));
        }
    }

    void addObject() {
        constexpr int nearby = 5;
        xml::Node added = xml::element("object");
        added.set("type", pickType(Layer::Object).type).set("id", "n" + std::to_string(m_elements.size()));
        added.set("x", std::to_string(m_random.below(nearby)))
            .set("y", std::to_string(m_random.below(nearby)));
        setProperty(added);
        const auto objects = std::ranges::find(m_elements, "objects", &xml::Node::name);
        if (objects != m_elements.end()) {
            (*objects)->children.push_back(std::move(added));
        }
    }

    Random& m_random;
    std::vector<xml::Node*> m_elements;
};

} // namespace

std::optional<std::string> withXmlChanged(const std::string& bytes, Random& random) {
    try {
        const std::string text = decodeText(bytes);
        if (!xml::looksLikeXml(text)) {
            return std::nullopt;
        }
        xml::Document document = xml::parse(text, "input");
        Changer(document.root, random).change();
        return xml::write(document);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string withBytesChanged(std::string bytes, Random& random) {
    constexpr int longestStretch = 12;
    constexpr int byteValues = 256;
    const int place = random.below(static_cast<int>(bytes.size()) + 1);
    const int length = 1 + random.below(longestStretch);
    switch (random.below(4)) {
    case 0:
        return bytes.replace(place, 1, 1, static_cast<char>(random.below(byteValues)));
    case 1:
        return bytes.erase(place, length);
    case 2:
        return bytes.insert(place, bytes.substr(place, length));
    default:
        return bytes.insert(place, pick(random, awkwardWords));
    }
}

} // namespace tumblewick::fuzz
