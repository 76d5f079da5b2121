#include "base/xml.hpp"

#include "base/problems.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tumblewick::xml {

const Attribute* Node::findAttribute(std::string_view wanted) const {
    const auto found = std::ranges::find(attributes, wanted, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

const Node* Node::findChild(std::string_view wanted) const {
    const auto found =
        std::ranges::find_if(children, [&](const Node& child) { return child.isElement(wanted); });
    return found == children.end() ? nullptr : &*found;
}

std::string Node::attribute(std::string_view wanted) const {
    const Attribute* found = findAttribute(wanted);
    return found == nullptr ? std::string() : found->value;
}

std::string Node::text() const {
    std::string all;
    for (const Node& child : children) {
        if (child.kind == Kind::Text) {
            all += child.value;
        }
    }
    return all;
}

Node& Node::set(std::string_view attributeName, std::string newValue) {
    const auto found = std::ranges::find(attributes, attributeName, &Attribute::name);
    if (found == attributes.end()) {
        attributes.push_back({std::string(attributeName), std::move(newValue), line});
    } else {
        found->value = std::move(newValue);
        found->offset = -1;
    }
    return *this;
}

std::vector<Node>::iterator placeAfter(std::vector<Node>& children, std::string_view name) {
    const auto last = std::find_if(children.rbegin(), children.rend(),
                                   [&](const Node& child) { return child.isElement(name); });
    return last == children.rend() ? children.end() : last.base();
}

void replaceChildren(std::vector<Node>& children, std::string_view name, std::vector<Node> wanted) {
    std::vector<Node> replaced;
    auto next = wanted.begin();
    for (Node& child : children) {
        if (!child.isElement(name)) {
            replaced.push_back(std::move(child));
        } else if (next != wanted.end()) {
            replaced.push_back(std::move(*next++));
        }
    }
    replaced.insert(placeAfter(replaced, name), std::move_iterator(next), std::move_iterator(wanted.end()));
    children = std::move(replaced);
}

Node element(std::string name, std::string text) {
    Node node{.name = std::move(name)};
    text = storableText(text); // Or one that holds nothing else would save differently the second time.
    if (!text.empty()) {
        node.children.push_back({.kind = Kind::Text, .value = std::move(text)});
    }
    return node;
}

bool looksLikeXml(std::string_view text) {
    text = trimmed(text);
    return text.size() > 1 && text[0] == '<' && (isLetter(text[1]) || isOneOf(text[1], "?!"));
}

void requireFormat(const Node& root, std::string_view name, int newest, const std::string& file) {
    if (root.name != name) {
        throw InputError(file, root.line,
                         fmt::format("expected <{}>, but found {}", name, inQuotes(root.name)));
    }
    const Attribute* format = root.findAttribute("format");
    if (format == nullptr) {
        throw InputError(file, root.line, fmt::format("<{}> needs format=\"{}\"", name, newest));
    }
    const std::int64_t version = parseInteger(format->value).value_or(0);
    if (version > newest) {
        throw InputError(
            file, format->line,
            fmt::format("format {} is newer than format {}, which this version of Tumblewick reads", version,
                        newest));
    }
    if (version < 1) {
        throw InputError(file, format->line,
                         fmt::format("format is {}, but must be {}", inQuotes(format->value), newest));
    }
}

} // namespace tumblewick::xml
