#pragma once

#include "boards/board.hpp"
#include "level/catalog.hpp"
#include "level/piece.hpp"
#include "model/written_values.hpp"

#include <functional>

namespace tumblewick::editor {

/// A tile key or an object: the XML that is saved, and what it means. The XML is the truth, so whatever this
/// version does not understand stays in it.
class Item {
public:
    /// From a <key> or an <object>.
    Item(const xml::Node& element, const Catalog& catalog);

    /// With no place and no id.
    explicit Item(const Piece& piece);

    /// As that catalog understands it.
    Item under(const Catalog& catalog) const { return {m_element, catalog}; }

    const xml::Node& element() const { return m_element; }
    Layer layer() const { return m_element.name == "key" ? Layer::Tile : Layer::Object; }

    /// Null if the catalog has no such type.
    const PieceType* type() const { return m_piece.type; }

    /// Only for an item of a known type.
    const Piece& piece() const { return m_piece; }

    bool is(Behaviour behaviour) const { return type() != nullptr && type()->behaviour == behaviour; }
    std::optional<Cell> cell() const;
    std::string id() const { return m_piece.id; }
    std::string name() const;

    /// Null if its type has no such property.
    const Property* property(std::string_view name) const;

    /// As written, or else the default.
    std::string text(std::string_view name) const;

    /// A property that is set to its default is left out, as is anything else that is set to nothing.
    Item with(std::string_view name, const std::string& text) const;

    /// An area keeps its size.
    Item at(Cell cell) const;

    /// Whether it is an object that can cover more than its cell.
    bool canSpread() const { return type() != nullptr && type()->has(Trait::Area); }

    bool isBoard() const { return type() != nullptr && tumblewick::isBoard(type()->behaviour); }

    /// Whether it is a board whose cells are painted.
    bool hasCells() const { return type() != nullptr && tumblewick::hasCells(type()->behaviour); }
    /// A board that is this size and painted so.
    Item withGrid(const BoardGrid& grid) const;

    /// The cells that it covers; none if it has no place.
    CellBox area() const;

    /// For one that can spread. A sphere takes the largest circle that fits.
    Item over(const CellBox& area) const;

    // Its watches or buttons. See PieceType::entries.
    std::size_t entryCount() const { return m_piece.entries.size(); }
    std::string entryText(std::size_t entry, const Property& property) const;
    Item withEntryText(std::size_t entry, const Property& property, const std::string& text) const;
    Item withNewEntry() const;
    Item withoutEntry(std::size_t entry) const;

    /// An element inside it, such as a card in a deck, as the number of the child at each depth.
    using Inner = std::vector<std::size_t>;
    const xml::Node& inner(const Inner& path) const;
    /// With an empty path, `change` is given its own element.
    Item withInner(const Inner& path, const std::function<void(xml::Node&)>& change) const;
    std::string innerText(const Inner& path, const Property& property) const;
    Item withInnerText(const Inner& path, const Property& property, const std::string& text) const;
    /// Itself, and a card table's decks, hands and zones.
    std::vector<const Piece*> pieces() const;

    /// As a brush: with no place and no id.
    Item loose() const;

    /// Its XML, as one would be saved.
    std::string spelling() const;

    std::uint64_t hash() const { return m_hash; }

private:
    Item(xml::Node element, const PieceType* type);

    xml::Node m_element;
    Piece m_piece;
    std::uint64_t m_hash = 0;
};

} // namespace tumblewick::editor
