#include "base/limits.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"
#include "base/xml.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>
#include <utf8.h>

#include <algorithm>

namespace tumblewick::xml {
namespace {

constexpr std::string_view forbiddenReference = "a reference to a character that XML does not allow";

/// pugixml would end the text there, and the rest of it would be lost.
bool startsWithZeroReference(std::string_view text) {
    if (!text.starts_with("&#")) {
        return false;
    }
    const std::size_t end = text.find_first_not_of("x0", 2);
    return end != std::string_view::npos && text[end] == ';' && text[end - 1] == '0';
}

bool isText(const pugi::xml_node& node) {
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

/// White space is content, except where it only lays out child elements or comments.
bool holdsText(const pugi::xml_node& parent) {
    bool holdsMarkup = false;
    for (const pugi::xml_node& child : parent) {
        if (isText(child) && !isBlank(child.value())) {
            return true;
        }
        holdsMarkup = holdsMarkup || !isText(child);
    }
    return !holdsMarkup;
}

class Reader {
public:
    Reader(std::string text, std::string file) : m_text(std::move(text)), m_file(std::move(file)) {
        for (std::size_t at = 0; at < m_text.size(); ++at) {
            if (m_text[at] == '\n') {
                m_lineEnds.push_back(static_cast<std::ptrdiff_t>(at));
            } else if (isForbidden(m_text[at])) {
                fail(static_cast<int>(m_lineEnds.size()) + 1,
                     "a control character, which XML does not allow");
            } else if (startsWithZeroReference(std::string_view(m_text).substr(at))) {
                fail(static_cast<int>(m_lineEnds.size()) + 1, forbiddenReference);
            }
        }
    }

    Document read() {
        // Parsing in place leaves every name where it stood in the text, which is how its line is found.
        // As a fragment, since otherwise text outside the root element would be dropped without a word.
        constexpr unsigned options = pugi::parse_default | pugi::parse_comments | pugi::parse_pi |
                                     pugi::parse_ws_pcdata | pugi::parse_fragment;
        const auto lastOffset = static_cast<std::ptrdiff_t>(trimmedRight(m_text).size());
        m_text += '\n'; // pugixml overwrites the last character.
        pugi::xml_document parsed;
        const pugi::xml_parse_result result =
            parsed.load_buffer_inplace(m_text.data(), m_text.size(), options, pugi::encoding_utf8);
        if (!result) {
            fail(lineAt(std::min(result.offset, lastOffset)), lowerCase(result.description()));
        }
        return convertDocument(parsed);
    }

private:
    [[noreturn]] void fail(int line, std::string_view text) const {
        throw InputError(m_file, line, fmt::format("bad XML: {}", text));
    }

    int lineAt(std::ptrdiff_t offset) const {
        return static_cast<int>(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin()) + 1;
    }

    int lineOf(const pugi::xml_node& node) const {
        const std::string_view value = isText(node) ? node.value() : "";
        const std::size_t indent = isBlank(value) ? 0 : value.find_first_not_of(whiteSpace);
        return lineAt(node.offset_debug() + static_cast<std::ptrdiff_t>(indent));
    }

    /// The file itself is clean, but a character reference such as &#1; or &#xD800; can name anything.
    std::string checkedText(std::string_view text, int line) const {
        if (std::ranges::any_of(text, isForbidden) || !utf8::is_valid(text)) {
            fail(line, forbiddenReference);
        }
        return std::string(text);
    }

    Document convertDocument(const pugi::xml_document& parsed) const {
        Document document;
        bool seenRoot = false;
        for (const pugi::xml_node& node : parsed) {
            if (isText(node)) {
                if (!isBlank(node.value())) {
                    fail(lineOf(node),
                         fmt::format("{} is outside any element", inQuotes(trimmed(node.value()))));
                }
            } else if (node.type() != pugi::node_element) {
                (seenRoot ? document.after : document.before).push_back(convert(node, 0));
            } else if (seenRoot) {
                fail(lineOf(node), "a second root element");
            } else {
                document.root = convert(node, 1);
                seenRoot = true;
            }
        }
        if (!seenRoot) {
            fail(1, "the file has no elements");
        }
        return document;
    }

    Node convert(const pugi::xml_node& source, int depth) const {
        Node node{.line = lineOf(source),
                  .offset = static_cast<std::int32_t>(source.offset_debug()),
                  .name = source.name()};
        if (source.type() != pugi::node_element) {
            const Kind markup = source.type() == pugi::node_comment ? Kind::Comment : Kind::Instruction;
            node.kind = isText(source) ? Kind::Text : markup;
            node.value = checkedText(source.value(), node.line);
            return node;
        }
        if (depth > limits::xmlDepth) {
            throw InputError(m_file, node.line,
                             fmt::format("the XML is nested past the limit of {} deep", limits::xmlDepth));
        }
        node.attributes = convertAttributes(source);
        const bool keepText = holdsText(source);
        for (const pugi::xml_node& child : source) {
            if (keepText || !isText(child)) {
                node.children.push_back(convert(child, depth + 1));
            }
        }
        return node;
    }

    std::vector<Attribute> convertAttributes(const pugi::xml_node& source) const {
        std::vector<Attribute> attributes;
        std::vector<std::pair<std::string_view, int>> namesAndLines;
        for (const pugi::xml_attribute& attribute : source.attributes()) {
            const int line = lineAt(attribute.name() - m_text.data());
            attributes.push_back({attribute.name(), checkedText(attribute.value(), line), line,
                                  static_cast<std::int32_t>(attribute.value() - m_text.data())});
            namesAndLines.emplace_back(attribute.name(), line);
        }
        std::ranges::sort(namesAndLines);
        const auto twice =
            std::ranges::adjacent_find(namesAndLines, {}, &std::pair<std::string_view, int>::first);
        if (twice != namesAndLines.end()) {
            fail(std::next(twice)->second,
                 fmt::format("the attribute {} is given twice", inQuotes(twice->first)));
        }
        return attributes;
    }

    std::string m_text;
    std::string m_file;
    std::vector<std::ptrdiff_t> m_lineEnds;
};

} // namespace

Document parse(std::string text, const std::string& file) {
    auto source = std::make_shared<const std::string>(text);
    Document document = Reader(std::move(text), file).read();
    document.source = std::move(source);
    return document;
}

} // namespace tumblewick::xml
