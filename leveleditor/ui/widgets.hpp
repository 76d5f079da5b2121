#pragma once

#include "base/problems.hpp"

#include <QStringList>
#include <functional>
#include <optional>

class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;
class QWidget;

namespace tumblewick::editor {

// Small widgets and questions that several panels need. All show their text as plain text.

QLabel* plainLabel(const QString& text = {}, bool wraps = true);
QLabel* faintLabel(const QString& text = {});
QToolButton* iconButton(const char* icon, const QString& tip, const std::function<void()>& onClick);
QPushButton* textButton(const QString& text, const std::function<void()>& onClick,
                        const char* icon = nullptr);
QLineEdit* searchBox(const QString& placeholder);

/// Scrolls up and down only.
QWidget* scrolling(QWidget* content);

/// Lays the widgets out in the parent from top to bottom. A null one is space that stretches.
void stack(QWidget* parent, std::initializer_list<QWidget*> widgets, int margin = 6);

/// Likewise from left to right, in a new widget.
QWidget* row(std::initializer_list<QWidget*> widgets);

/// Hides them now and deletes them later, since one may be in its own handler, or have a dialog open.
void discardChildrenOf(QWidget* parent);

/// Returns the number of the button that was pressed. The first is the default, and the last is also Escape.
int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& buttons);

/// Shows the first few, and all of them on request.
void tellProblems(QWidget* parent, const QString& title, const std::vector<Problem>& problems);

/// Runs the action. If it throws InputError or Refusal, says so under this title and returns false.
bool tryOrTell(QWidget* parent, const QString& title, const std::function<void()>& action);

/// Nothing if it is cancelled.
std::optional<std::string> askForText(QWidget* parent, const QString& title, const QString& label);

} // namespace tumblewick::editor
