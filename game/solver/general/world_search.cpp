#include "solver/general/world_search.hpp"

#include "solver/general/difference.hpp"

namespace tumblewick::general {
namespace {

constexpr std::size_t worldsInBatch = 64;

/// Each holds a few worlds and a compass, which the effort does not count.
int threadsThatFit(const World& world, const Effort& effort) {
    constexpr std::size_t worldsEach = 4;
    const std::size_t bytesForAll = effort.limits().bytes / 16;
    const std::size_t fit = bytesForAll / (worldsEach * world.footprint());
    return static_cast<int>(std::clamp<std::size_t>(fit, 1, effort.threads()));
}

} // namespace

Quest::Quest(const World& from, bool needsBonus, Effort& toSpend)
    : start(from), mustBePerfect(needsBonus), nature(*from.stage), guide(from, nature), bound(from),
      effort(toSpend), crew(threadsThatFit(from, toSpend)) {}

WorldSearch::WorldSearch(Quest& quest, Grain grain, Order order, Filter filter)
    : m_quest(quest), m_grain(grain), m_order(order), m_filter(std::move(filter)),
      m_workers(quest.crew.size()), m_families(worldsInBatch), m_nodes(&quest.effort), m_bytes(&quest.effort),
      m_table(quest.effort), m_open(&quest.effort) {
    if (order != Order::FewestMoves) {
        m_novelty.emplace(quest.effort);
    }
    Child root;
    if (describe(m_workers.front().emplace(newWorker()), root)) {
        add(root, {});
    }
}

WorldSearch::Worker WorldSearch::newWorker() const {
    const World& start = m_quest.start;
    return {KeyMaker(start, m_quest.nature, m_grain), Chooser(m_quest.nature, m_grain),
            Compass(m_quest.effort.limits().bytes / 32 / m_quest.crew.size()), start, start};
}

bool WorldSearch::isOver() const {
    if (m_open.empty()) {
        return true;
    }
    return m_order == Order::FewestMoves ? m_open.front().first >= m_movesToBeat : hasWon();
}

std::vector<WorldSearch::Priority> WorldSearch::takeBatch() {
    // A search that can go straight to its end should, so batches start small, and A* takes only equals. A
    // world in which heroes move at once has thousands of children.
    const bool isNarrow = m_grain == Grain::Together || m_order == Order::NearestFirst;
    const std::size_t size = std::clamp<std::size_t>(m_expanded / 512, 2, isNarrow ? 8 : worldsInBatch);
    std::vector<Priority> batch;
    const auto belongs = [&](const Priority& next) {
        return batch.empty() || m_order != Order::FewestMoves ||
               (next.first == batch[0].first && next.second == batch[0].second);
    };
    for (; !m_open.empty() && batch.size() < size && belongs(m_open.front()); m_open.pop_back()) {
        std::ranges::pop_heap(m_open, std::greater());
        if (!m_nodes[m_open.back().node].isOutdone) {
            batch.push_back(m_open.back());
        }
    }
    return batch;
}

void WorldSearch::enqueue(const Priority& priority) {
    m_open.push_back(priority);
    std::ranges::push_heap(m_open, std::greater());
}

void WorldSearch::putOffOthers(Priority priority) {
    constexpr std::int32_t delay = 6; // As stale as a cell that has been reached seven times.
    if (Turn& turn = m_nodes[priority.node].turn; turn == Turn::Walker) {
        turn = Turn::Others;
        priority.first += delay;
        enqueue(priority);
    }
}

void WorldSearch::step() {
    const std::vector<Priority> batch = takeBatch();
    m_quest.crew.forEach(batch.size(), [&](std::size_t thread, std::size_t item) {
        std::optional<Worker>& worker = m_workers[thread];
        expand(batch[item].node, worker ? *worker : worker.emplace(newWorker()), m_families[item]);
    });
    for (const Priority& priority : batch) {
        putOffOthers(priority);
    }
    for (const Family& family : m_families | std::views::take(batch.size())) {
        for (const Child& child : family.children | std::views::take(family.count)) {
            add(child, family.parent);
        }
    }
    m_expanded += std::ssize(batch);
    m_quest.effort.spend(std::ssize(batch));
}

void WorldSearch::load(NodeNumber number, Worker& worker) const {
    const std::size_t end = number + 1 < m_nodes.size() ? m_nodes[number + 1].firstByte : m_bytes.size();
    worker.bytes.resize(end - m_nodes[number].firstByte);
    std::copy_n(m_bytes.begin() + static_cast<std::ptrdiff_t>(m_nodes[number].firstByte), worker.bytes.size(),
                worker.bytes.begin());
    worker.parent.state = m_quest.start.state;
    applyDifference(worker.bytes, worker.parent.state);
    worker.parent.rebuildIndex();
}

void WorldSearch::expand(NodeNumber number, Worker& worker, Family& family) const {
    load(number, worker);
    if (m_novelty) {
        m_quest.guide.sizeUp(worker.parent, family.parent);
    }
    family.count = 0;
    const std::vector<Choice>& choices = worker.chooser.choicesOf(worker.parent);
    for (std::uint32_t choice = 0; choice < choices.size(); ++choice) {
        const bool isOther = choices[choice].hero && choices[choice].hero != worker.parent.state.controlled;
        if (m_nodes[number].turn == (isOther ? Turn::Walker : Turn::Others)) {
            continue;
        }
        m_quest.effort.check();
        worker.world = worker.parent;
        if (!worker.chooser.play(choices[choice], worker.world)) {
            continue;
        }
        family.children.resize(std::max(family.children.size(), family.count + 1));
        Child& child = family.children[family.count];
        child.node = {.parent = number, .choice = choice};
        family.count += describe(worker, child) ? 1 : 0;
    }
}

/// Fills the child in from the worker's world. False if it is not worth keeping.
bool WorldSearch::describe(Worker& worker, Child& child) const {
    const World& world = worker.world;
    child.node.moves = static_cast<std::int32_t>(world.state.moves - m_quest.start.state.moves);
    child.isWon = world.state.outcome == Outcome::Won;
    const std::int32_t bonusWanted = m_quest.mustBePerfect ? world.index.bonusLeft : 0;
    if (child.isWon) {
        return bonusWanted == 0;
    }
    child.node.clock = world.state.clock;
    child.node.key = worker.keys.keyOf(world);
    if (!isImprovement(child.node, find(child.node.key))) {
        return false;
    }
    const std::optional<std::int32_t> movesLeft = m_quest.bound.fewestMovesLeft(world);
    if (m_novelty || m_filter) {
        m_quest.guide.sizeUp(world, child.outline);
        child.outline.tasksLeft += bonusWanted;
    }
    if (!movesLeft || (m_filter && !m_filter(child.outline))) {
        return false;
    }
    child.movesLeft = *movesLeft;
    child.distance = m_order == Order::NearestFirst ? worker.compass.distanceOf(world) : 0;
    child.coinsLeft = world.index.coinsLeft + bonusWanted;
    child.ticks = static_cast<std::int32_t>(world.state.tick - m_quest.start.state.tick);
    writeDifference(world.state, m_quest.start.state, child.bytes);
    return true;
}

NodeNumber WorldSearch::find(const Key& key) const {
    return m_table.find(key.low, [&](NodeNumber other) { return m_nodes[other].key == key; });
}

/// With more on the clock it may win where the known one cannot.
bool WorldSearch::isImprovement(const Node& node, NodeNumber known) const {
    return known == noNode || node.clock > m_nodes[known].clock ||
           (m_order == Order::FewestMoves && node.moves < m_nodes[known].moves);
}

WorldSearch::Priority WorldSearch::priorityOf(const Child& child, const Outline& parent, NodeNumber number) {
    if (m_order == Order::FewestMoves) {
        return {child.node.moves + child.movesLeft, child.movesLeft, child.ticks, number};
    }
    const std::int32_t staleness = m_novelty->stalenessOf(child.outline, parent);
    if (m_order == Order::NearestFirst) {
        return {staleness / 4, child.coinsLeft, child.distance, number};
    }
    return {staleness, child.outline.tasksLeft, child.node.moves, number};
}

void WorldSearch::add(const Child& child, const Outline& parent) {
    const Node& node = child.node;
    if (child.isWon) {
        if (node.moves < m_movesToBeat) {
            m_win = node;
            m_movesToBeat = node.moves;
        }
        return;
    }
    const NodeNumber known = find(node.key);
    if (!isImprovement(node, known)) {
        return;
    }
    const auto number = static_cast<NodeNumber>(m_nodes.size());
    m_nodes.push_back(node);
    m_nodes.back().firstByte = m_bytes.size();
    m_bytes.insert(m_bytes.end(), child.bytes.begin(), child.bytes.end());
    m_table.put(node.key.low, number, [&](NodeNumber other) { return other == known; });
    const bool onlyWalks = m_novelty && m_grain == Grain::Steps && m_quest.nature.heroCount > 1 &&
                           child.outline.situation == parent.situation;
    m_nodes.back().turn = onlyWalks ? Turn::Walker : Turn::All;
    enqueue(priorityOf(child, parent, number));
    if (known != noNode && node.clock >= m_nodes[known].clock &&
        (m_novelty || node.moves <= m_nodes[known].moves)) {
        m_nodes[known].isOutdone = true;
    }
}

Route WorldSearch::route() {
    std::vector<std::uint32_t> choices;
    for (Node node = *m_win; node.parent != noNode; node = m_nodes[node.parent]) {
        choices.push_back(node.choice);
    }
    Route route;
    World world = m_quest.start;
    Chooser chooser(m_quest.nature, m_grain);
    for (const std::uint32_t choice : std::views::reverse(choices)) {
        chooser.play(chooser.choicesOf(world).at(choice), world, &route);
    }
    route.lastTick = world.state.tick;
    return route;
}

} // namespace tumblewick::general
