#pragma once

#include <QApplication>
#include <QElapsedTimer>

namespace tumblewick::editor {

/// Knows whether the builder has lately touched any of the editor's windows, or uncovered one.
class ActivityWatch : public QObject {
public:
    ActivityWatch() {
        note();
        qApp->installEventFilter(this);
    }

    /// For what happens by itself.
    void note() { m_since.start(); }

    bool isIdle() const {
        constexpr int milliseconds = 1500;
        return m_since.hasExpired(milliseconds);
    }

protected:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (event->isInputEvent() || type == QEvent::Expose || type == QEvent::Resize ||
            type == QEvent::WindowActivate) {
            note();
        }
        return false;
    }

private:
    QElapsedTimer m_since;
};

} // namespace tumblewick::editor
