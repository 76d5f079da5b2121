#include "ui/solution_bar.hpp"

#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QHBoxLayout>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

/// A click on a slider goes straight there, as in any player, instead of by a page.
class JumpingStyle : public QProxyStyle {
public:
    JumpingStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

} // namespace

SolutionBar::SolutionBar(const std::function<SolutionRun&()>& run, const std::function<void()>& close)
    : m_play(iconButton("play", "Play or pause (Space)", [run] { run().playOrPause(); })),
      m_slider(new QSlider(Qt::Horizontal)), m_place(plainLabel({}, false)) {
    auto* style = new JumpingStyle;
    style->setParent(this);
    m_slider->setStyle(style);
    m_slider->setAccessibleName("Place in the solution");
    connect(m_slider, &QSlider::valueChanged, [run](int tick) { run().paused().seek(tick); });
    m_place->setMinimumWidth(fontMetrics().horizontalAdvance("Move 000 of 000, 000.0 s"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             iconButton("step_back", "One move back (Left)", [run] { run().paused().stepBack(); }), m_play,
             iconButton("step_on", "One move on (Right)", [run] { run().paused().stepForward(); }), m_slider,
             m_place, iconButton("stop", "Back to editing (Esc)", close)}) {
        widget->setFocusPolicy(Qt::NoFocus); // The map keeps the keys.
        layout->addWidget(widget, widget == m_slider ? 1 : 0);
    }
}

void SolutionBar::describe(const SolutionRun& run) {
    const Playback& playback = run.playback();
    const State& end = playback.whole().world().state;
    const QSignalBlocker quiet(m_slider);
    m_slider->setMaximum(static_cast<int>(end.tick));
    m_slider->setValue(static_cast<int>(playback.tick()));
    m_place->setText(QString("Move %1 of %2, %3 s")
                         .arg(playback.frame().current.moves)
                         .arg(end.moves)
                         .arg(static_cast<double>(playback.tick()) / timing::ticksPerSecond, 0, 'f', 1));
    if (std::exchange(m_showsPause, run.isPlaying()) != run.isPlaying()) {
        m_play->setIcon(editorIcon(m_showsPause ? "pause" : "play"));
    }
}

} // namespace tumblewick::editor
