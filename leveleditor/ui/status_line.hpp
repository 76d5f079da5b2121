#pragma once

#include "ui/studio.hpp"

#include <QElapsedTimer>

class QLabel;
class QToolButton;

namespace tumblewick::editor {

enum class Activity : std::uint8_t { Editing, Testing, Watching };

/// The bottom of the window: what the tool does or what has just happened, where the pointer is, and whether
/// the level is proven.
class StatusLine : public QWidget {
public:
    explicit StatusLine(Studio& studio);

    void tell(const QString& message);
    void describe(const std::optional<Target>& pointed, Activity activity);

private:
    QString guidance(Activity activity) const;
    QString placeOf(const Target& pointed) const;

    Studio& m_studio;
    QLabel* m_message;
    QLabel* m_place;
    QToolButton* m_proof;
    QString m_told;
    QElapsedTimer m_sinceTold;
    bool m_isNews = false;
    std::optional<Verdict> m_shownVerdict;
};

} // namespace tumblewick::editor
