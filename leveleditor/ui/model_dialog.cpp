#include "ui/model_dialog.hpp"

#include "level/looks.hpp"
#include "model/model_piece.hpp"
#include "model/own_files.hpp"
#include "ui/file_chooser.hpp"
#include "ui/form.hpp"
#include "ui/qt_text.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace tumblewick::editor {
namespace {

constexpr int previewSide = 340;

std::string factsOf(const models::Report& report) {
    if (!report.failure.empty()) {
        return "It cannot be loaded: " + report.failure;
    }
    std::vector<std::string> lines{counted(report.triangles, "triangle") + " and " +
                                       counted(std::ssize(report.texturesFound), "texture") + ".",
                                   report.clips.empty()
                                       ? "No clips: as a hero or a monster, it bobs and leans."
                                       : "Clips: " + joined(report.clips, ", ") + "."};
    if (!report.texturesMissing.empty()) {
        lines.push_back("Missing textures: " + joined(report.texturesMissing, ", ") + ".");
    }
    lines.insert(lines.end(), report.warnings.begin(), report.warnings.end());
    return joined(lines, "\n");
}

class ModelDialog : public QDialog {
public:
    ModelDialog(const ModelTarget& to, ModelPiece& piece)
        : QDialog(to.window), m_to(to), m_piece(piece),
          m_form(new Form(
              [this](const Property& property, const std::string& text) { change(property, text); })) {
        setWindowTitle("Add a model");
        m_picture->setFixedSize(previewSide, previewSide);
        m_picture->setAccessibleName("Preview");
        auto* turn = new QPushButton("&Turn a quarter");
        auto* add = new QPushButton("&Add to the palette");
        auto* cancel = new QPushButton("Cancel");
        for (QPushButton* button : {turn, add, cancel}) {
            button->setAutoDefault(false); // Enter finishes a field, to show what it does.
        }
        auto* side = new QWidget;
        side->setMinimumWidth(previewSide - 40);
        stack(side, {m_form, row({nullptr, turn}), m_facts, nullptr}, 0);
        stack(this, {row({m_picture, side}), row({nullptr, add, cancel})}, 10);
        connect(turn, &QPushButton::clicked, [this] { turnAQuarter(); });
        connect(add, &QPushButton::clicked, [this, add] {
            add->setFocus(); // Which applies what is being typed.
            accept();
        });
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        showPiece();
    }

private:
    void change(const Property& property, const std::string& text) {
        try {
            m_piece.set(property, text);
            showPiece();
        } catch (const Refusal& refusal) {
            showPiece();
            m_facts->setText(refusal.what());
        }
    }

    void turnAQuarter() {
        for (const Field& field : m_piece.fields()) {
            if (field.property.name == "rotation") {
                const int degrees = qRound(toQt(*field.text).toDouble());
                change(field.property, std::to_string((degrees + 360 + 90) % 360));
            }
        }
    }

    void showPiece() {
        m_form->setFields(m_piece.fields());
        const Contents& level = m_to.studio.bench.level();
        try {
            const PieceType type = m_piece.type();
            const Piece piece = plainPiece(type);
            const Sitting sitting{level.catalog(), level.homes(), level.terrain().settings.text("theme")};
            const int side = qRound(previewSide * devicePixelRatio());
            m_picture->setPixmap(
                pixmapOf(portraitOf(m_to.graphics, piece, sitting, side), devicePixelRatio()));
            const ModelChoice model = modelOf(piece, level.homes());
            m_facts->setText(model.file ? toQt(factsOf(models::inspect(model.request())))
                                        : "Its file has gone.");
        } catch (const InputError& error) {
            m_facts->setText(summaryOf(error.problems()));
        }
    }

    const ModelTarget& m_to;
    ModelPiece& m_piece;
    Form* m_form;
    QLabel* m_picture = new QLabel;
    QLabel* m_facts = faintLabel();
};

bool hasPlaceForFiles(const ModelTarget& to) {
    if (!to.studio.file.path().empty()) {
        return true;
    }
    const QString text = "A model is kept beside its level, so the level needs a file first.";
    return ask(to.window, "Add a model", text, {"&Save the level...", "Cancel"}) == 0 && to.files.saveAs();
}

} // namespace

void addModel(const ModelTarget& to, const Path& file) {
    Studio& studio = to.studio;
    studio.focusMap();
    if (!hasPlaceForFiles(to)) {
        return;
    }
    tryOrTell(to.window, "Cannot add the model", [&] {
        const OwnFile own = bringIn(file, ValueType::Model, studio.bench.level().homes());
        studio.rehome();
        const Homes homes = studio.bench.level().homes();
        ModelPiece piece(own.name, homes);
        if (ModelDialog(to, piece).exec() != QDialog::Accepted) {
            takeOut(own, homes);
            return;
        }
        const auto [layer, name] = piece.save();
        studio.rehome();
        if (const PieceType* type = studio.bench.level().catalog()->find(layer, name)) {
            studio.choose(Item(plainPiece(*type)));
            studio.tell(toQt(
                fmt::format("{} is the brush, and in the palette under Custom. It follows changes to {}.",
                            type->name, (ownFolderOf(homes) / own.name).string())));
        }
    });
}

void askToAddModel(const ModelTarget& to) {
    if (const Path file = askForFile(to.window, ValueType::Model); !file.empty()) {
        addModel(to, file);
    }
}

} // namespace tumblewick::editor
