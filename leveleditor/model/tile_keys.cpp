#include "model/tile_keys.hpp"

#include "base/encoding.hpp"
#include "level/level.hpp"

#include <utility>

namespace tumblewick::editor {
namespace {

/// The same for all ways of writing one tile.
std::string meaningOf(Item tile) {
    const std::vector<xml::Attribute> attributes = tile.element().attributes;
    for (const xml::Attribute& attribute : attributes) {
        if (tile.property(attribute.name) != nullptr) {
            tile = tile.with(attribute.name, attribute.value);
        }
    }
    return tile.spelling();
}

/// Those that make the rows easiest to read, best first.
std::u32string symbolsThatSuit(const Item& tile) {
    std::u32string symbols;
    if (tile.type() != nullptr && tile.type()->look.model.empty()) {
        const Look& look = tile.type()->look;
        if (look.terrain == Terrain::Floor) {
            symbols = U".,:;";
        } else if (look.terrain == Terrain::Wall) {
            symbols = U"#%=";
        } else if (look.terrain == Terrain::Liquid) {
            symbols = look.glow > 0 ? U"^" : U"~";
        }
    }
    for (const char letter : tile.element().attribute("type")) {
        if (isLetter(letter)) {
            symbols += static_cast<char32_t>(lowerCase(letter));
            symbols += static_cast<char32_t>(upperCase(letter));
        }
    }
    return symbols;
}

} // namespace

TileKeys::TileKeys(const xml::Node& tiles, const Catalog& catalog) {
    add(Item(plainPiece(catalog.blankTile())), U' ');
    for (const xml::Node& child : tiles.children) {
        const std::u32string symbol = toCodePoints(child.attribute("symbol"));
        if (child.isElement("key") && symbol.size() == 1 && !m_bySymbol.contains(symbol.front())) {
            add(Item(child, catalog).loose(), symbol.front());
        }
    }
    // A symbol with no key is a mistake that the checks report. It stays in its cells until it is painted
    // over.
    const Item keyless(xml::element("key"), catalog);
    for (const std::string& row : rowTexts(tiles)) {
        for (const char32_t symbol : toCodePoints(row)) {
            if (!m_bySymbol.contains(symbol)) {
                add(keyless, symbol);
            }
        }
    }
    m_firstAdded = size();
}

void TileKeys::add(const Item& tile, char32_t symbol) {
    m_bySymbol.emplace(symbol, size());
    const KeyNumber first = m_byMeaning.emplace(meaningOf(tile), size()).first->second;
    m_keys.push_back({tile, symbol, first});
}

KeyNumber TileKeys::keyFor(const Item& tile) {
    if (const auto found = m_byMeaning.find(meaningOf(tile)); found != m_byMeaning.end()) {
        return found->second;
    }
    add(tile, freeSymbolFor(tile));
    return size() - 1;
}

char32_t TileKeys::freeSymbolFor(const Item& tile) const {
    const std::u32string plain =
        U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$()*+-/?@[]_{|}";
    for (const char32_t symbol : symbolsThatSuit(tile) + plain) {
        if (!m_bySymbol.contains(symbol)) {
            return symbol;
        }
    }
    // Runs of letters that each take one character: Latin, Cyrillic, and then ideographs, which do not run
    // out.
    constexpr std::array<std::pair<char32_t, char32_t>, 4> runs{
        {{0xc0, 0x17e}, {0x410, 0x44f}, {0x4e00, 0x9fff}, {0x20000, 0x10fffd}}};
    for (const auto& [first, last] : runs) {
        for (char32_t symbol = first; symbol <= last; ++symbol) {
            if (!m_bySymbol.contains(symbol)) {
                return symbol;
            }
        }
    }
    throw std::length_error("a level cannot have this many kinds of tile");
}

void TileKeys::truncate(KeyNumber count) {
    while (size() > count) {
        m_bySymbol.erase(m_keys.back().symbol);
        m_byMeaning.erase(meaningOf(m_keys.back().item));
        m_keys.pop_back();
    }
}

void TileKeys::reread(const Catalog& catalog) {
    m_byMeaning.clear();
    for (const Key& key : std::exchange(m_keys, {})) {
        add(key.item.under(catalog), key.symbol);
    }
}

xml::Node TileKeys::elementOf(KeyNumber key) const {
    xml::Node element = m_keys[key].item.element();
    element.set("symbol", toUtf8(std::u32string(1, symbolOf(key))));
    return element;
}

} // namespace tumblewick::editor
