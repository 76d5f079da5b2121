#include "level/interfaces.hpp"

#include <map>

namespace tumblewick {
namespace {

constexpr bool writable = true;

struct Interface {
    std::vector<Verb> verbs;
    std::vector<Readable> readables;
};

std::vector<Readable> ofBoard(std::initializer_list<std::string_view> names) {
    std::vector<Readable> readables{
        {"in_use", Reading::Waiting}, {"won", Reading::On}, {"is_over", Reading::Locked}};
    for (const std::string_view name : names) {
        readables.push_back({name, Reading::OfBoard});
    }
    return readables;
}

bool fitsPattern(std::string_view name, std::string_view pattern) {
    const std::vector<std::string_view> words = split(name, '_');
    return std::ranges::equal(words, split(pattern, '_'), [](std::string_view word, std::string_view wanted) {
        const bool isNumber = !word.empty() && std::ranges::all_of(word, isDigit);
        return wanted.size() == 1 && isOneOf(wanted.front(), "NXY") ? isNumber : word == wanted;
    });
}

const Interface& interfaceOf(Behaviour behaviour) {
    using enum Verb;
    using enum Reading;
    constexpr Readable activated{"activated", Fired};
    constexpr Readable playerOn{"player_on", HeroOn};
    static const Interface logicGate{{Activate, Deactivate},
                                     {{"satisfied", On}, {"completed", On}, activated}};
    static const std::map<Behaviour, Interface> interfaces{
        {Behaviour::Hero, {{}, {{"dir", Facing}, {"controlled", Controlled}}}},
        {Behaviour::Monster, {{}, {{"dir", Facing}}}},
        {Behaviour::Goal, {{}, {{"covered", Covered}}}},
        {Behaviour::PushButton,
         {{Activate, Deactivate, Reset}, {{"activated", Fired, writable}, {"pressed", On}}}},
        {Behaviour::Lever, {{Toggle, Activate, Deactivate, Reset}, {{"state", On, writable}, activated}}},
        {Behaviour::Plate, {{Activate, Deactivate}, {playerOn, {"pressed", On}, activated}}},
        {Behaviour::KeyTrigger, {{Activate, Deactivate, Reset}, {activated}}},
        {Behaviour::Counter,
         {{Increment, Decrement, Add, Reset, Activate, Deactivate},
          {{"current", Count, writable}, activated}}},
        {Behaviour::Timer,
         {{StartTimer, StopTimer, Reset, Activate, Deactivate}, {{"running", On}, activated}}},
        {Behaviour::AndGate, logicGate},
        {Behaviour::OrGate, logicGate},
        {Behaviour::Sequence,
         {{SequenceInput, Reset, Activate, Deactivate}, {{"current_step", Count}, activated}}},
        {Behaviour::EventSequence, {{SetBit, Reset, Activate}, {{"mask", Count}, activated}}},
        {Behaviour::Item, {{Collect, Reset}, {{"collected", On, writable}}}},
        {Behaviour::Detector, {{}, {playerOn, {"occupied", On}, activated}}},
        {Behaviour::Listener, {{}, {activated}}},
        {Behaviour::Door,
         {{Unlock, Lock, Toggle},
          {{"locked", Locked, writable},
           {"unlocked", Unlocked, writable},
           {"open", Open},
           {"is_moving", Moving}}}},
        {Behaviour::Lift,
         {{Activate, Deactivate, Toggle},
          {{"current_z", Count},
           {"current_y", Count},
           {"direction", Heading},
           {"waiting", Waiting, writable},
           {"running", On},
           playerOn,
           {"player_on_lift", HeroOn}}}},
        {Behaviour::Platform, {{Show, Hide, Toggle}, {{"visible", On}, {"platform_visible", On}, playerOn}}},
        {Behaviour::Travelpoint, {{Enable, Disable, Activate}, {}}},
        {Behaviour::SoundSource,
         {{Toggle, Pause, Resume, Play, Restart}, {{"playing", On}, {"paused", Off}}}},
        {Behaviour::Display,
         {{Add, Increment, Decrement, Reset, Show, Hide, Toggle},
          {{"value", Count, writable}, {"current", Count, writable}, {"text", Text}, {"visible", On}}}},
        {Behaviour::Panel, {{Show, Hide, Toggle}, {{"visible", On}, {"text", Text}}}},
        {Behaviour::MatchBoard,
         {{Shuffle, Deal, Swap, Hint, Reset},
          ofBoard({"score", "swaps", "moves_left", "cleared", "cleared_N", "to_collect_N", "goals_met",
                   "chain", "is_busy", "is_stuck", "cursor", "picked", "hint", "gem_X_Y"})}},
        {Behaviour::FallingBoard,
         {{Drop, Rotate, Move, Reset},
          ofBoard({"score", "lines", "level", "game_over", "is_clearing", "piece", "piece_at", "rotation",
                   "piece_cells", "landing_cells", "next_pieces", "block_X_Y"})}},
        {Behaviour::CardTable, {{EndTurn, Reset}, ofBoard({"turn", "turns", "winner", "is_busy"})}},
        {Behaviour::CardDeck,
         {{Draw, Shuffle, Restart},
          {{"count", OfBoard}, {"cards", OfBoard}, {"top", OfBoard}, {"shuffles", OfBoard}}}},
        {Behaviour::Hand,
         {{Draw, Discard, GainMana, EndTurn},
          {{"count", OfBoard},
           {"cards", OfBoard},
           {"mana", OfBoard, writable},
           {"max_mana", OfBoard, writable},
           {"health", OfBoard},
           {"max_health", OfBoard},
           {"armor", OfBoard},
           {"side", OfBoard},
           {"said", OfBoard}}}},
        {Behaviour::PlayZone, {{Discard}, {{"count", OfBoard}, {"cards", OfBoard}, {"played", OfBoard}}}},
    };
    static const Interface none;
    const auto found = interfaces.find(behaviour);
    return found == interfaces.end() ? none : found->second;
}

} // namespace

std::vector<std::string> namesIn(const std::vector<Readable>& readables, bool onlyWritable) {
    std::vector<std::string> names;
    for (const Readable& readable : readables) {
        if (readable.isWritable || !onlyWritable) {
            names.emplace_back(readable.name);
        }
    }
    return names;
}

const Readable* findReadable(const std::vector<Readable>& readables, std::string_view name) {
    const auto found = std::ranges::find_if(readables, [&](const Readable& readable) {
        return readable.isPattern() ? fitsPattern(name, readable.name) : readable.name == name;
    });
    return found == readables.end() ? nullptr : &*found;
}

std::vector<Readable> readablesOf(const PieceType& type) {
    using enum Reading;
    std::vector<Readable> readables{{"x", X}, {"y", Y}, {"z", Z}};
    if (type.has(Trait::Area)) {
        readables.insert(readables.end(), {{"minx", MinX}, {"maxx", MaxX}, {"miny", MinY}, {"maxy", MaxY}});
    }
    const std::vector<Readable>& own = interfaceOf(type.behaviour).readables;
    readables.insert(readables.end(), own.begin(), own.end());
    if (type.has(Trait::Cargo)) {
        readables.push_back({"on_goal", OnGoal});
    }
    for (const Property& property : type.properties) {
        const bool isHidden = std::ranges::find(readables, property.name, &Readable::name) != readables.end();
        if (isHidden || property.isCommon || property.type == ValueType::ActionList) {
            continue;
        }
        readables.push_back({property.name});
        if (!property.alias.empty()) {
            readables.push_back({property.alias});
        }
    }
    readables.insert(
        readables.end(),
        {{"enabled", Enabled, writable}, {"disabled", Disabled, writable}, {"present", Present}});
    return readables;
}

std::vector<Readable> readablesOf(BuiltIn element) {
    using enum Reading;
    switch (element) {
    case BuiltIn::Level:
        return {{"moves", Moves},
                {"pushes", Pushes},
                {"ticks", Ticks},
                {"score", Score, writable},
                {"time_left", TimeLeft, writable},
                {"coins_left", CoinsLeft},
                {"goals", Goals},
                {"goals_covered", GoalsCovered}};
    case BuiltIn::Event:
        return {{"value", EventValue}, {"who", EventWho},     {"dir", EventDirection},
                {"card", EventCard},   {"cells", EventCells}, {"count", EventCount}};
    case BuiltIn::Items:
        break;
    }
    return {};
}

std::vector<Verb> verbsOf(const PieceType& type) {
    std::vector<Verb> verbs = interfaceOf(type.behaviour).verbs;
    for (const Verb verb : {Verb::Enable, Verb::Disable, Verb::Spawn, Verb::Remove}) {
        if (std::ranges::find(verbs, verb) == verbs.end()) {
            verbs.push_back(verb);
        }
    }
    return verbs;
}

std::vector<const Property*> eventsOf(const std::vector<Property>& properties) {
    std::vector<const Property*> events;
    for (const Property& property : properties) {
        if (property.type == ValueType::ActionList) {
            events.push_back(&property);
        }
    }
    return events;
}

bool canBeInput(Behaviour behaviour) {
    const bool isTrigger = isWiring(behaviour) && behaviour <= Behaviour::Listener;
    return isTrigger || behaviour == Behaviour::Goal || behaviour == Behaviour::Door ||
           behaviour == Behaviour::Platform || isBoard(behaviour);
}

} // namespace tumblewick
