#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// XML as plain values that remember their lines. Every XML file of the project goes through here.
namespace tumblewick::xml {

constexpr bool isForbidden(unsigned char character) {
    return character < ' ' && character != '\t' && character != '\n' && character != '\r';
}

struct Attribute {
    std::string name;
    std::string value;
    int line = 0;
    std::int32_t offset = -1; ///< Of the value in the document's source, if it was read from that.
};

enum class Kind : std::uint8_t { Element, Text, Comment, Instruction };

struct Node {
    Kind kind = Kind::Element;
    int line = 0;             ///< 0 if it was not read from a file.
    std::int32_t offset = -1; ///< Likewise in the document's source.
    std::string name;
    std::string value; ///< The contents of text, a comment or a processing instruction.
    std::vector<Attribute> attributes;
    std::vector<Node> children; ///< Indentation between child elements is not kept.

    bool isElement() const { return kind == Kind::Element; }
    bool isElement(std::string_view wanted) const { return isElement() && name == wanted; }

    const Attribute* findAttribute(std::string_view wanted) const;
    const Node* findChild(std::string_view wanted) const;

    /// The attribute's value, or an empty string.
    std::string attribute(std::string_view wanted) const;

    /// All the text directly inside.
    std::string text() const;

    /// Adds the attribute, or changes it where it stands.
    Node& set(std::string_view attributeName, std::string newValue);
};

Node element(std::string name, std::string text = {});

/// Just past the last child of this name, or else the end.
std::vector<Node>::iterator placeAfter(std::vector<Node>& children, std::string_view name);

/// Puts `wanted` in the places of the children of that name, so that comments stay between the same ones.
void replaceChildren(std::vector<Node>& children, std::string_view name, std::vector<Node> wanted);

struct Document {
    std::vector<Node> before; ///< Comments ahead of the root element.
    Node root;
    std::vector<Node> after;
    std::shared_ptr<const std::string> source; ///< Null if it was not parsed.
};

struct Position {
    int line = 1;
    int column = 1; ///< In characters.
};

/// Where a byte of a value stands in the source, whatever was done to its white space and its entities.
/// With no source, or for a value that was set since, the column counts from the start of the value.
Position positionOf(const Attribute& given, std::size_t offset, const std::string* source);

/// Parses text from decodeText. Throws InputError, naming `file`.
Document parse(std::string text, const std::string& file);

/// Whether text from decodeText opens like XML.
bool looksLikeXml(std::string_view text);

/// UTF-8, one element to a line, indented by two spaces. Parsing and writing that again gives the same bytes.
std::string write(const Document& document);

/// The text as it would read after being written: valid UTF-8, without the characters that XML forbids.
std::string storableText(std::string_view text);

/// Throws InputError unless the root has this name and a `format` from 1 to `newest`.
void requireFormat(const Node& root, std::string_view name, int newest, const std::string& file);

} // namespace tumblewick::xml
