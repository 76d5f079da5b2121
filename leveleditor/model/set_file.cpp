#include "model/set_file.hpp"

#include "base/encoding.hpp"
#include "model/item.hpp"

#include <fmt/core.h>

#include <utility>

namespace tumblewick::editor {

SetFile::SetFile(Path folder) : m_folder(std::move(folder)) {
    const Path file = m_folder / packFileName;
    if (isFile(file)) {
        m_document = xml::parse(readTextFile(file), file.string());
        xml::requireFormat(m_document.root, "pack", packFormat, file.string());
        readEntries(m_document.root, m_lastComments);
        return;
    }
    m_document.root = xml::element("pack");
    m_document.root.set("format", std::to_string(packFormat))
        .set("title", xml::storableText(m_folder.filename().string()));
    for (const Path& entry : isFolder(m_folder) ? folderEntries(m_folder) : std::vector<Path>()) {
        if (isLevelFile(entry) && pathInside(m_folder, entry.filename().string())) {
            m_entries.push_back({xml::element("level").set("file", entry.filename().string())});
        }
    }
}

void SetFile::readEntries(xml::Node& parent, std::vector<xml::Node>& comments) {
    const bool isRoot = &parent == &m_document.root;
    bool followsWorld = false;
    for (xml::Node& child : std::exchange(parent.children, {})) {
        if (child.kind == xml::Kind::Comment) {
            comments.push_back(std::move(child));
        } else if (child.isElement("world") && isRoot) {
            const std::size_t place = m_entries.size();
            m_entries.push_back({{}, std::exchange(comments, {})});
            readEntries(child, comments);
            m_entries[place].element = std::move(child);
            followsWorld = true;
        } else if (child.isElement("level")) {
            if (std::exchange(followsWorld, false)) { // Or it would join the world above.
                m_entries.push_back({xml::element("world")});
            }
            m_entries.push_back({std::move(child), std::exchange(comments, {})});
        } else if (child.kind != xml::Kind::Text || !isBlank(child.value)) {
            std::ranges::move(std::exchange(comments, {}), std::back_inserter(parent.children));
            parent.children.push_back(std::move(child));
        }
    }
}

std::optional<Path> SetFile::fileOf(std::size_t entry) const {
    const Entry& listed = m_entries.at(entry);
    return listed.isWorld() ? std::nullopt : pathInside(m_folder, trimmed(listed.element.attribute("file")));
}

std::optional<std::size_t> SetFile::entryOf(const Path& file) const {
    for (std::size_t entry = 0; entry < m_entries.size(); ++entry) {
        std::error_code isMissing;
        if (const std::optional<Path> own = fileOf(entry);
            own && std::filesystem::equivalent(*own, file, isMissing)) {
            return entry;
        }
    }
    return std::nullopt;
}

std::string SetFile::setting(std::string_view name) const {
    return writtenValue(m_document.root, name)
        .value_or(toText(findProperty(packProperties(), name)->fallback));
}

void SetFile::setSetting(const Property& property, const std::string& text) {
    // Without an id, players' progress is filed under the title, and a new title would lose it.
    if (property.name == "title" && setting("id").empty() && !m_entries.empty()) {
        m_document.root.set("id",
                            isBlank(setting("title")) ? m_folder.filename().string() : setting("title"));
    }
    writeValue(m_document.root, property.name, unlessDefault(property, text));
}

Path SetFile::addLevel(const Path& file) {
    if (entryOf(file)) {
        return file;
    }
    Path inside = std::filesystem::weakly_canonical(file).lexically_relative(
        std::filesystem::weakly_canonical(m_folder));
    if (!pathInside(m_folder, inside.string())) {
        inside = freeFileIn(m_folder, file.stem().string()).filename();
        saveFile(m_folder / inside, readFile(file));
    }
    m_entries.push_back({xml::element("level").set("file", inside.generic_string())});
    return m_folder / inside;
}

void SetFile::addWorld(const std::string& title, std::size_t before) {
    m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(before), {xml::element("world")});
    renameWorld(before, title);
}

void SetFile::renameWorld(std::size_t entry, const std::string& title) {
    writeValue(m_entries.at(entry).element, "title", unlessDefault({}, title));
}

void SetFile::remove(std::size_t entry) {
    std::vector<xml::Node>& heir =
        entry + 1 < m_entries.size() ? m_entries[entry + 1].comments : m_lastComments;
    heir.insert(heir.begin(), m_entries.at(entry).comments.begin(), m_entries.at(entry).comments.end());
    m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(entry));
}

std::size_t SetFile::endOfWorld(std::size_t entry) const {
    while (entry < m_entries.size() && !m_entries[entry].isWorld()) {
        ++entry;
    }
    return entry;
}

std::size_t SetFile::move(std::size_t entry, std::size_t before) {
    const bool isWorld = m_entries.at(entry).isWorld();
    const std::size_t end = isWorld ? endOfWorld(entry + 1) : entry + 1;
    before = isWorld ? endOfWorld(before) : before; // A world put inside another would take its levels.
    const auto at = [&](std::size_t place) {
        return m_entries.begin() + static_cast<std::ptrdiff_t>(place);
    };
    if (before < entry) {
        std::rotate(at(before), at(entry), at(end));
        return before;
    }
    if (before > end) {
        std::rotate(at(entry), at(end), at(before));
        return before - (end - entry);
    }
    return entry;
}

std::size_t SetFile::moveUp(std::size_t entry) {
    std::size_t before = entry == 0 ? 0 : entry - 1;
    while (m_entries.at(entry).isWorld() && before > 0 && !m_entries[before].isWorld()) {
        --before;
    }
    return move(entry, before);
}

std::size_t SetFile::moveDown(std::size_t entry) {
    const std::size_t next = m_entries.at(entry).isWorld() ? endOfWorld(entry + 1) : entry + 1;
    return move(entry, std::min(next + 1, m_entries.size()));
}

void SetFile::save() const {
    xml::Document document = m_document;
    std::vector<xml::Node>& top = document.root.children;
    bool isInWorld = false;
    for (const Entry& entry : m_entries) {
        std::vector<xml::Node>& siblings = isInWorld && !entry.isWorld() ? top.back().children : top;
        siblings.insert(siblings.end(), entry.comments.begin(), entry.comments.end());
        siblings.push_back(entry.element);
        isInWorld = isInWorld || entry.isWorld();
    }
    top.insert(top.end(), m_lastComments.begin(), m_lastComments.end());
    saveFile(m_folder / packFileName, xml::write(document));
}

std::string fileNameFor(const std::string& title) {
    constexpr std::size_t longest = 40;
    std::u32string name;
    for (const char32_t character : toCodePoints(lowerCase(title)).substr(0, longest)) {
        const bool isSafe =
            character > U'\u00bf' || (character < 128 && (isLetter(static_cast<char>(character)) ||
                                                          isDigit(static_cast<char>(character))));
        name += isSafe ? character : U' ';
    }
    const std::vector<std::string> words = listItems(toUtf8(name), ' ');
    return words.empty() ? "untitled" : joined(words, "-");
}

Path freeFileIn(const Path& folder, const std::string& title) {
    const std::string name = fileNameFor(title);
    Path file = folder / (name + ".xml");
    std::error_code ignored;
    for (int copy = 2; std::filesystem::exists(file, ignored) || file.filename() == packFileName; ++copy) {
        file = folder / fmt::format("{}-{}.xml", name, copy);
    }
    return file;
}

} // namespace tumblewick::editor
