#include "ui/test_run.hpp"

#include "play/cues.hpp"
#include "play/soundtrack.hpp"

#include <QKeyEvent>

namespace tumblewick::editor {
namespace {

std::optional<Control> controlOf(const QKeyEvent& key) {
    // W A S D go by position, as X11 numbers them, and the rest by letter.
    static const std::map<quint32, Control> positions{
        {25, Control::Up}, {38, Control::Left}, {39, Control::Down}, {40, Control::Right}};
    static const std::map<int, Control> keys{
        {Qt::Key_Up, Control::Up},      {Qt::Key_Right, Control::Right},    {Qt::Key_Down, Control::Down},
        {Qt::Key_Left, Control::Left},  {Qt::Key_Return, Control::Use},     {Qt::Key_Enter, Control::Use},
        {Qt::Key_E, Control::Use},      {Qt::Key_Backspace, Control::Back}, {Qt::Key_Tab, Control::Switch},
        {Qt::Key_Space, Control::Wait}, {Qt::Key_Z, Control::Undo},         {Qt::Key_U, Control::Undo},
        {Qt::Key_Y, Control::Redo},     {Qt::Key_R, Control::Restart},      {Qt::Key_Q, Control::Rewind},
        {Qt::Key_X, Control::Rewind},
    };
    if (const auto found = positions.find(key.nativeScanCode()); found != positions.end()) {
        return found->second;
    }
    const auto found = keys.find(key.key());
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

TestRun::TestRun(TestPlay play, Graphics& graphics, Mixer& mixer)
    : m_play(std::move(play)), m_mixer(mixer), m_scene(graphics, view()) {
    mixer.playMusic(musicOf(view().stage->level));
}

TestRun::~TestRun() {
    m_mixer.playMusic(std::nullopt);
}

void TestRun::handle(const QKeyEvent& key) {
    std::optional<Control> control = controlOf(key);
    if (view().panel && key.type() == QEvent::KeyPress && key.key() >= Qt::Key_1 && key.key() <= Qt::Key_9) {
        m_play.session().pressButton(key.key() - Qt::Key_1);
    } else if (view().panel && control == Control::Use && view().panel->piece->entries.empty()) {
        control = Control::Back;
    }
    if (!control || key.isAutoRepeat() || view().outcome == Outcome::Won) {
        return;
    }
    if (key.type() == QEvent::KeyPress) {
        m_play.session().press(*control);
    } else {
        m_play.session().release(*control);
    }
}

void TestRun::point(PointerAct how, const ViewSpot& spot) {
    const Piece* board = m_pointer.board();
    if (tableInUse(view()) != none) {
        m_play.session().pointAtTable(
            how, m_scene.feltSpotUnder(spot, view().stage->level.objects[view().boardInUse]));
    } else if (board == nullptr || how == PointerAct::Release) {
        m_pointer.release();
    } else if (how == PointerAct::Press) {
        m_pointer.press(m_scene.boardCellUnder(spot, *board));
    } else {
        m_pointer.moveTo(m_scene.boardCellUnder(spot, *board));
    }
}

void TestRun::update(float seconds, float aspect) {
    Session& session = m_play.session();
    session.letTableRun();
    session.update(seconds);
    m_scene.update(session.frame(), seconds, aspect);
    playSounds(m_mixer, session.frame(), m_scene.focus(), m_scene.debrisLandings());
    m_captions.update(session.frame(), seconds);
    m_secondsWon = view().outcome == Outcome::Won ? m_secondsWon + seconds : 0;
}

bool TestRun::isOver() const {
    constexpr float secondsToCheer = 1.4F;
    return m_secondsWon > secondsToCheer;
}

} // namespace tumblewick::editor
