#include "model/file_names.hpp"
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
          m_entryForm(new Form([this](const Property& property, const std::string& text) {
              changeCurrent([&](SetFile& set, std::size_t entry) {
                  set.setSetting(entry, property, text);
                  return entry;
              });
          })),
          m_list(new DragList([this](int from, int before) {
              changeCurrent([=](SetFile& set, std::size_t) { return set.move(from, before); });
          })) {
        QPushButton* create = textButton("New level set...", [this] { m_files.newSet(); });
        QPushButton* open = textButton("Open level set...", [this] { m_files.askToOpenSet(); });
        stack(m_whenNone, {faintLabel("A level set is a folder of levels that are played in order."), create,
                           open, nullptr});

        QToolButton* details =
            iconButton("settings", "The set's title, author, unlocking and credits", [this] {
                m_form->setVisible(m_form->isHidden());
                showEntry();
            });
        m_form->hide();
        m_form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        m_entryForm->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        QToolButton* remove =
            iconButton("remove", "Take out of the set; its file stays", [this] { removeCurrent(); });
        stack(m_whenOpen,
              {row({m_title, details}), m_form, m_list, m_entryForm,
               row({addButton(), remove, nullptr,
                    iconButton("up", "Move up", [this] { changeCurrent(&SetFile::moveUp); }),
                    iconButton("down", "Move down", [this] { changeCurrent(&SetFile::moveDown); })})});
        stack(this, {m_whenNone, m_whenOpen}, 0);
        m_title->setStyleSheet("font-weight: bold");
        connect(m_list, &QListWidget::itemDoubleClicked, [this] { openCurrent(); });
        connect(m_list, &QListWidget::currentRowChanged, [this] { showEntry(); });
    }

    void refresh() override {
        if (std::exchange(m_shownRevision, m_studio.filesRevision) != m_studio.filesRevision) {
            read(Row::OfOpenLevel);
        }
    }

private:
    /// Which row of the list is current after the set is read.
    enum class Row : std::uint8_t { Same, OfOpenLevel };

    QToolButton* addButton() {
        QToolButton* button = iconButton("add", "Add a level, a world, a map or a story", [] {});
        auto* menu = new QMenu(button);
        menu->addAction("&New level...", [this] { addNewLevel(); });
        menu->addAction("&The open level", [this] { addOpenLevel(); });
        menu->addAction("Level &files...", [this] { addFiles(); });
        menu->addAction("&World: a heading that groups levels...", [this] { addWorld(); });
        menu->addAction("A &map for this world", [this] { addMap(); });
        menu->addAction("A &story panel here", [this] { addPanel("story"); });
        menu->addAction("A panel of the &ending", [this] { addPanel("ending"); });
        menu->addAction("&Par for every level, from its solutions", [this] { setPars(); });
        button->setMenu(menu);
        button->setPopupMode(QToolButton::InstantPopup);
        return button;
    }

    void read(Row chosen) {
        const int current = m_list->currentRow();
        const QSignalBlocker keepsTheFormStill(m_list);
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
            const SetFile::Entry& listed = m_set->entries()[entry];
            QListWidgetItem* item = listed.isLevel() ? levelItem(entry, ++levels) : headingItem(listed);
            item->setForeground(listed.isWorld() || entry == openEntry ? tones::amber : tones::cream);
            m_list->addItem(item);
        }
        const bool keepsPlace = chosen == Row::Same || !openEntry;
        m_list->setCurrentRow(keepsPlace ? current : static_cast<int>(*openEntry));
        showEntry();
    }

    /// The two forms take turns, so that the list keeps some room.
    void showEntry() {
        const int entry = m_list->currentRow();
        const bool shows = m_set && entry >= 0 && m_form->isHidden();
        m_entryForm->setVisible(shows);
        if (shows) {
            m_entryForm->setFields(settingsOf(*m_set, entry));
        }
    }

    static QListWidgetItem* headingItem(const SetFile::Entry& entry) {
        const QString title = toQt(entry.setting("title"));
        if (entry.isWorld()) {
            return new QListWidgetItem(editorIcon("folder"), title.isEmpty() ? "Untitled world" : title);
        }
        const QString kind = entry.isEnding() ? "Ending" : "Story";
        return new QListWidgetItem(title.isEmpty() ? kind : kind + ": " + title);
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
            try {
                edit(set);
                set.save();
            } catch (const Refusal& refusal) {
                m_studio.tell(toQt(refusal.what()));
            }
        });
        read(Row::Same);
        return isDone;
    }

    void changeCurrent(const std::function<std::size_t(SetFile&, std::size_t)>& edit) {
        if (int entry = m_list->currentRow(); entry >= 0) {
            change([&](SetFile& set) { entry = static_cast<int>(edit(set, entry)); });
            m_list->setCurrentRow(std::min(entry, m_list->count() - 1));
        }
    }

    void removeCurrent() {
        changeCurrent([this](SetFile& set, std::size_t entry) {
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
        }
    }

    void addMap() {
        int world = m_list->currentRow();
        while (world >= 0 && !m_set->entries()[world].isWorld()) {
            --world;
        }
        if (world < 0) {
            m_studio.tell("A map belongs to a world. Choose one, or add one first.");
            return;
        }
        std::optional<Path> map = m_set->fileOf(world);
        if (map || change([&](SetFile& set) { map = set.addMap(world); })) {
            m_files.open(*map);
        }
    }

    void addPanel(const std::string& kind) {
        std::size_t entry = std::max(m_list->currentRow(), 0);
        change([&](SetFile& set) { entry = set.addPanel(kind, entry); });
        m_form->hide();
        m_list->setCurrentRow(static_cast<int>(entry));
        showEntry();
    }

    void setPars() {
        int unproven = 0;
        if (change([&](SetFile& set) { unproven = set.setPars(); })) {
            m_studio.tell(unproven == 0 ? "Every level has its par."
                                        : toQt("Par is set, but for " + counted(unproven, "level") +
                                               " with no stored solution."));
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
    Form* m_entryForm;
    DragList* m_list;
};

} // namespace

Panel* setPanel(Studio& studio, FileCommands& files) {
    return new SetPanel(studio, files);
}

} // namespace tumblewick::editor
