#include "model/document.hpp"

#include "base/limits.hpp"

#include <fmt/core.h>

namespace tumblewick::editor {
namespace {

std::uint64_t nextRevision() {
    static std::uint64_t count = 0;
    return ++count;
}

/// Leaves the changes holding what they replaced, and in the order that will put that back.
void takeBack(std::vector<Change>& changes, Contents& contents) {
    std::ranges::reverse(changes);
    for (Change& change : changes) {
        contents.apply(change);
    }
}

void reread(std::vector<Change>& changes, const Catalog& catalog) {
    for (Change& change : changes) {
        if (auto* swap = std::get_if<ObjectChange>(&change); swap != nullptr && swap->object) {
            swap->object = std::make_shared<const Item>(swap->object->under(catalog));
        }
    }
}

} // namespace

Document::Document(Contents contents) : m_contents(std::move(contents)) {
    settle();
}

Contents Document::committed() const {
    Contents copy = m_contents;
    std::vector<Change> pending = m_pending;
    takeBack(pending, copy);
    return copy;
}

void Document::apply(Change change) {
    m_contents.apply(change);
    m_pending.push_back(std::move(change));
    m_liveRevision = nextRevision();
}

void Document::setTile(Cell cell, KeyNumber key) {
    if (!m_contents.keys().areAlike(m_contents.keyAt(cell), key)) {
        apply(TileChange{cell, key});
    }
}

ObjectNumber Document::addObject(Item object) {
    const std::map<ObjectNumber, Object>& objects = m_contents.objects();
    if (objects.size() >= limits::levelObjects) {
        throw Refusal(fmt::format("A level holds at most {} objects.", withThousands(limits::levelObjects)));
    }
    const ObjectNumber number = objects.empty() ? 0 : objects.rbegin()->first + 1;
    replaceObject(number, std::move(object));
    return number;
}

void Document::replaceObject(ObjectNumber number, Item object) {
    apply(ObjectChange{number, std::make_shared<const Item>(std::move(object))});
}

void Document::removeObject(ObjectNumber number) {
    apply(ObjectChange{number, nullptr});
}

void Document::setSetting(const Property& property, const std::string& text) {
    apply(SettingChange{property.name, unlessDefault(property, text)});
}

void Document::setMap(Grid<KeyNumber> cells) {
    apply(MapChange{std::move(cells)});
}

void Document::commit(std::string name) {
    if (m_contents.fingerprint() == m_fingerprint) {
        cancel();
        return;
    }
    m_done.push_back({std::move(name), std::move(m_pending)});
    m_pending.clear();
    m_undone.clear();
    settle();
}

void Document::cancel() {
    if (!m_pending.empty()) {
        takeBack(m_pending, m_contents);
        m_pending.clear();
        m_liveRevision = nextRevision();
    }
    m_contents.truncateKeys(m_settledKeys);
}

bool Document::undo() {
    return travel(m_done, m_undone);
}

bool Document::redo() {
    return travel(m_undone, m_done);
}

bool Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
    cancel();
    if (from.empty()) {
        return false;
    }
    takeBack(from.back().changes, m_contents);
    to.push_back(std::move(from.back()));
    from.pop_back();
    settle();
    return true;
}

void Document::setSolutions(std::vector<xml::Node> solutions) {
    cancel();
    m_contents.setSolutions(std::move(solutions));
    settle();
}

void Document::rehome(const Homes& homes) {
    cancel();
    const std::shared_ptr<const Catalog> earlier = m_contents.catalog();
    m_contents.rehome(homes);
    if (const Catalog& catalog = *m_contents.catalog(); &catalog != earlier.get()) {
        for (std::vector<Step>* steps : {&m_done, &m_undone}) {
            for (Step& step : *steps) {
                reread(step.changes, catalog);
            }
        }
    }
    settle();
}

void Document::settle() {
    m_settledKeys = m_contents.keys().size();
    m_fingerprint = m_contents.fingerprint();
    m_revision = nextRevision();
    m_liveRevision = m_revision;
}

} // namespace tumblewick::editor
