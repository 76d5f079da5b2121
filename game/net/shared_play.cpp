#include "net/shared_play.hpp"

#include "level/card_table.hpp"
#include "net/address.hpp"
#include "rules/card_tables.hpp"

namespace tumblewick::net {
namespace {

/// None for an onlooker.
std::int32_t sideOfTeam(const CardTable& table, const std::string& team) {
    const std::vector<cards::SideRules>& sides = table.rules.sides;
    if (std::ranges::count(sides, false, &cards::SideRules::isComputer) == 1) {
        return static_cast<std::int32_t>(std::ranges::find(sides, false, &cards::SideRules::isComputer) -
                                         sides.begin());
    }
    const std::int32_t side = table.sideNamed(team);
    return side == none || sides[side].isComputer ? none : side;
}

} // namespace

SharedPlay::SharedPlay(std::shared_ptr<const Stage> stage, Arrival arrival)
    : m_stage(std::move(stage)), m_arrival(std::move(arrival)) {
    start();
    m_report = {};
}

void SharedPlay::start() {
    m_report = {};
    m_world = startWorld(m_stage, secretSeed(), m_report, m_arrival);
    m_openingEvents = m_report.events;
    m_startedAt = m_beat;
    m_isWaiting = true;
    m_tables.assign(m_stage->cardTables.size(), {none, m_beat, m_beat});
    noteChanges();
}

void SharedPlay::noteChanges() {
    for (std::size_t number = 0; number < m_tables.size(); ++number) {
        const std::int32_t side = m_world.state.cardTables[number].side;
        if (std::exchange(m_tables[number].side, side) != side) {
            m_tables[number].turnBegan = m_tables[number].ordered = m_beat;
        }
    }
    const bool hasSameTiles = &*m_tilesListed == &*m_world.state.tiles;
    m_public = publicGlimpseOf(m_world, hasSameTiles ? std::move(m_public.tiles) : changedTilesOf(m_world));
    m_tilesListed = m_world.state.tiles;
}

void SharedPlay::join(int player, std::int32_t hero, const std::string& team) {
    Player& joined = m_players[player];
    for (std::int32_t table = 0; table < std::ssize(m_tables); ++table) {
        joined.sides.push_back(sideOfTeam(m_stage->cardTable(table), team));
    }
    giveFreeHero(joined, hero);
    for (const Hero other : allHeroes) { // One that has left is back after a restart.
        if (joined.standing.hero == none && isFree(other)) {
            joined.standing.hero = static_cast<std::int32_t>(other);
        }
    }
}

bool SharedPlay::isFree(Hero hero) const {
    return m_stage->moverOf(hero) != none && std::ranges::none_of(m_players, [&](const auto& entry) {
               return entry.second.standing.hero == static_cast<std::int32_t>(hero);
           });
}

/// The first that is free and in play, from the wanted one on; with none, from the one after its own.
void SharedPlay::giveFreeHero(Player& player, std::int32_t wanted) {
    const std::int32_t first = wanted == none ? player.standing.hero + 1 : wanted;
    for (std::size_t step = 0; step < allHeroes.size(); ++step) {
        const Hero hero = allHeroes.at((first + step) % allHeroes.size());
        if (isFree(hero) && m_world.moverOf(hero) != none &&
            m_world.isEnabled(m_stage->movers[m_world.moverOf(hero)].element)) {
            player.standing.hero = static_cast<std::int32_t>(hero);
            return;
        }
    }
}

bool SharedPlay::isOutOfTurn(const Player& player, const Wish& wish) const {
    if (!isAtCards(wish)) {
        return false;
    }
    // One that set out before its player could know is only late.
    const std::int32_t table = m_stage->boardNumberOf(wish.element);
    return wish.seen >= m_tables[table].turnBegan &&
           !isTurnOfSide(m_world.state.cardTables[table], player.sides[table]);
}

void SharedPlay::take(int player, const Wishes& wishes) {
    Player& sender = m_players.at(player);
    const std::int64_t received = sender.standing.taken + std::ssize(sender.wishes);
    require(wishes.first >= 0 && wishes.first <= received, "input with a gap in it");
    for (const Wish& wish : wishes.wishes | std::views::drop(received - wishes.first)) {
        require(isWellFormed(wish, *m_stage) && wish.seen <= m_beat, "malformed input");
        require(!isOutOfTurn(sender, wish), "a play out of turn");
        require(sender.wishes.size() < mostWishes, "too much input");
        sender.wishes.push_back(wish);
    }
}

void SharedPlay::restart(std::int64_t seen) {
    m_mustRestart =
        m_mustRestart || (seen >= m_startedAt && (m_world.state.tick > 0 || !m_world.isPlaying()));
}

void SharedPlay::letTableRun() {
    m_isWaiting = m_isWaiting && tableInUse(m_world) == none;
}

Fate SharedPlay::fateOfWish(const Player& player, const Input& input) const {
    const Wish& wish = player.wishes.front();
    const bool hasHands = player.standing.hero != none || m_stage->leadingBoard != none;
    if (wish.seen < m_startedAt || !hasHands || wish.command == Command::Switch ||
        player.beatsWaited >= patience) {
        return Fate::Drop;
    }
    // An order names cards by their places, which anyone's last order may have changed.
    if (isAtCards(wish) && wish.seen < m_tables[m_stage->boardNumberOf(wish.element)].ordered) {
        return Fate::Drop;
    }
    return fateOf(input, m_world);
}

std::optional<Input> SharedPlay::nextInputOf(Player& player) {
    if (player.wishes.empty()) {
        return std::nullopt;
    }
    const Wish wish = player.wishes.front();
    const std::int32_t hero = player.standing.hero;
    const Input input = inputOf(wish, hero == none ? m_world.state.controlled : allHeroes.at(hero));
    const Fate fate = fateOfWish(player, input);
    if (fate == Fate::Wait) {
        ++player.beatsWaited;
        m_isWaiting = false;
        return std::nullopt;
    }
    player.wishes.pop_front();
    player.beatsWaited = 0;
    ++player.standing.taken;
    player.standing.takenAt = m_beat;
    if (wish.command == Command::Switch) {
        giveFreeHero(player, wish.button);
    } else if (fate == Fate::Take && isAtCards(wish)) {
        m_tables[m_stage->boardNumberOf(wish.element)].ordered = m_beat;
    }
    return fate == Fate::Take ? std::optional(input) : std::nullopt;
}

void SharedPlay::runBeat() {
    ++m_beat;
    if (std::exchange(m_mustRestart, false)) {
        ++m_restarts;
        start();
        return;
    }
    std::vector<Input> inputs;
    for (auto& [number, player] : m_players) {
        const std::int32_t hero = player.standing.hero;
        if (m_world.isPlaying() && player.wishes.empty() &&
            (hero == none || m_world.moverOf(allHeroes.at(hero)) == none)) {
            giveFreeHero(player, none);
        }
        if (const std::optional<Input> input = nextInputOf(player)) {
            inputs.push_back(*input);
        }
    }
    m_isWaiting = m_isWaiting && inputs.empty();
    m_report.events.clear();
    if (inputs.empty() && !runsByItself(m_world, m_isWaiting)) {
        return;
    }
    advance(m_world, inputs, m_report);
    if (m_report.jump != Jump::None) { // There is no undo, so a script's is a restart too.
        ++m_restarts;
        start();
    } else {
        noteChanges();
    }
}

Glimpse SharedPlay::glimpseFor(int player) const {
    const Player& viewer = m_players.at(player);
    Glimpse glimpse = m_public;
    glimpse.standing = viewer.standing;
    glimpse.standing.isWaiting = m_isWaiting;
    glimpse.standing.restarts = m_restarts;
    // A player whose hero has left follows one who has not.
    const std::int32_t hero = viewer.standing.hero;
    if (hero != none && (m_world.moverOf(allHeroes.at(hero)) != none || !m_world.isPlaying())) {
        glimpse.state.controlled = allHeroes.at(hero);
    }
    addOwnPart(glimpse, m_world, viewer.sides);
    return glimpse;
}

std::vector<Told> SharedPlay::greetingFor(int player) const {
    return m_world.state.tick == 0 ? tell(m_openingEvents, player) : std::vector<Told>();
}

std::vector<Told> SharedPlay::tell(const std::vector<Event>& events, int player) const {
    constexpr std::size_t mostEvents = 200;
    const std::int32_t hero = heroOf(player);
    const std::int32_t mover = hero == none ? none : m_stage->moverOf(allHeroes.at(hero));
    std::vector<Told> told;
    for (const Event& event : events) {
        const bool isForPlayer =
            event.kind != EventKind::Print && (event.onlyFor == none || event.onlyFor == mover);
        if (!isForPlayer || told.size() == mostEvents) {
            continue;
        }
        told.push_back(toldOf(event, *m_stage));
        if (event.kind == EventKind::Win && glimpseFor(player).state.outcome == Outcome::Lost) {
            told.back().kind = EventKind::Lose; // The win is the other side's.
        }
    }
    return told;
}

} // namespace tumblewick::net
