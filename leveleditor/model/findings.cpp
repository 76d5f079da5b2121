#include "model/findings.hpp"

#include "level/checks.hpp"

#include <fmt/format.h>

namespace tumblewick::editor {
namespace {

/// Its own, and those of the parts and cards inside it.
void addLinesOf(const xml::Node& element, ObjectNumber object, Findings& findings) {
    findings.objectsByLine.emplace(element.line, object);
    for (const xml::Node& child : element.children) {
        if (child.isElement()) {
            addLinesOf(child, object, findings);
        }
    }
}

/// An object that could not be read has no cell in its problem, but the editor knows where it is.
void locate(Findings& findings, const Contents& level, const xml::Node& saved, const Path& file) {
    auto object = level.objects().begin();
    for (const xml::Node& section : saved.children) {
        for (const xml::Node& child : section.children) {
            if (section.isElement("objects") && child.isElement("object")) {
                addLinesOf(child, (object++)->first, findings);
            }
        }
    }
    for (Problem& problem : findings.problems) {
        if (problem.file != file.string()) {
            // What is said of a spreadsheet starts with its row.
            const std::string line =
                problem.text.starts_with("row ") ? "" : fmt::format("line {}: ", problem.line);
            problem.text = "in " + Path(problem.file).filename().string() + ", " + line + problem.text;
            problem.line = 0;
        } else if (const auto found = findings.objectsByLine.find(problem.line);
                   found != findings.objectsByLine.end() && !problem.cell) {
            problem.cell = level.object(found->second).cell();
        }
    }
}

} // namespace

Level asSaved(const Contents& level, const Path& file) {
    Level saved = parseLevel(level.text(), file);
    saved.homes = level.homes(); // Which so learn of every file that it uses.
    return saved;
}

std::string cannotPlayText(const InputError& error) {
    return "Cannot play: " + std::ranges::max(error.problems(), {}, &Problem::severity).text;
}

Findings examine(const Contents& level, const Path& file, const Proof& earlier, const std::stop_token& stop) {
    Findings findings{.catalog = level.catalog(),
                      .proof = {.text = "Cannot be played yet", .knownBumps = earlier.knownBumps},
                      .uses = usesIn(level)};
    findings.wires = wiresOf(level, findings.uses);
    for (const auto& [number, object] : level.objects()) {
        if (object->is(Behaviour::Weather) || object->is(Behaviour::Light)) {
            findings.ambience.push_back(object);
        }
    }
    Level saved;
    try {
        saved = asSaved(level, file);
        Problems problems(file.string());
        const auto stage = std::make_shared<const Stage>(playableBlueprint(saved, level.catalog(), problems));
        findings.proof = proofOf(stage, earlier, problems, stop);
        findings.problems = problems.list();
    } catch (const InputError& error) {
        findings.problems = error.problems();
    }
    locate(findings, level, saved.document.root, file);
    return findings;
}

bool Examiner::update(const Document& document, const Path& file) {
    const bool isCurrent = m_startedRevision == document.revision() && m_startedFile == file;
    bool hasNews = false;
    if (m_result.valid()) {
        if (m_result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            if (!isCurrent) {
                m_worker.request_stop();
            }
            return false;
        }
        Findings findings = m_result.get();
        hasNews = !m_worker.get_stop_token().stop_requested();
        if (hasNews) {
            m_findings = std::move(findings);
            ++m_count;
        }
    }
    if (!isCurrent) {
        m_startedRevision = document.revision();
        m_startedFile = file;
        std::packaged_task<Findings(const std::stop_token&)> task(
            [level = document.committed(), file, earlier = m_findings.proof,
             revision = m_startedRevision](const std::stop_token& stop) {
                Findings findings = examine(level, file, earlier, stop);
                findings.revision = revision;
                return findings;
            });
        m_result = task.get_future();
        m_worker = std::jthread(std::move(task));
    }
    return hasNews;
}

} // namespace tumblewick::editor
