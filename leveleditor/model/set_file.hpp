#pragma once

#include "base/xml.hpp"
#include "level/pack.hpp"

namespace tumblewick::editor {

/// A level set's pack.xml as one list, in which each world's title is followed by its levels and story
/// panels, and the ending's panels come last. Comments and what this version does not know stay with the
/// entry that they were written above.
class SetFile {
public:
    struct Entry {
        xml::Node element; ///< A <level>, a <story>, an <ending>, or a <world> without those.
        std::vector<xml::Node> comments;

        bool isWorld() const { return element.name == "world"; }
        bool isLevel() const { return element.name == "level"; }
        bool isEnding() const { return element.name == "ending"; }
        const std::vector<Property>& properties() const;
        std::string setting(std::string_view name) const;
    };

    /// A folder with no pack.xml is a set of the levels in it. Throws InputError.
    explicit SetFile(Path folder);

    const Path& folder() const { return m_folder; }
    const std::vector<Entry>& entries() const { return m_entries; }

    /// A level's own, a world's map or a panel's scene. Nothing if there is none, or it is outside the
    /// folder.
    std::optional<Path> fileOf(std::size_t entry) const;
    std::optional<std::size_t> entryOf(const Path& file) const;

    std::string setting(std::string_view name) const;
    void setSetting(const Property& property, const std::string& text);

    /// A file from elsewhere is copied into the folder. Returns where it now is. Throws InputError.
    Path addLevel(const Path& file);
    void addWorld(const std::string& title, std::size_t before);

    /// `kind` is "story" or "ending". Returns its place.
    std::size_t addPanel(const std::string& kind, std::size_t before);

    /// Throws Refusal if the text is not a value of the property.
    void setSetting(std::size_t entry, const Property& property, const std::string& text);

    /// The names of the levels that the entry's `branch_from` can have.
    std::vector<std::string> forksFor(std::size_t entry) const;

    /// From each level's stored solutions. Returns how many have none that wins, and so are left as they are.
    int setPars();

    /// Saves a plain map for the world to start from, with a travelpoint for each of its levels, and returns
    /// its file. Throws InputError.
    Path addMap(std::size_t world);

    /// A level's file stays, and a world's levels join the world above.
    void remove(std::size_t entry);

    /// Puts the entry, and a world's levels with it, before another or at the end. Returns its new place.
    std::size_t move(std::size_t entry, std::size_t before);

    /// By one level, or by one world.
    std::size_t moveUp(std::size_t entry);
    std::size_t moveDown(std::size_t entry);

    /// Throws InputError.
    void save() const;

private:
    void readEntries(xml::Node& parent, std::vector<xml::Node>& comments);
    std::size_t firstEnding() const;
    std::size_t endOfWorld(std::size_t entry) const;

    Path m_folder;
    xml::Document m_document; ///< Without the entries.
    std::vector<Entry> m_entries;
    std::vector<xml::Node> m_lastComments;
};

} // namespace tumblewick::editor
