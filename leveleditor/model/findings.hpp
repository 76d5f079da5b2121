#pragma once

#include "model/links.hpp"
#include "model/proof.hpp"

#include <future>
#include <thread>

namespace tumblewick::editor {

/// All that takes a look at the whole level to find out.
struct Findings {
    std::uint64_t revision = 0;             ///< Of the document.
    std::shared_ptr<const Catalog> catalog; ///< Which the objects here point into.
    std::vector<Problem> problems;
    std::map<int, ObjectNumber> objectsByLine;
    Proof proof;
    std::vector<Use> uses;
    std::vector<Wire> wires;
    std::vector<Object> ambience; ///< Weather and light.
};

/// The level as its saved file would be read, so that lines in messages are that file's. Throws InputError.
Level asSaved(const Contents& level, const Path& file);

/// With the gravest of its problems.
std::string cannotPlayText(const InputError& error);

/// Runs the checks of `tumblewick-tool check`.
Findings examine(const Contents& level, const Path& file, const Proof& earlier = {},
                 const std::stop_token& stop = {});

/// Keeps findings up to date on another thread.
class Examiner {
public:
    /// Call often. It never waits. True if there are new findings.
    bool update(const Document& document, const Path& file);

    /// For when a file that the level names has changed.
    void startAgain() { m_startedRevision = 0; }

    /// They may be a moment behind the document.
    const Findings& findings() const { return m_findings; }

    /// Rises with each new set of findings. Two can be of the same revision of the document.
    std::uint64_t count() const { return m_count; }

private:
    Findings m_findings;
    std::uint64_t m_count = 0;
    std::uint64_t m_startedRevision = 0;
    Path m_startedFile;
    std::future<Findings> m_result;
    std::jthread m_worker;
};

} // namespace tumblewick::editor
