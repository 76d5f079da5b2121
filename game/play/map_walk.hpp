#pragma once

#include "level/pack.hpp"
#include "play/session.hpp"

namespace tumblewick {

/// A hero on a world's map, who walks to whichever level has the focus. Its travelpoints lead nowhere.
class MapWalk {
public:
    /// Starts at this level of the pack. Throws InputError.
    MapWalk(const Pack& pack, std::size_t level);

    /// By the levels' numbers in the pack.
    const std::map<std::size_t, Cell>& stops() const { return m_stops; }

    /// The way that the hero takes between two levels; empty if there is none.
    std::vector<Cell> roadBetween(std::size_t from, std::size_t to) const;

    void headFor(std::size_t level);

    /// A hero who has no way there, or has come to harm, is put there at once.
    void update(double seconds);

    const Frame& frame() const { return m_session.frame(); }
    Cell heroCell() const;

private:
    std::shared_ptr<const Stage> stageOfMap(const Pack& pack, int world);
    Session sessionAt(std::size_t level) const;

    std::map<std::size_t, Cell> m_stops;
    std::shared_ptr<const Stage> m_stage;
    Session m_session;
    std::size_t m_goal;
    bool m_hasSetOff = true;
};

} // namespace tumblewick
