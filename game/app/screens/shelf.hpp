#pragma once

#include "app/screens/level_cards.hpp"

namespace tumblewick {

/// A screen of cards in pages, under a row of buttons. Only the page that shows costs anything, so the list
/// can be of any length.
class Shelf : public Screen {
public:
    void handle(const InputEvent& event) override;
    void update(float seconds) override;
    void draw(Canvas& canvas) override;
    Scene& scene() override;

protected:
    Shelf(Shell& shell, std::string heading, std::function<void()> goBack);

    Shell& shell() const { return m_shell; }

    /// They stand to the right of the heading. Call before setEntries().
    void setButtons(std::vector<MenuItem> buttons) { m_buttons = std::move(buttons); }
    void setEntries(LibraryEntries entries, std::size_t focus);

    /// Null while a button has the focus.
    const LibraryEntry* focusedEntry() const;

    /// Beside the heading.
    void setRemark(std::string remark) { m_remark = std::move(remark); }

    /// In place of the cards, when there are none.
    void setExcuse(std::string excuse) { m_excuse = std::move(excuse); }

private:
    std::size_t cardsOnPage() const { return m_columns * 2; }
    std::size_t pageCount() const { return (m_entries.size() + cardsOnPage() - 1) / cardsOnPage(); }
    void showPageWith(std::size_t entry);
    void turnPage(std::size_t ahead, std::size_t card);
    bool turnPageFor(const InputEvent& event);
    void drawTop(Canvas& canvas, const Rect& page);
    void drawFoot(Canvas& canvas, const Rect& page);

    Shell& m_shell;
    std::string m_heading;
    std::string m_remark;
    std::string m_excuse;
    std::function<void()> m_goBack;
    std::vector<MenuItem> m_buttons;
    LibraryEntries m_entries;
    std::size_t m_columns;
    std::size_t m_page = 0;
    std::vector<LevelCard> m_cards;
    Menu m_menu; ///< The page's cards, Back, the buttons, and any for turning pages.
};

} // namespace tumblewick
