#include "model/level_edits.hpp"
#include "model/set_file.hpp"
#include "ui/file_commands.hpp"
#include "ui/form.hpp"
#include "ui/lazy_item.hpp"
#include "ui/panels.hpp"
#include "ui/qt_text.hpp"
#include "ui/style.hpp"
#include "ui/widgets.hpp"

#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tumblewick::editor {
namespace {

/// Reports a drag instead of carrying it out, since the file decides the order.
class DragList : public QListWidget {
public:
    explicit DragList(std::function<void(int, int)> onMove) : m_onMove(std::move(onMove)) {
        setDragDropMode(QAbstractItemView::InternalMove);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    }

protected:
    void dropEvent(QDropEvent* event) override {
        const QPoint position = event->position().toPoint();
        const QModelIndex target = indexAt(position);
        const int before = target.isValid()
                               ? target.row() + (position.y() > visualRect(target).center().y() ? 1 : 0)
                               : count();
        event->setDropAction(Qt::IgnoreAction);
        QMetaObject::invokeMethod(
            this, [this, from = currentRow(), before] { m_onMove(from, before); }, Qt::QueuedConnection);
    }

private:
    std::function<void(int, int)> m_onMove;
};

QString titleOf(const Path& file) {
    try {
        const std::string title = writtenValue(readLevel(file).document.root, "title").value_or("");
        return isBlank(title) ? pathToQt(file.stem()) : toQt(title).simplified();
    } catch (const InputError&) {
        return pathToQt(file.filename()) + (isFile(file) ? " (cannot be read)" : " (missing)");
    }
}

/// Each change is saved at once, to the file as it then is on disk.
class SetPanel : public Panel {
public:
    SetPanel(Studio& studio, FileCommands& files)
        : m_studio(studio), m_files(files), m_whenNone(new QWidget), m_whenOpen(new QWidget),
          m_form(new Form([this](const Property& property, const std::string& text) {
              change([&](SetFile& set) { set.setSetting(property, text); });
          })),
          m_list(new DragList([this](int from, int before) {
              rearrange([=](SetFile& set, std::size_t) { return set.move(from, before); });
          })) {
        auto* create = new QPushButton("New level set...");
        connect(create, &QPushButton::clicked, [this] { m_files.newSet(); });
        auto* open = new QPushButton("Open level set...");
        connect(open, &QPushButton::clicked, [this] { m_files.askToOpenSet(); });
        stack(m_whenNone, {faintLabel("A level set is a folder of levels that are played in order."), create,
                           open, nullptr});

        QToolButton* details = iconButton("settings", "The set's title, author and unlocking",
                                          [this] { m_form->setVisible(m_form->isHidden()); });
        m_form->hide();
        m_form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        QToolButton* remove =
            iconButton("remove", "Take out of the set; its file stays", [this] { removeCurrent(); });
        stack(m_whenOpen,
              {row({m_title, details}), m_form, m_list, faintLabel("Double-click to open; drag to move."),
               row({addButton(), remove, nullptr,
                    iconButton("up", "Move up", [this] { rearrange(&SetFile::moveUp); }),
                    iconButton("down", "Move down", [this] { rearrange(&SetFile::moveDown); })})});
        stack(this, {m_whenNone, m_whenOpen}, 0);
        m_title->setStyleSheet("font-weight: bold");
        connect(m_list, &QListWidget::itemDoubleClicked, [this] { openCurrent(); });
    }

    void refresh() override {
        if (std::exchange(m_shownRevision, m_studio.filesRevision) != m_studio.filesRevision) {
            read();
        }
    }

private:
    QToolButton* addButton() {
        QToolButton* button = iconButton("add", "Add a level or a world", [] {});
        auto* menu = new QMenu(button);
        menu->addAction("&New level...", [this] { addNewLevel(); });
        menu->addAction("&The open level", [this] { addOpenLevel(); });
        menu->addAction("Level &files...", [this] { addFiles(); });
        menu->addAction("&World: a heading that groups levels...", [this] { addWorld(); });
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    }

    void read() {
        const int current = m_list->currentRow();
        m_list->clear();
        m_set.reset();
        try {
            m_set = m_studio.set ? std::optional(SetFile(*m_studio.set)) : std::nullopt;
        } catch (const InputError& error) {
            m_studio.tell(summaryOf(error.problems()));
        }
        m_whenNone->setVisible(!m_set);
        m_whenOpen->setVisible(m_set.has_value());
        if (!m_set) {
            return;
        }
        m_form->setFields(settingsOf(*m_set));
        m_title->setText(toQt(m_set->setting("title")));
        const std::optional<std::size_t> openEntry = m_set->entryOf(m_studio.file.path());
        int levels = 0;
        for (std::size_t entry = 0; entry < m_set->entries().size(); ++entry) {
            const bool isWorld = m_set->entries()[entry].isWorld();
            QListWidgetItem* item = isWorld ? worldItem(entry) : levelItem(entry, ++levels);
            item->setForeground(isWorld || entry == openEntry ? tones::amber : tones::cream);
            m_list->addItem(item);
        }
        m_list->setCurrentRow(openEntry ? static_cast<int>(*openEntry) : current);
    }

