#pragma once

#include "model/completion.hpp"
#include "ui/long_text.hpp"

class QCompleter;
class QLabel;

namespace tumblewick::editor {

/// For actions, ids or text with references: it colours them, completes names and marks faults as they are
/// typed.
class ActionEdit : public LongText {
public:
    /// `faults` is where the first is explained. The level must outlive this.
    ActionEdit(Property property, const Contents& level, QLabel* faults, Commit commit);

    /// Looks again, for when the level's ids may have changed.
    void examine();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offerCompletions();
    void complete(const QString& word);

    Property m_property;
    const Contents& m_level;
    QLabel* m_faults;
    QCompleter* m_completer;
    int m_wordStart = 0;
};

} // namespace tumblewick::editor
