#pragma once

#include "audio/mixer.hpp"
#include "model/test_play.hpp"
#include "play/board_pointer.hpp"
#include "play/captions.hpp"
#include "render/graphics.hpp"
#include "ui/run.hpp"

namespace tumblewick::editor {

/// A test play with its picture, its sound and its keys.
class TestRun : public Run {
public:
    /// Throws InputError if some art is missing.
    TestRun(TestPlay play, Graphics& graphics, Mixer& mixer);
    TestRun(const TestRun&) = delete;
    TestRun& operator=(const TestRun&) = delete;
    ~TestRun() override;

    const TestPlay& play() const { return m_play; }
    const View& view() const { return m_play.session().frame().current; }
    const Captions& captions() const { return m_captions; }
    Scene& scene() override { return m_scene; }

    /// The game's own keys, and the digits for a panel's buttons.
    void handle(const QKeyEvent& key) override;
    void interrupt() override { m_play.session().interrupt(); }
    void point(PointerAct how, const ViewSpot& spot) override;
    void rightClick() override { m_play.session().putCardBack(); }
    void update(float seconds, float aspect) override;

    /// Whether a win has been on show for long enough.
    bool isOver() const;

private:
    TestPlay m_play;
    BoardPointer m_pointer{m_play.session()};
    Mixer& m_mixer;
    Scene m_scene;
    Captions m_captions;
    float m_secondsWon = 0;
};

} // namespace tumblewick::editor
