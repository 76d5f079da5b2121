#include "net/told.hpp"

#include "level/board_settings.hpp"
#include "level/card_table.hpp"

namespace tumblewick::net {
namespace {

constexpr std::size_t longestTold = 10'000;

bool isNoneOrIn(std::int32_t number, const auto& list) {
    return number == none || (number >= 0 && number < std::ssize(list));
}

bool isAmongKinds(EventKind kind, std::initializer_list<EventKind> kinds) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

bool suitsItsPiece(const Event& event, const Stage& stage) {
    using enum EventKind;
    if (event.piece == nullptr) {
        return isAmongKinds(event.kind, {Fizzle, Win, Lose, ClockWarning, Say, Sound, Trouble});
    }
    if (event.piece->type->layer == Layer::Tile) {
        return !isAmongKinds(event.kind, {Bump, Refuse, Appear, Sound});
    }
    return event.kind != Sound || stage.elementOf(*event.piece) != none;
}

bool suitsItsBoard(const Event& event, const Stage& stage) {
    if (event.piece != nullptr && event.piece->isAboutCards()) {
        const cards::TableRules& rules = stage.cardTable(stage.roleOf(*event.piece).board).rules;
        const cards::Note& note = event.note;
        return isNoneOrIn(note.card, rules.cards) && isNoneOrIn(note.hand, rules.hands) &&
               isNoneOrIn(note.target.card, rules.cards) && isNoneOrIn(note.target.hero, rules.hands) &&
               event.cells.empty();
    }
    if (event.cells.empty()) {
        return true;
    }
    return event.piece != nullptr && hasCells(event.piece->behaviour()) &&
           event.text.size() == event.cells.size() &&
           event.text.find_first_not_of(paintsOf(event.piece->behaviour())) == std::string::npos;
}

} // namespace

Told toldOf(const Event& event, const Stage& stage) {
    Told told{.kind = event.kind,
              .cell = event.cell,
              .direction = event.direction,
              .amount = event.amount,
              .note = event.note,
              .text = event.text.substr(0, longestTold)};
    if (event.piece != nullptr && event.piece->type->layer == Layer::Tile) {
        told.tile = static_cast<std::int32_t>(event.piece - stage.level.tiles.data());
    } else if (event.piece != nullptr) {
        told.object = stage.objectIndexOf(*event.piece);
    }
    if (event.script != nullptr) {
        told.text = placedText(problemOf(event, stage.level));
    }
    for (const Cell cell : event.cells) {
        told.cells.push_back({static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y)});
    }
    return told;
}

Event eventOf(const Told& told, const Stage& stage) {
    constexpr const char* what = "an event that cannot be";
    const Blueprint& level = stage.level;
    require(told.kind <= EventKind::Trouble && told.direction <= Direction::West &&
                isNoneOrIn(told.object, level.objects) && isNoneOrIn(told.tile, level.tiles) &&
                level.cells.box().grown(limits::levelSide).contains(told.cell),
            what);
    Event event{.kind = told.kind,
                .cell = told.cell,
                .direction = told.direction,
                .text = shownText(told.text, longestTold),
                .amount = told.amount,
                .note = told.note};
    if (told.object != none || told.tile != none) {
        event.piece = told.object != none ? &level.objects[told.object] : &level.tiles[told.tile];
    }
    for (const BoardCell cell : told.cells) {
        event.cells.push_back({cell.x, cell.y});
    }
    require(suitsItsPiece(event, stage) && suitsItsBoard(event, stage), what);
    return event;
}

} // namespace tumblewick::net
