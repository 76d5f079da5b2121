// The world's values as Lua has them, and a script's as the rules do.

#include "rules/wired/lua_api.hpp"

#include <fmt/format.h>

namespace tumblewick::api {
namespace {

/// An event's value is text to the action language.
Datum typedValue(const std::string& text) {
    if (const std::optional<std::int64_t> number = parseInteger(text);
        number && std::to_string(*number) == text) {
        return *number;
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    return text.empty() ? Datum() : Datum(text);
}

} // namespace

Tick& Context::change() {
    constexpr std::int64_t costOfChange = 100;
    if (tick == nullptr) {
        throw lua::Mistake(call.target.text + " may not change the level");
    }
    cost += costOfChange;
    return *tick;
}

void Context::perform(const Action& action) {
    constexpr std::size_t mostShown = 100;
    const bool onlyShows = action.verb == Verb::Speak || action.verb == Verb::PlaySound;
    if (tick != nullptr || shown == nullptr || !onlyShows) {
        tumblewick::perform(change(), action, cause);
    } else if (std::optional<Event> event = tumblewick::eventOf(world, action, cause);
               event && shown->size() < mostShown) {
        shown->push_back(std::move(*event));
    }
}

void Use::refuse(std::size_t place, std::string_view wanted) const {
    throw lua::Mistake(fmt::format("argument {} of {} must be {}", place + 1, name, wanted));
}

std::int32_t Use::number(std::size_t place) const {
    const std::int64_t* given = has(place) ? std::get_if<std::int64_t>(&arguments[place]) : nullptr;
    if (given == nullptr) {
        refuse(place, "a whole number");
    }
    return static_cast<std::int32_t>(std::clamp(*given, -largestCount, largestCount));
}

std::string Use::text(std::size_t place) const {
    constexpr std::size_t longestText = 10'000;
    if (!has(place)) {
        refuse(place, "text");
    }
    const Datum& given = arguments[place];
    if (const Thing* thing = std::get_if<Thing>(&given)) {
        return nameOf(world(), *thing);
    }
    if (const std::string* words = std::get_if<std::string>(&given)) {
        return xml::storableText(std::string_view(*words).substr(0, longestText));
    }
    const bool* flag = std::get_if<bool>(&given);
    return flag == nullptr ? toText(std::get<std::int64_t>(given)) : toText(*flag);
}

Direction Use::direction(std::size_t place) const {
    const std::optional<Direction> named = has(place) ? directionNamed(text(place)) : std::nullopt;
    if (!named) {
        refuse(place, R"("north", "east", "south" or "west")");
    }
    return *named;
}

Thing Use::thing(std::size_t place) const {
    if (has(place) && std::holds_alternative<Thing>(arguments[place])) {
        return std::get<Thing>(arguments[place]);
    }
    const std::optional<Thing> found =
        has(place) ? context.stage().level.wiring->handleNamed(text(place)) : std::nullopt;
    if (!found) {
        refuse(place, "a piece, or the id of one");
    }
    return *found;
}

Datum datumOf(const Value& value) {
    return std::visit([](const auto& held) { return Datum(held); }, value);
}

Datum datumOfObject(std::int32_t object) {
    return Thing{Kind::Object, object};
}

Datum datumOfMover(const Stage& stage, std::int32_t mover) {
    return mover == none ? Datum() : datumOfObject(stage.objectOfMover(mover));
}

lua::List cellsIn(std::string_view text) {
    lua::List cells;
    for (const std::string& cell : listItems(text, ' ')) {
        const std::vector<std::string_view> axes = split(cell, ',');
        cells.emplace_back(lua::Record{{"x", parseInteger(axes.front()).value_or(0)},
                                       {"y", parseInteger(axes.back()).value_or(0)}});
    }
    return cells;
}

Datum eventOf(const Context& context) {
    const Cause& cause = context.cause;
    lua::Record event{{"who", datumOfMover(context.stage(), cause.who)}, {"value", typedValue(cause.value)}};
    if (cause.direction != none) {
        event.emplace_back("dir", std::string(tumblewick::nameOf(static_cast<Direction>(cause.direction))));
    }
    if (!cause.message.empty()) {
        event.emplace_back("message", cause.message);
    }
    if (lua::List cells = cellsIn(cause.cells); !cells.empty()) {
        event.emplace_back("count", std::int64_t{std::ssize(cells)});
        event.emplace_back("cells", std::move(cells));
    }
    addCardFields(context.stage(), cause.atTable, event);
    return event;
}

Thing selfOf(const Context& context) {
    const Attachment& attachment = context.attachment();
    const std::int32_t subject = context.cause.subject;
    switch (attachment.owner) {
    case Attachment::Owner::Level:
        return {Kind::Level};
    case Attachment::Owner::Object:
        return {Kind::Object, attachment.object};
    case Attachment::Owner::Card:
        return {Kind::Card, context.cause.atTable.play.card, context.cause.atTable.table};
    case Attachment::Owner::Type:
        break;
    }
    const std::int32_t width = context.stage().sites.width();
    return attachment.type->layer == Layer::Tile ? Thing{Kind::Tile, subject % width, subject / width}
                                                 : Thing{Kind::Object, subject};
}

std::string nameOf(const World& world, Thing thing) {
    const Stage& stage = *world.stage;
    switch (thing.kind) {
    case Kind::Object: {
        const Piece& object = stage.level.objects[thing.number];
        const std::string& name = object.id.empty() ? object.type->type : object.id;
        return object.behaviour() == Behaviour::Hero ? object.values.text("who") : name;
    }
    case Kind::Card: {
        const cards::TableRules& rules = stage.cardTable(thing.place).rules;
        return rules.designs[rules.cards[thing.number].design].shownTitle();
    }
    case Kind::Tile:
        return world.tileBeneath({thing.number, thing.place}).piece->type->type;
    case Kind::Inventory:
        return "inventory";
    default:
        return thing.kind == Kind::History ? "history" : "level";
    }
}

Phrase phraseOf(std::string text) {
    return text.empty() ? Phrase() : Phrase{{std::move(text)}};
}

void refuseProperty(const World& world, Thing thing, std::string_view name,
                    const std::vector<std::string>& known) {
    throw lua::Mistake(fmt::format("{} has no property or method {}{}", inQuotes(nameOf(world, thing)),
                                   inQuotes(name), suggestion(name.substr(0, longestHinted), known)));
}

Datum readListed(const Context& context, Thing thing, std::int32_t object,
                 const std::vector<Readable>& readables, std::string_view name,
                 std::vector<std::string> methods) {
    const Readable* readable = findReadable(readables, name);
    if (readable == nullptr) {
        std::ranges::move(namesIn(readables, false), std::back_inserter(methods));
        refuseProperty(context.world, thing, name, methods);
    }
    return datumOf(readingOf(context.world, object, readable->reading, name, context.cause));
}

void writeListed(Context& context, std::int32_t object, const std::vector<Readable>& readables,
                 std::string_view name, const Datum& value) {
    const Readable* readable = findReadable(readables, name);
    if (readable == nullptr || !readable->isWritable) {
        const std::vector<std::string> names = namesIn(readables, true);
        throw lua::Mistake(fmt::format("{} cannot be set{}{}", inQuotes(name),
                                       names.empty() ? "" : "; those that can are ", joined(names, ", ")));
    }
    if (!std::holds_alternative<bool>(value) && !std::holds_alternative<std::int64_t>(value)) {
        throw lua::Mistake(inQuotes(name) + " can be set only to a whole number, true or false");
    }
    const Use assignment{context, {}, name, {&value, 1}};
    context.perform({.verb = Verb::Set,
                     .target = {.meaning = object},
                     .detail = {std::string(name), 0, static_cast<std::int32_t>(readable->reading)},
                     .values = {phraseOf(assignment.text(0))}});
}

Datum hasTrait(const Use& use, const Piece& piece) {
    const std::optional<Trait> trait = traitNames.find(use.text(0));
    if (!trait) {
        use.refuse(0, "a trait" + suggestion(use.text(0).substr(0, longestHinted), traitNames.list()));
    }
    return piece.has(*trait);
}

} // namespace tumblewick::api
