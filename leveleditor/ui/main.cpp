#include "base/folders.hpp"
#include "ui/display.hpp"
#include "ui/editor_window.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"

#include <CLI/CLI.hpp>

#include <QApplication>
#include <QOpenGLContext>
#include <csignal>

namespace tumblewick::editor {
namespace {

constexpr int failure = 2;

/// Asked through Qt first, because Ogre can crash where Qt only says no.
bool hasOpenGl33() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    return context.create() && context.format().version() >= format.version();
}

int run(int argc, char** argv) {
    CLI::App commandLine("The level editor of Tumblewick.", "tumblewick-editor");
    std::string path;
    std::string quality = "medium";
    commandLine.add_option("file", path, "A level, a level set, or a file to import");
    commandLine.add_option("--quality", quality, "Of the 3D view")->check(CLI::IsMember(qualityNames.list()));
    commandLine.set_version_flag("--version", TUMBLEWICK_VERSION);
    try {
        commandLine.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return commandLine.exit(error) == 0 ? 0 : failure;
    }

    // A limit on the size of files should fail a save, and not end the editor.
    std::signal(SIGXFSZ, SIG_IGN);

    // Debian's Ogre draws only into X11 windows. A Wayland desktop provides those through XWayland.
    qputenv("QT_QPA_PLATFORM", "xcb");
    QApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings);
    requireDisplay();
    int onlyProgramName = 1;
    const QApplication application(onlyProgramName, argv);
    if (!hasOpenGl33()) {
        throw std::runtime_error(
            "this display's graphics driver does not offer OpenGL 3.3, which the editor needs");
    }

    QApplication::setWindowIcon(QIcon(pathToQt(mediaFile("textures/app_icon.png"))));
    applyStyle();

    EditorWindow window(*qualityNames.find(quality));
    window.start(path);
    return QApplication::exec();
}

} // namespace
} // namespace tumblewick::editor

int main(int argc, char** argv) {
    try {
        return tumblewick::editor::run(argc, argv);
    } catch (...) {
        tumblewick::reportCurrentException("tumblewick-editor");
        return tumblewick::editor::failure;
    }
}
