#include "model/set_file.hpp"

#include "model/fields.hpp"
#include "model/file_names.hpp"
#include "model/plain_map.hpp"
#include "model/written_values.hpp"
#include "rules/solutions.hpp"

#include <functional>
#include <utility>

namespace tumblewick::editor {
namespace {

std::int64_t parOfFile(const Path& file) {
    try {
        Problems shownWhenItIsOpened("");
        return parOf(makeStage(readLevel(file), shownWhenItIsOpened));
    } catch (const InputError&) {
        return 0;
    }
}

} // namespace

const std::vector<Property>& SetFile::Entry::properties() const {
    if (isWorld()) {
        return worldProperties();
    }
    return isLevel() ? packLevelProperties() : storyProperties();
}

std::string SetFile::Entry::setting(std::string_view name) const {
    return writtenValue(element, name).value_or(toText(findProperty(properties(), name)->fallback));
}

SetFile::SetFile(Path folder) : m_folder(std::move(folder)) {
    const Path file = m_folder / packFileName;
    if (isFile(file)) {
        m_document = xml::parse(readTextFile(file), file.string());
        xml::requireFormat(m_document.root, "pack", packFormat, file.string());
        readEntries(m_document.root, m_lastComments);
        std::ranges::stable_partition(m_entries, std::not_fn(&Entry::isEnding));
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
        } else if (child.isElement("story") || child.isElement("ending")) {
            m_entries.push_back({std::move(child), std::exchange(comments, {})});
        } else if (child.kind != xml::Kind::Text || !isBlank(child.value)) {
            std::ranges::move(std::exchange(comments, {}), std::back_inserter(parent.children));
            parent.children.push_back(std::move(child));
        }
    }
}

std::optional<Path> SetFile::fileOf(std::size_t entry) const {
    const Entry& listed = m_entries.at(entry);
    const char* otherwise = listed.isWorld() ? "map" : "scene";
    const std::string name = listed.setting(listed.isLevel() ? "file" : otherwise);
    return isBlank(name) ? std::nullopt : pathInside(m_folder, trimmed(name));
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
    if (const std::optional<std::size_t> entry = entryOf(file); entry && m_entries[*entry].isLevel()) {
        return file;
    }
    Path inside = resolvedPath(file).lexically_relative(resolvedPath(m_folder));
    if (!pathInside(m_folder, inside.string())) {
        inside = freeFileIn(m_folder, file.stem().string()).filename();
        saveFile(m_folder / inside, readFile(file));
    }
    m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(firstEnding()),
                     {xml::element("level").set("file", inside.generic_string())});
    return m_folder / inside;
}

void SetFile::addWorld(const std::string& title, std::size_t before) {
    Entry world{xml::element("world")};
    writeValue(world.element, "title", unlessDefault({}, title));
    m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(std::min(before, firstEnding())), world);
}

std::size_t SetFile::addPanel(const std::string& kind, std::size_t before) {
    const Entry panel{xml::element(kind)};
    before = panel.isEnding() ? m_entries.size() : std::min(before, firstEnding());
    if (before < m_entries.size() && m_entries[before].isWorld()) {
        ++before; // Inside the world, so that it moves with it.
    }
    m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(before), panel);
    return before;
}

void SetFile::setSetting(std::size_t entry, const Property& property, const std::string& text) {
    requireValue(*findProperty(m_entries.at(entry).properties(), property.name), text);
    const bool namesFile = property.name == "map" || property.name == "scene";
    if (namesFile && !isBlank(text) && !pathInside(m_folder, trimmed(text))) {
        throw Refusal("That file is outside the set's folder.");
    }
    writeValue(m_entries.at(entry).element, property.name, unlessDefault(property, text));
}

std::vector<std::string> SetFile::forksFor(std::size_t entry) const {
    std::vector<std::string> names;
    for (; entry > 0 && !m_entries.at(entry - 1).isWorld(); --entry) {
        if (m_entries[entry - 1].isLevel()) {
            names.insert(names.begin(), m_entries[entry - 1].setting("file"));
        }
    }
    return names;
}

int SetFile::setPars() {
    int unproven = 0;
    for (std::size_t entry = 0; entry < m_entries.size(); ++entry) {
        if (!m_entries[entry].isLevel()) {
            continue;
        }
        const std::int64_t par = parOfFile(fileOf(entry).value_or(""));
        if (par > 0) {
            writeValue(m_entries[entry].element, "par", std::to_string(par));
        }
        unproven += par > 0 ? 0 : 1;
    }
    return unproven;
}

Path SetFile::addMap(std::size_t world) {
    std::vector<std::string> levels;
    for (std::size_t entry = world + 1; entry < endOfWorld(world + 1); ++entry) {
        if (m_entries[entry].isLevel()) {
            levels.push_back(m_entries[entry].setting("file"));
        }
    }
    const std::string title = m_entries.at(world).setting("title");
    const Path file = freeFileIn(m_folder, title + " map");
    saveFile(file, canonicalText(plainMap(title, levels), *stockCatalog()));
    writeValue(m_entries[world].element, "map", file.filename().string());
    return file;
}

std::size_t SetFile::firstEnding() const {
    return std::ranges::find_if(m_entries, &Entry::isEnding) - m_entries.begin();
}

void SetFile::remove(std::size_t entry) {
    std::vector<xml::Node>& heir =
        entry + 1 < m_entries.size() ? m_entries[entry + 1].comments : m_lastComments;
    heir.insert(heir.begin(), m_entries.at(entry).comments.begin(), m_entries.at(entry).comments.end());
    m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(entry));
}

std::size_t SetFile::endOfWorld(std::size_t entry) const {
    while (entry < m_entries.size() && !m_entries[entry].isWorld() && !m_entries[entry].isEnding()) {
        ++entry;
    }
    return entry;
}

std::size_t SetFile::move(std::size_t entry, std::size_t before) {
    const bool isWorld = m_entries.at(entry).isWorld();
    const std::size_t end = isWorld ? endOfWorld(entry + 1) : entry + 1;
    before = isWorld ? endOfWorld(before) : before; // A world put inside another would take its levels.
    before = m_entries[entry].isEnding() ? std::max(before, firstEnding()) : std::min(before, firstEnding());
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
        isInWorld = isInWorld && !entry.isEnding();
        std::vector<xml::Node>& siblings = isInWorld && !entry.isWorld() ? top.back().children : top;
        siblings.insert(siblings.end(), entry.comments.begin(), entry.comments.end());
        siblings.push_back(entry.element);
        isInWorld = isInWorld || entry.isWorld();
    }
    top.insert(top.end(), m_lastComments.begin(), m_lastComments.end());
    saveFile(m_folder / packFileName, xml::write(document));
}

} // namespace tumblewick::editor
