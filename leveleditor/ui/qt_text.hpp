#pragma once

#include "base/files.hpp"
#include "base/problems.hpp"

#include <QStringList>

namespace tumblewick::editor {

// Qt reads markup into many strings: rich text in labels and tips, "&" in menus and "[*]" in titles. A
// level's text goes through these, so that it stays text.

QString toQt(std::string_view text);
QStringList listToQt(const std::vector<std::string>& texts);
QString pathToQt(const Path& path);
Path pathFromQt(const QString& path);

/// For a tool tip, which wraps.
QString asTip(std::string_view heading, std::string_view text = {});
QString asMenuText(QString text);
QString asWindowTitle(QString text);

/// With its first letter in upper case, in any alphabet.
QString withCapital(const QString& text);

/// "wood_box" as "Wood box".
QString asLabel(std::string_view name);

/// "16 × 12 cells".
QString sizeText(const CellBox& box);

/// One to a line, and only the first few.
QString summaryOf(const std::vector<Problem>& problems);

} // namespace tumblewick::editor