    QListWidgetItem* worldItem(std::size_t entry) const {
        const QString title = toQt(m_set->entries()[entry].element.attribute("title"));
        auto* item = new QListWidgetItem(editorIcon("folder"), title.isEmpty() ? "Untitled world" : title);
        item->setToolTip("Double-click to rename");
        return item;
    }

    QListWidgetItem* levelItem(std::size_t entry, int number) {
        const Path file = m_set->fileOf(entry).value_or("");
        const auto text = [file, number, title = QString()]() mutable {
            title = title.isNull() ? titleOf(file) : title;
            return title == QString::number(number) ? "Level " + title
                                                    : QString::number(number) + ". " + title;
        };
        auto* item = new LazyItem(
            text, [this, file] { return isFile(file) ? m_studio.thumbnails.ofLevel(file) : QPixmap(); },
            Thumbnails::levelSize);
        item->setToolTip(asTip(file.filename().string(), "Double-click to open; drag to move."));
        return item;
    }

    bool change(const std::function<void(SetFile&)>& edit) {
        const bool isDone = tryOrTell(this, "Cannot change the set", [&] {
            SetFile set(m_set->folder());
            if (set.entries().size() != m_set->entries().size() && isFile(set.folder() / packFileName)) {
                throw InputError((set.folder() / packFileName).string(), 1,
                                 "another program changed this set; look at it and try again");
            }
            set = isFile(set.folder() / packFileName) ? set : *m_set;
            edit(set);
            set.save();
        });
        read();
        return isDone;
    }

    void rearrange(const std::function<std::size_t(SetFile&, std::size_t)>& edit) {
        if (int entry = m_list->currentRow(); entry >= 0) {
            change([&](SetFile& set) { entry = static_cast<int>(edit(set, entry)); });
            m_list->setCurrentRow(std::min(entry, m_list->count() - 1));
        }
    }

    void removeCurrent() {
        rearrange([this](SetFile& set, std::size_t entry) {
            if (const std::optional<Path> file = set.fileOf(entry)) {
                m_studio.tell(pathToQt(file->filename()) +
                              " stays in the set's folder, and + brings it back.");
            }
            set.remove(entry);
            return entry;
        });
    }

    void openCurrent() {
        const std::size_t entry = m_list->currentRow();
        if (const std::optional<Path> file = m_set->fileOf(entry)) {
            m_files.open(*file);
        } else if (const SetFile::Entry& world = m_set->entries().at(entry); world.isWorld()) {
            if (const auto title =
                    askForText(this, "Rename world", "Title:", toQt(world.element.attribute("title")))) {
                change([&](SetFile& set) { set.renameWorld(entry, *title); });
            }
        }
    }

    void addNewLevel() {
        const std::optional<std::string> title = askForText(this, "New level", "Title:");
        if (!title) {
            return;
        }
        const Path file = freeFileIn(m_set->folder(), *title);
        Level level = newLevel();
        writeValue(level.document.root, "title", unlessDefault({}, *title));
        writeValue(level.document.root, "author", unlessDefault({}, m_set->setting("author")));
        const auto add = [&](SetFile& set) {
            saveFile(file, canonicalText(level, *stockCatalog()));
            set.addLevel(file);
        };
        if (change(add)) {
            m_files.open(file);
        }
    }

    /// It moves house: from now on, saving goes to the set's copy.
    void addOpenLevel() {
        Path file = m_studio.file.path();
        if (file.empty() || !pathInside(m_set->folder(), file.lexically_relative(m_set->folder()).string())) {
            const std::string title = m_studio.bench.level().setting("title");
            file = freeFileIn(m_set->folder(), isBlank(title) ? file.stem().string() : title);
        }
        const bool isCopy = !m_studio.file.path().empty() && file != m_studio.file.path();
        if (m_files.saveTo(file) && change([&](SetFile& set) { set.addLevel(file); }) && isCopy) {
            m_studio.tell(
                "The set has its own copy of the level, which is now the one that you are editing.");
        }
    }

    void addFiles() {
        const QStringList chosen =
            QFileDialog::getOpenFileNames(this, "Add levels", pathToQt(m_set->folder()), "Levels (*.xml)");
        if (!chosen.isEmpty()) {
            change([&](SetFile& set) {
                for (const QString& file : chosen) {
                    readLevel(pathFromQt(file)); // Refuses what is not a level before anything is copied.
                }
                for (const QString& file : chosen) {
                    set.addLevel(pathFromQt(file));
                }
            });
        }
    }

    void addWorld() {
        const int before = m_list->currentRow() < 0 ? m_list->count() : m_list->currentRow();
        if (const std::optional<std::string> title = askForText(this, "New world", "Title:")) {
            change([&](SetFile& set) { set.addWorld(*title, before); });
        }
    }

    Studio& m_studio;
    FileCommands& m_files;
    std::optional<SetFile> m_set;
    std::uint64_t m_shownRevision = 0;
    QWidget* m_whenNone;
    QWidget* m_whenOpen;
    QLabel* m_title = plainLabel();
    Form* m_form;
    DragList* m_list;
};

} // namespace

Panel* setPanel(Studio& studio, FileCommands& files) {
    return new SetPanel(studio, files);
}

} // namespace tumblewick::editor
