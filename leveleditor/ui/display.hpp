#pragma once

namespace tumblewick::editor {

/// Throws std::runtime_error unless there is an X11 display with OpenGL. Call it first: without them, Qt
/// aborts or crashes instead of saying no.
void requireDisplay();

} // namespace tumblewick::editor
