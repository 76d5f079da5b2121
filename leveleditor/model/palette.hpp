#pragma once

#include "model/item.hpp"

namespace tumblewick::editor {

/// One brush for each model that each type can have, in the catalog's groups.
struct PaletteGroup {
    std::string name;
    std::vector<Item> brushes;
};

/// With a house in each skin that the homes have.
std::vector<PaletteGroup> paletteOf(const Catalog& catalog, const Homes& homes = {});

/// The brushes that every word fits, best first. Words are looked for in names, classic names, choices and
/// help.
std::vector<Item> search(const std::vector<PaletteGroup>& palette, std::string_view words);

/// What to say about a piece under the pointer.
std::string helpOf(const Item& item);

/// Brushes to hand, which last from one run to the next.
class QuickBrushes {
public:
    static constexpr std::size_t slotCount = 10;
    static constexpr std::size_t mostRecent = 8;

    /// `text` is from text(). If it is empty or damaged, the slots hold what a first level needs.
    QuickBrushes(const Catalog& catalog, const std::string& text);

    std::string text() const;

    /// In the order of the number keys: 1 to 9, then 0.
    const std::vector<Item>& numbered() const { return m_numbered; }
    void assign(std::size_t slot, const Item& brush);

    /// The latest first.
    const std::vector<Item>& recent() const { return m_recent; }
    void noteUse(const Item& brush);

private:
    std::vector<Item> m_assigned; ///< One that this level does not have waits here for a level that does.
    std::vector<Item> m_numbered;
    std::vector<Item> m_recent;
};

} // namespace tumblewick::editor
