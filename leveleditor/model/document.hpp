#pragma once

#include "model/contents.hpp"

#include <stdexcept>

namespace tumblewick::editor {

/// An edit that cannot be made. Its text is for the builder.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A level and its undo history.
///
/// Changes are pending until commit() makes one undo step of them or cancel() takes them back. A tool's
/// preview is its real edit, left pending, so the two cannot disagree.
class Document {
public:
    explicit Document(Contents contents);

    /// With the pending changes.
    const Contents& contents() const { return m_contents; }

    /// A copy without them, for saving and checking.
    Contents committed() const;
    std::uint64_t committedFingerprint() const { return m_fingerprint; }

    KeyNumber keyFor(const Item& tile) { return m_contents.keyFor(tile); }
    void setTile(Cell cell, KeyNumber key);

    /// Throws Refusal past the limit on objects.
    ObjectNumber addObject(Item object);
    void replaceObject(ObjectNumber number, Item object);
    void removeObject(ObjectNumber number);
    void setSetting(const Property& property, const std::string& text);
    void setMap(Grid<KeyNumber> cells);

    const std::vector<Change>& pending() const { return m_pending; }

    /// Changes that add up to nothing make no step.
    void commit(std::string name);
    void cancel();

    /// The names of the steps; empty if there is none.
    std::string nextUndo() const { return m_done.empty() ? "" : m_done.back().name; }
    std::string nextRedo() const { return m_undone.empty() ? "" : m_undone.back().name; }
    bool undo();
    bool redo();

    /// Solutions are outside the history: undoing an edit should not throw away a proof.
    void setSolutions(std::vector<xml::Node> solutions);

    /// Takes its pieces and files from there, from now on. The history stays.
    void rehome(const Homes& homes);

    /// Rises whenever committed() may have changed. No two documents share one.
    std::uint64_t revision() const { return m_revision; }

    /// Likewise for contents().
    std::uint64_t liveRevision() const { return m_liveRevision; }

private:
    struct Step {
        std::string name;
        std::vector<Change> changes;
    };

    void apply(Change change);
    bool travel(std::vector<Step>& from, std::vector<Step>& to);
    void settle();

    Contents m_contents;
    std::vector<Change> m_pending;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    KeyNumber m_settledKeys = 0;
    std::uint64_t m_fingerprint = 0;
    std::uint64_t m_revision = 0;
    std::uint64_t m_liveRevision = 0;
};

} // namespace tumblewick::editor
