#include "base/xml.hpp"

#include <utf8.h>

#include <algorithm>

// pugixml's writer is not used because its layout is not ours to fix, and saved bytes must never drift.
namespace tumblewick::xml {
namespace {

enum class Place : std::uint8_t { InText, InAttribute };

void appendEscaped(std::string& output, std::string_view text, Place place) {
    const bool inAttribute = place == Place::InAttribute;
    for (const char character : storableText(text)) {
        const bool isLayout = character == '\n' || character == '\t';
        if (character == '&') {
            output += "&amp;";
        } else if (character == '<') {
            output += "&lt;";
        } else if (character == '>' && !inAttribute) {
            output += "&gt;";
        } else if (character == '"' && inAttribute) {
            output += "&quot;";
        } else if (character == '\r' || (isLayout && inAttribute)) {
            // A reader would turn the bare character into a space or a line end.
            output += "&#" + std::to_string(character) + ";";
        } else {
            output += character;
        }
    }
}

void appendLine(std::string& output, const Node& node, std::size_t depth);
void appendNode(std::string& output, const Node& node, std::size_t depth, bool mayIndent);

/// Code is full of these signs, and stays legible if they are left as they are.
bool suitsCharacterData(const Node& element) {
    const auto isText = [](const Node& child) {
        return child.kind == Kind::Text;
    };
    const std::string text = element.name == "script" ? element.text() : "";
    return text.find_first_of("<>&") != std::string::npos && text.find("]]>") == std::string::npos &&
           text.find('\r') == std::string::npos && std::ranges::all_of(element.children, isText);
}

void appendElement(std::string& output, const Node& node, std::size_t depth, bool mayIndent) {
    output += "<" + node.name;
    for (const Attribute& attribute : node.attributes) {
        output += " " + attribute.name + "=\"";
        appendEscaped(output, attribute.value, Place::InAttribute);
        output += '"';
    }
    const auto isEmptyText = [](const Node& child) {
        return child.kind == Kind::Text && child.value.empty();
    };
    if (std::ranges::all_of(node.children, isEmptyText)) {
        output += "/>";
        return;
    }
    output += '>';
    // Indenting inside text would change the text.
    const bool holdsText = std::ranges::find(node.children, Kind::Text, &Node::kind) != node.children.end();
    if (suitsCharacterData(node)) {
        output += "<![CDATA[" + storableText(node.text()) + "]]>";
    } else if (mayIndent && !holdsText) {
        output += '\n';
        for (const Node& child : node.children) {
            appendLine(output, child, depth + 1);
        }
        output.append(depth * 2, ' ');
    } else {
        for (const Node& child : node.children) {
            appendNode(output, child, depth + 1, false);
        }
    }
    output += "</" + node.name + ">";
}

void appendNode(std::string& output, const Node& node, std::size_t depth, bool mayIndent) {
    switch (node.kind) {
    case Kind::Element:
        appendElement(output, node, depth, mayIndent);
        break;
    case Kind::Text:
        appendEscaped(output, node.value, Place::InText);
        break;
    case Kind::Comment:
        output += "<!--" + node.value + "-->";
        break;
    case Kind::Instruction:
        output += "<?" + node.name + (node.value.empty() ? "" : " ") + node.value + "?>";
        break;
    }
}

void appendLine(std::string& output, const Node& node, std::size_t depth) {
    output.append(depth * 2, ' ');
    appendNode(output, node, depth, true);
    output += '\n';
}

} // namespace

std::string storableText(std::string_view text) {
    std::string storable = utf8::replace_invalid(text);
    std::erase_if(storable, isForbidden);
    return storable;
}

std::string write(const Document& document) {
    std::string output = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    for (const Node& node : document.before) {
        appendLine(output, node, 0);
    }
    appendLine(output, document.root, 0);
    for (const Node& node : document.after) {
        appendLine(output, node, 0);
    }
    return output;
}

} // namespace tumblewick::xml
