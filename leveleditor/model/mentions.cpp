#include "model/mentions.hpp"

#include "level/wiring.hpp"
#include "logic/printer.hpp"

#include <fmt/core.h>

#include <functional>
#include <ranges>

namespace tumblewick::editor {
namespace {

/// Given a text and its tokens, returns the new text.
using Rewrite = std::function<std::string(std::string, const std::vector<Token>&)>;

void replace(std::string& text, const Token& token, const std::string& replacement) {
    text.replace(token.offset, token.length, replacement);
}

bool namesOthers(const Property& property, const Item& object) {
    const bool isPartOfLink =
        object.is(Behaviour::Link) && (property.name == "action" || property.name == "target");
    const bool isWatched = object.is(Behaviour::Detector) && property.name == "who";
    return property.type >= ValueType::ActionList || isPartOfLink || isWatched;
}

/// A link's action and target are read as one text, and written back apart.
Item withLinkRewritten(const Item& link, const Rewrite& rewrite) {
    const LinkText whole = linkTextOf(link.piece());
    if (whole.targetOffset == std::string::npos) {
        return link.with("action", rewrite(whole.text, parseActions(whole.text).tokens));
    }
    const std::string written = whole.text.substr(0, whole.targetOffset) + link.text("target");
    return link.with("target", rewrite(written, parseActions(written).tokens).substr(whole.targetOffset));
}

/// Only what really changes is written, so that the rest keeps its place in the file.
Item rewritten(Item object, const Rewrite& rewrite) {
    for (const Slot& slot : slotsOf(object)) {
        const std::string text = slot.textIn(object);
        const ValueType type = slot.property->type;
        if (text.empty() || (type != ValueType::ActionList && type != ValueType::LiveText)) {
            continue;
        }
        const std::string changed = rewrite(text, type == ValueType::ActionList ? parseActions(text).tokens
                                                                                : parsePhrase(text).tokens);
        object = changed == text ? object : slot.with(object, changed);
    }
    return object.is(Behaviour::Link) ? withLinkRewritten(object, rewrite) : object;
}

Rewrite renaming(const Renaming& names) {
    return [&names](std::string text, const std::vector<Token>& tokens) {
        for (const Token& token : tokens | std::views::reverse) {
            if (token.kind == Token::Kind::Id && names.contains(token.id)) {
                replace(text, token, escapedId(names.at(token.id)));
            }
        }
        return text;
    };
}

std::string withListRenamed(const std::string& list, const Renaming& names) {
    std::vector<std::string> items;
    for (const std::string_view item : split(list, ',')) {
        const auto found = names.find(std::string(trimmed(item)));
        std::string& kept = items.emplace_back(item);
        if (found != names.end()) {
            kept.replace(kept.find(found->first), found->first.size(), found->second);
        }
    }
    return joined(items, ",");
}

Rewrite shifting(Cell shift) {
    return [shift](std::string text, const std::vector<Token>& tokens) {
        const std::string before = text;
        const auto wordOf = [&](std::size_t token) {
            return std::string_view(before).substr(tokens[token].offset, tokens[token].length);
        };
        for (std::size_t y = tokens.size(); y-- > 2;) {
            const bool isTeleport =
                tokens[y - 2].kind == Token::Kind::Verb && verbNames.find(wordOf(y - 2)) == Verb::Teleport;
            if (isTeleport && parseCoordinate(wordOf(y - 1)) && parseCoordinate(wordOf(y))) {
                replace(text, tokens[y], std::to_string(*parseCoordinate(wordOf(y)) + shift.y));
                replace(text, tokens[y - 1], std::to_string(*parseCoordinate(wordOf(y - 1)) + shift.x));
            }
        }
        return text;
    };
}

/// Applies the change to each object, and the rewrite to the level's own actions.
void changeAll(Document& document, const std::function<Item(const Item&)>& change, const Rewrite& rewrite) {
    const std::map<ObjectNumber, Object> objects = document.contents().objects();
    for (const auto& [number, object] : objects) {
        if (Item changed = change(*object); changed.hash() != object->hash()) {
            document.replaceObject(number, std::move(changed));
        }
    }
    const std::string start = document.contents().setting("on_start");
    if (const std::string changed = rewrite(start, parseActions(start).tokens); changed != start) {
        document.setSetting(*findProperty(levelProperties(), "on_start"), changed);
    }
}

std::optional<ObjectNumber> holderOf(const Contents& level, const std::string& id) {
    for (const auto& [number, object] : level.objects()) {
        if (object->id() == id) {
            return number;
        }
    }
    return std::nullopt;
}

} // namespace

std::string Slot::textIn(const Item& object) const {
    return entry ? object.entryText(*entry, *property) : object.text(property->name);
}

Item Slot::with(const Item& object, const std::string& text) const {
    return entry ? object.withEntryText(*entry, *property, text) : object.with(property->name, text);
}

std::vector<Slot> slotsOf(const Item& object) {
    std::vector<Slot> slots;
    const auto addSlots = [&](const std::vector<Property>& properties, std::optional<std::size_t> entry) {
        for (const Property& property : properties) {
            if (namesOthers(property, object)) {
                slots.push_back({&property, entry});
            }
        }
    };
    if (object.type() != nullptr) {
        addSlots(object.type()->properties, std::nullopt);
    }
    for (std::size_t entry = 0; entry < object.entryCount(); ++entry) {
        addSlots(object.type()->entries.properties, entry);
    }
    return slots;
}

Item withIdsRenamed(const Item& object, const Renaming& names) {
    Item renamed = rewritten(object, renaming(names));
    for (const Slot& slot : slotsOf(object)) {
        const std::string text = slot.textIn(object);
        const bool isList = slot.property->type == ValueType::Ids || slot.property->name == "who";
        if (isList && withListRenamed(text, names) != text) {
            renamed = slot.with(renamed, withListRenamed(text, names));
        }
    }
    return renamed;
}

void renameObject(Document& document, ObjectNumber number, const std::string& id) {
    const Contents& level = document.contents();
    const Renaming names{{level.object(number).id(), std::string(trimmed(id))}};
    const auto& [old, wanted] = *names.begin();
    if (wanted != old && !wanted.empty() && holderOf(level, wanted)) {
        throw Refusal(fmt::format("The id {} is taken.", inQuotes(wanted)));
    }
    if (wanted.find(',') != std::string::npos) {
        throw Refusal("An id cannot hold a comma, which separates ids in lists.");
    }
    // Of two with one id, the uses belong to the first.
    if (!old.empty() && holderOf(level, old) == number) {
        const std::size_t changesBefore = document.pending().size();
        changeAll(
            document, [&](const Item& object) { return withIdsRenamed(object, names); }, renaming(names));
        if (wanted.empty() && document.pending().size() > changesBefore) {
            throw Refusal(fmt::format("The id {} is in use.", inQuotes(old)));
        }
    }
    document.replaceObject(number, level.object(number).with("id", wanted));
}

std::string idFor(Document& document, ObjectNumber number) {
    const Contents& level = document.contents();
    if (level.object(number).id().empty()) {
        std::string stem = level.object(number).type()->type;
        stem = stem.substr(0, stem.rfind("_trigger"));
        int count = 1;
        while (holderOf(level, stem + std::to_string(count))) {
            ++count;
        }
        document.replaceObject(number, level.object(number).with("id", stem + std::to_string(count)));
    }
    return level.object(number).id();
}

void shiftDestinations(Document& document, Cell shift) {
    const auto shifted = [&](const Item& object) {
        Item changed = rewritten(object, shifting(shift));
        if (!object.is(Behaviour::Travelpoint) || object.piece().leadsAway() ||
            !object.piece().destination()) {
            return changed;
        }
        const Cell cell = document.contents().box().nearestTo(*object.piece().destination() + shift);
        return changed.with("dest_x", std::to_string(cell.x)).with("dest_y", std::to_string(cell.y));
    };
    if (shift != Cell{}) {
        changeAll(document, shifted, shifting(shift));
    }
}

} // namespace tumblewick::editor
