#include "model/palette.hpp"

#include "base/picture_file.hpp"
#include "model/table_edits.hpp"

#include <map>

namespace tumblewick::editor {
namespace {

/// Lower is better; nothing if the word is not there.
std::optional<int> rankOf(const Item& brush, const std::string& word) {
    const PieceType& type = *brush.type();
    std::string choices;
    for (const Property& property : type.properties) {
        // The choice that picks a model is in the name already, and the others have brushes of their own.
        if (type.look.model.find("{" + property.name + "}") == std::string::npos) {
            choices += joined(property.choices, " ") + " ";
        }
    }
    const std::string name = lowerCase(brush.name());
    const std::array<std::string, 5> texts{name.substr(0, word.size()), name + " " + type.type,
                                           joined(type.classicNames, " "), type.group + " " + choices,
                                           type.help};
    for (std::size_t rank = 0; rank < texts.size(); ++rank) {
        if (lowerCase(texts.at(rank)).find(word) != std::string::npos) {
            return static_cast<int>(rank);
        }
    }
    return std::nullopt;
}

/// An item starts out named for its look, so that a key fits a keyhole with no typing.
Item brushOf(const Piece& variant) {
    const Item brush(variant);
    if (brush.is(Behaviour::CardTable)) {
        return withFirstGame(brush);
    }
    const bool isKept = brush.is(Behaviour::Item) && brush.text("model") != "note";
    return isKept ? brush.with("item_name", brush.text("model")) : brush;
}

std::vector<Item> skinnedBrushesOf(const PieceType& type, const Homes& homes) {
    std::vector<Item> brushes;
    for (const std::string& skin :
         type.type == "house" ? homes.namesIn("houses") : std::vector<std::string>()) {
        if (isPictureFile(skin)) {
            brushes.push_back(Item(plainPiece(type)).with("texture", skin));
        }
    }
    return brushes;
}

std::vector<Item> brushesIn(const xml::Node* list, const Catalog& catalog) {
    std::vector<Item> brushes;
    for (std::size_t number = 0; list != nullptr && number < list->children.size(); ++number) {
        brushes.emplace_back(list->children[number], catalog);
    }
    return brushes;
}

xml::Node listOf(const char* name, const std::vector<Item>& brushes) {
    xml::Node list = xml::element(name);
    for (const Item& brush : brushes) {
        list.children.push_back(brush.element());
    }
    return list;
}

constexpr std::string_view firstSlots = R"(<brushes><numbered>
<key type="floor"/><key type="wall"/><key type="water"/><object type="hero"/><object type="wood_box"/>
<object type="exit"/><object type="coin"/><key type="exit_gate"/><key type="floor_button"/><key type="color_gate"/>
</numbered></brushes>)";

} // namespace

std::vector<PaletteGroup> paletteOf(const Catalog& catalog, const Homes& homes) {
    std::vector<PaletteGroup> palette;
    for (const std::string& name : catalog.groups()) {
        PaletteGroup& group = palette.emplace_back(PaletteGroup{name});
        for (const PieceType& type : catalog.types()) {
            if (type.group != name) {
                continue;
            }
            for (const Piece& variant : variantsOf(type)) {
                group.brushes.push_back(brushOf(variant));
            }
            std::ranges::copy(skinnedBrushesOf(type, homes), std::back_inserter(group.brushes));
        }
        // The short names are the everyday pieces: "Wall" before "Deep wall".
        std::ranges::stable_partition(group.brushes, [](const Item& brush) {
            return brush.type()->name.find(' ') == std::string::npos;
        });
    }
    return palette;
}

std::vector<Item> search(const std::vector<PaletteGroup>& palette, std::string_view words) {
    std::multimap<int, const Item*> ranked;
    for (const PaletteGroup& group : palette) {
        for (const Item& brush : group.brushes) {
            std::optional<int> total = 0;
            for (const std::string& word : listItems(lowerCase(words), ' ')) {
                const std::optional<int> rank = rankOf(brush, word);
                total = total && rank ? std::optional(*total + *rank) : std::nullopt;
            }
            if (total) {
                ranked.emplace(*total, &brush);
            }
        }
    }
    std::vector<Item> found;
    for (const auto& [rank, brush] : ranked) {
        found.push_back(*brush);
    }
    return found;
}

std::string helpOf(const Item& item) {
    if (item.type() == nullptr) {
        return "This version does not know this piece. It is saved as it is.";
    }
    const std::vector<std::string>& classic = item.type()->classicNames;
    return item.type()->help + (classic.empty() ? "" : " Classic name: " + joined(classic, ", ") + ".");
}

QuickBrushes::QuickBrushes(const Catalog& catalog, const std::string& text) {
    try {
        const xml::Node root = xml::parse(text, "").root;
        m_assigned = brushesIn(root.findChild("numbered"), catalog);
        m_recent = brushesIn(root.findChild("recent"), catalog);
    } catch (const InputError&) {
        m_assigned.clear();
    }
    std::erase_if(m_recent, [](const Item& brush) { return brush.type() == nullptr; });
    const xml::Node first = xml::parse(std::string(firstSlots), "").root;
    m_numbered = brushesIn(first.findChild("numbered"), catalog);
    if (m_assigned.size() != slotCount) {
        m_assigned = m_numbered;
    }
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        if (m_assigned[slot].type() != nullptr) {
            m_numbered[slot] = m_assigned[slot];
        } else if (m_numbered[slot].type() == nullptr) {
            m_numbered[slot] = Item(plainPiece(catalog.floorTile()));
        }
    }
}

void QuickBrushes::assign(std::size_t slot, const Item& brush) {
    m_numbered.at(slot) = brush;
    m_assigned.at(slot) = brush;
}

std::string QuickBrushes::text() const {
    xml::Node root = xml::element("brushes");
    root.children = {listOf("numbered", m_assigned), listOf("recent", m_recent)};
    return xml::write({.root = std::move(root)});
}

void QuickBrushes::noteUse(const Item& brush) {
    std::erase_if(m_recent, [&](const Item& other) { return other.name() == brush.name(); });
    m_recent.insert(m_recent.begin(), brush);
    if (m_recent.size() > mostRecent) {
        m_recent.pop_back();
    }
}

} // namespace tumblewick::editor
