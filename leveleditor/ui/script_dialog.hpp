#pragma once

#include "level/homes.hpp"

#include <QString>

class QWidget;

namespace tumblewick::editor {

/// `value` is Lua, or the name of a file of it, which this then saves. Returns the new value, or nothing if
/// it is cancelled.
std::optional<std::string> editScript(QWidget* parent, const std::string& value,
                                      const std::vector<std::string>& handlers, const Homes& homes);

/// Its file's name, or how long it is; empty for none.
QString summaryOfScript(const std::string& value);

} // namespace tumblewick::editor
