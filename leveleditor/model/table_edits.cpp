#include "model/table_edits.hpp"

#include "base/folders.hpp"
#include "base/limits.hpp"
#include "model/card_list.hpp"
#include "model/mentions.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tumblewick::editor {
namespace {

xml::Node numberedDeck() {
    constexpr int highest = 10;
    xml::Node deck = xml::element("deck").set("click_to_draw", "true");
    for (const auto& [suit, color] : {std::pair("Sun", "#ffe08a"), std::pair("Moon", "#b8c4ff")}) {
        for (int value = 1; value <= highest; ++value) {
            xml::Node& card = deck.children.emplace_back(xml::element("card"));
            card.set("name", fmt::format("{} {}", suit, value)).set("title", suit).set("kind", suit);
            card.set("value", std::to_string(value)).set("color", color);
        }
    }
    return deck;
}

Item stockDuel(const Catalog& catalog) {
    const Path file = dataFolder() / "levels" / "duels" / "old-tallow.xml";
    const xml::Node root = xml::parse(readTextFile(file), file.string()).root;
    const xml::Node* objects = root.findChild("objects");
    for (std::size_t child = 0; objects != nullptr && child < objects->children.size(); ++child) {
        Item table(objects->children[child], catalog);
        for (std::size_t part = 0; part < partCountOf(table); ++part) {
            table = withSheetTakenIn(table, part, file);
        }
        if (table.is(Behaviour::CardTable)) {
            return table;
        }
    }
    throw InputError(file.string(), 1, "this level has no card table");
}

} // namespace

std::size_t partCountOf(const Item& table) {
    return table.is(Behaviour::CardTable) ? table.piece().table->parts.size() : 0;
}

const Piece& partOf(const Item& table, std::size_t part) {
    return table.piece().table->parts.at(part);
}

Item::Inner pathOfPart(const Item& table, std::size_t part) {
    const std::vector<xml::Node>& children = table.element().children;
    const auto found = std::ranges::find_if(children, [&](const xml::Node& child) {
        return partTypeOf(child, *table.type()) != nullptr && part-- == 0;
    });
    return {static_cast<std::size_t>(found - children.begin())};
}

std::string labelOfPart(const Item& table, std::size_t part) {
    const Piece& piece = partOf(table, part);
    return piece.id.empty()
               ? fmt::format("{} {}", piece.type->name, table.piece().table->places[part].number + 1)
               : piece.id;
}

std::vector<Field> fieldsOfPart(const Item& table, std::size_t part) {
    const Piece& piece = partOf(table, part);
    std::vector<Field> fields{idField(piece.id)};
    for (const Property& property : piece.type->properties) {
        if (!property.isCommon || property.name == "disabled") {
            fields.push_back({property, table.innerText(pathOfPart(table, part), property), 1});
        }
    }
    return fields;
}

void setFieldOfPart(Document& document, ObjectNumber table, std::size_t part, const Property& property,
                    const std::string& text) {
    requireValue(property, text);
    if (property.name == "id") {
        renamePart(document, table, part, text);
        return;
    }
    const Item& item = document.contents().object(table);
    document.replaceObject(table, item.withInnerText(pathOfPart(item, part), property, text));
}

Item withNewPart(const Item& table, const PieceType& type) {
    if (static_cast<int>(partCountOf(table)) == limits::tableParts) {
        throw Refusal(fmt::format("A table holds at most {} decks, hands and zones.", limits::tableParts));
    }
    return table.withInner({},
                           [&](xml::Node& element) { element.children.push_back(xml::element(type.type)); });
}

Item withoutPart(const Item& table, std::size_t part) {
    const auto child = static_cast<std::ptrdiff_t>(pathOfPart(table, part).front());
    return table.withInner(
        {}, [&](xml::Node& element) { element.children.erase(element.children.begin() + child); });
}

std::vector<FeltHandle> handlesOf(const Item& table) {
    const CardTable& layout = *table.piece().table;
    const Felt felt(table.piece());
    std::vector<FeltHandle> handles;
    for (std::size_t part = 0; part < layout.parts.size(); ++part) {
        const cards::Place place = layout.places[part];
        handles.push_back({part, "", felt.patchOf(place), labelOfPart(table, part)});
        if (place.kind == cards::PlaceKind::Hand) {
            const cards::HandRules& hand = layout.rules.hands[place.number];
            if (hand.health > 0 || hand.maxMana > 0 || hand.manaGrowth > 0) {
                handles.push_back({part, "hero_", felt.heroOf(place.number),
                                   hand.heroName.empty() ? "Hero" : hand.heroName});
            }
        }
    }
    if (!layout.rules.sides.empty()) {
        handles.push_back({std::nullopt, "button_", felt.turnButton(), "End turn"});
    }
    std::ranges::stable_sort(handles, std::greater(), [](const FeltHandle& handle) {
        return handle.patch.size.x * handle.patch.size.y;
    });
    return handles;
}

Item withHandleMoved(const Item& table, const FeltHandle& handle, Spot to) {
    const Spot size = Felt(table.piece()).size();
    return table.withInner(
        handle.part ? pathOfPart(table, *handle.part) : Item::Inner(), [&](xml::Node& element) {
            writeValue(element, handle.prefix + "x", fmt::format("{:.1f}", std::clamp(to.x, 0.0F, size.x)));
            writeValue(element, handle.prefix + "y", fmt::format("{:.1f}", std::clamp(to.y, 0.0F, size.y)));
        });
}

Item withFirstGame(const Item& table) {
    return table.withInner({}, [](xml::Node& element) {
        element.children = {numberedDeck(),
                            xml::element("deck").set("face_up", "true").set("takes_drops", "true"),
                            xml::element("hand"), xml::element("play_zone").set("label", "Play here")};
    });
}

void setUpDuel(Document& document, ObjectNumber table) {
    const Contents& level = document.contents();
    const PieceType& type = *level.object(table).type();
    const auto isOfGame = [&](const xml::Node& child) {
        return isCardTemplate(child) || partTypeOf(child, type) != nullptr;
    };
    document.replaceObject(table, level.object(table).withInner({}, [&](xml::Node& element) {
        std::erase_if(element.children, isOfGame);
    }));
    const Item stock = stockDuel(*level.catalog());
    const Item duel = renamedCopy(stock, freeIdsFor({stock}, level));
    Item changed = level.object(table).withInner({}, [&](xml::Node& element) {
        std::ranges::copy_if(duel.element().children, std::back_inserter(element.children), isOfGame);
    });
    for (const char* name : {"teams", "computer_teams"}) {
        changed = changed.with(name, duel.text(name));
    }
    document.replaceObject(table, std::move(changed));
}

} // namespace tumblewick::editor
