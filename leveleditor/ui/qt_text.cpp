#include "ui/qt_text.hpp"

#include <QFile>

namespace tumblewick::editor {

QString toQt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QStringList listToQt(const std::vector<std::string>& texts) {
    QStringList list;
    for (const std::string& text : texts) {
        list.append(toQt(text));
    }
    return list;
}

QString pathToQt(const Path& path) {
    return QFile::decodeName(path.c_str());
}

Path pathFromQt(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString asTip(std::string_view heading, std::string_view text) {
    const QString body = text.empty() ? "" : "<br>" + toQt(text).toHtmlEscaped();
    return "<qt><b>" + toQt(heading).toHtmlEscaped() + "</b>" + body + "</qt>";
}

QString asMenuText(QString text) {
    return text.replace("&", "&&");
}

QString asWindowTitle(QString text) {
    return text.replace("[*]", "[*][*]").simplified();
}

QString withCapital(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

QString asLabel(std::string_view name) {
    return withCapital(toQt(name).replace('_', ' ').replace("color", "colour"));
}

QString sizeText(const CellBox& box) {
    return QString("%1 × %2 cells").arg(box.width()).arg(box.height());
}

QString summaryOf(const std::vector<Problem>& problems) {
    constexpr std::size_t mostShown = 6;
    QString summary;
    for (std::size_t number = 0; number < std::min(problems.size(), mostShown); ++number) {
        summary += toQt(toString(problems[number])) + "\n";
    }
    if (problems.size() > mostShown) {
        summary += QString("and %1 more").arg(problems.size() - mostShown);
    }
    return summary.trimmed();
}

} // namespace tumblewick::editor
