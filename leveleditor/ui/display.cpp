#include "ui/display.hpp"

#include <X11/Xlib.h>

#include <stdexcept>

namespace tumblewick::editor {

void requireDisplay() {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        throw std::runtime_error(
            "there is no display to open a window on; the editor needs a desktop with X11 or XWayland");
    }
    int unused = 0;
    const bool hasOpenGl = XQueryExtension(display, "GLX", &unused, &unused, &unused) != 0;
    XCloseDisplay(display);
    if (!hasOpenGl) {
        throw std::runtime_error("this display does not offer OpenGL 3.3, which the editor needs");
    }
}

} // namespace tumblewick::editor
