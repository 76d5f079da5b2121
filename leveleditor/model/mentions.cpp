#include "model/mentions.hpp"

#include "level/wiring.hpp"
#include "logic/printer.hpp"
#include "model/slots.hpp"
#include "model/table_edits.hpp"

#include <fmt/core.h>

#include <functional>
#include <ranges>
#include <set>

namespace tumblewick::editor {
namespace {

/// Given a text and its tokens, returns the new text.
using Rewrite = std::function<std::string(std::string, const std::vector<Token>&)>;

void replace(std::string& text, const Token& token, const std::string& replacement) {
    text.replace(token.offset, token.length, replacement);
}

std::vector<Token> tokensOf(const std::string& text, ValueType type) {
    return type == ValueType::ActionList ? parseActions(text).tokens : parsePhrase(text).tokens;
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

/// A text that moves into or out of a child element shifts the children after it, so those go first.
std::vector<Slot> slotsFromLast(const Item& object) {
    std::vector<Slot> slots = slotsOf(object);
    std::ranges::stable_sort(slots, std::greater(), &Slot::inner);
    return slots;
}

/// Only what really changes is written, so that the rest keeps its place in the file.
Item rewritten(Item object, const Rewrite& rewrite) {
    for (const Slot& slot : slotsFromLast(object)) {
        const std::string text = slot.textIn(object);
        const ValueType type = slot.property->type;
        if (text.empty() || (type != ValueType::ActionList && type != ValueType::LiveText)) {
            continue;
        }
        const std::string changed = rewrite(text, tokensOf(text, type));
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
        const auto pieces = object->pieces();
        if (std::ranges::find(pieces, id, &Piece::id) != pieces.end()) {
            return number;
        }
    }
    return std::nullopt;
}

/// Throws Refusal if `wanted` will not do.
void renameUses(Document& document, ObjectNumber holder, const std::string& old, const std::string& wanted) {
    const Contents& level = document.contents();
    if (wanted != old && !wanted.empty() && holderOf(level, wanted)) {
        throw Refusal(fmt::format("The id {} is taken.", inQuotes(wanted)));
    }
    if (wanted.find(',') != std::string::npos) {
        throw Refusal("An id cannot hold a comma, which separates ids in lists.");
    }
    // Of two with one id, the uses belong to the first.
    if (!old.empty() && holderOf(level, old) == holder) {
        const Renaming names{{old, wanted}};
        const std::size_t changesBefore = document.pending().size();
        changeAll(
            document, [&](const Item& object) { return withIdsRenamed(object, names); }, renaming(names));
        if (wanted.empty() && document.pending().size() > changesBefore) {
            throw Refusal(fmt::format("The id {} is in use.", inQuotes(old)));
        }
    }
}

} // namespace

std::set<std::string> idsIn(const Contents& level) {
    std::set<std::string> ids;
    for (const auto& [number, object] : level.objects()) {
        std::ranges::transform(object->pieces(), std::inserter(ids, ids.end()), &Piece::id);
    }
    return ids;
}

Item withIdsRenamed(const Item& object, const Renaming& names) {
    Item renamed = rewritten(object, renaming(names));
    for (const Slot& slot : slotsFromLast(renamed)) {
        const std::string text = slot.textIn(renamed);
        const bool isList = slot.property->type == ValueType::Ids || slot.property->name == "who";
        if (isList && withListRenamed(text, names) != text) {
            renamed = slot.with(renamed, withListRenamed(text, names));
        }
    }
    return renamed;
}

std::string textWithIdsRenamed(const std::string& text, ValueType type, const Renaming& names) {
    return type == ValueType::Ids ? withListRenamed(text, names)
                                  : renaming(names)(text, tokensOf(text, type));
}

Renaming freeIdsFor(const std::vector<Item>& objects, const Contents& level) {
    const std::set<std::string> inLevel = idsIn(level);
    std::vector<std::string> wanted;
    for (const Item& object : objects) {
        std::ranges::transform(object.pieces(), std::back_inserter(wanted), &Piece::id);
    }
    std::set<std::string> taken = inLevel;
    taken.insert(wanted.begin(), wanted.end());
    Renaming names;
    for (const std::string& old : wanted) {
        if (old.empty() || !inLevel.contains(old) || names.contains(old)) {
            continue;
        }
        std::string id = old;
        for (int copy = 2; !taken.insert(id).second; ++copy) {
            id = fmt::format("{}_{}", old, copy);
        }
        names.emplace(old, id);
    }
    return names;
}

Item renamedCopy(const Item& object, const Renaming& names) {
    Item copy = names.empty() ? object : withIdsRenamed(object, names);
    for (std::size_t part = 0; part < partCountOf(object); ++part) {
        if (const auto found = names.find(partOf(object, part).id); found != names.end()) {
            copy = copy.withInnerText(pathOfPart(copy, part), {.name = "id"}, found->second);
        }
    }
    return names.contains(object.id()) ? copy.with("id", names.at(object.id())) : copy;
}

void renamePart(Document& document, ObjectNumber table, std::size_t part, const std::string& id) {
    const Contents& level = document.contents();
    const std::string wanted(trimmed(id));
    renameUses(document, table, std::string(partOf(level.object(table), part).id), wanted);
    const Item& item = level.object(table);
    document.replaceObject(table, item.withInnerText(pathOfPart(item, part), {.name = "id"}, wanted));
}

void renameObject(Document& document, ObjectNumber number, const std::string& id) {
    const Contents& level = document.contents();
    const std::string wanted(trimmed(id));
    renameUses(document, number, level.object(number).id(), wanted);
    document.replaceObject(number, level.object(number).with("id", wanted));
}

std::string idFor(Document& document, ObjectNumber number) {
    const Contents& level = document.contents();
    if (level.object(number).id().empty()) {
        std::string stem = level.object(number).type()->type;
        stem = stem.substr(0, stem.rfind("_trigger"));
        const std::set<std::string> taken = idsIn(level);
        int count = 1;
        while (taken.contains(stem + std::to_string(count))) {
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
