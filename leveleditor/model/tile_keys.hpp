#pragma once

#include "model/item.hpp"

#include <map>

namespace tumblewick::editor {

using KeyNumber = std::int32_t;

/// A level's tile keys. Those of its file come first and are always saved; one that an edit adds is saved
/// only while some cell uses it, so the table need never shrink for an undo.
class TileKeys {
public:
    static constexpr KeyNumber blank = 0;

    /// `tiles` is the level's <tiles>.
    TileKeys(const xml::Node& tiles, const Catalog& catalog);

    KeyNumber size() const { return static_cast<KeyNumber>(m_keys.size()); }
    const Item& operator[](KeyNumber key) const { return m_keys[key].item; }
    char32_t symbolOf(KeyNumber key) const { return m_keys[key].symbol; }

    /// Two keys of a file can describe the same tile.
    bool areAlike(KeyNumber one, KeyNumber other) const { return m_keys[one].first == m_keys[other].first; }

    KeyNumber keyOfSymbol(char32_t symbol) const { return m_bySymbol.at(symbol); }

    /// Adds one if none describes this tile.
    KeyNumber keyFor(const Item& tile);

    /// Forgets the keys added since there were this many.
    void truncate(KeyNumber count);

    /// Each key keeps its number and its symbol.
    void reread(const Catalog& catalog);

    KeyNumber firstAdded() const { return m_firstAdded; }

    /// The <key> to save.
    xml::Node elementOf(KeyNumber key) const;

private:
    struct Key {
        Item item;
        char32_t symbol = U' ';
        KeyNumber first = blank; ///< The first key that is like it.
    };

    void add(const Item& tile, char32_t symbol);
    char32_t freeSymbolFor(const Item& tile) const;

    std::vector<Key> m_keys;
    std::map<char32_t, KeyNumber> m_bySymbol;
    std::map<std::string, KeyNumber> m_byMeaning;
    KeyNumber m_firstAdded = 0;
};

} // namespace tumblewick::editor
