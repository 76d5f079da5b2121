#pragma once

#include "model/proof.hpp"
#include "play/session.hpp"

namespace tumblewick::editor {

/// A play of the level being edited. It has a copy of its own, so nothing that happens in it reaches the
/// level.
class TestPlay {
public:
    /// With a cell, the first hero starts there. Throws InputError if the level cannot be played, and Refusal
    /// if a hero cannot start in that cell.
    TestPlay(const Contents& level, const Path& file, std::optional<Cell> start = {});

    Session& session() { return m_session; }
    const Session& session() const { return m_session; }
    bool isFromStart() const { return m_isFromStart; }

    /// The level's solutions with this play among them, if it is a win from the start that is worth keeping.
    std::optional<std::vector<xml::Node>> betterSolutions() const;

private:
    std::uint64_t m_seed;
    Session m_session;
    std::vector<xml::Node> m_solutions;
    bool m_isFromStart;
};

} // namespace tumblewick::editor
