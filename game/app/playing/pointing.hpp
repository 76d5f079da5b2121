#pragma once

#include "app/playing/gaze_control.hpp"
#include "app/screen.hpp"
#include "play/board_pointer.hpp"
#include "play/piece_help.hpp"

namespace tumblewick {

/// The cell that the mouse is over, or that Look has moved to: what is there, and walking to it.
class Pointing {
public:
    /// All must outlive this.
    Pointing(Shell& shell, Pilot& pilot, Scene& scene)
        : m_shell(shell), m_pilot(pilot), m_scene(scene), m_gaze(scene) {}

    /// False if the event is for play.
    bool handle(const InputEvent& event);

    /// Puts its marks in the scene. While it is not active, it only marks where a hero died.
    void update(bool isActive, float seconds);
    void draw(Canvas& canvas) const;

    bool isLooking() const { return m_cursor.has_value(); }

    /// Whether the mouse has moved since the last key or button.
    bool hasPointer() const { return m_pointer.has_value(); }

private:
    const View& view() const { return m_pilot.frame().current; }
    std::optional<Cell> cellAt(Point point) const;
    bool handleOnBoard(const InputEvent& event);
    bool handleAtTable(const InputEvent& event);
    void setCursor(std::optional<Cell> cell);
    void look(const InputEvent& event);
    void choose(Cell cell);
    Marks marks() const;

    Shell& m_shell;
    Pilot& m_pilot;
    Scene& m_scene;
    GazeControl m_gaze;
    BoardPointer m_onBoard{m_pilot};
    std::optional<Point> m_pointer;
    std::optional<Cell> m_cursor;
    std::optional<Cell> m_cell; ///< Whichever of those is in use.
    std::optional<PieceHelp> m_help;
    float m_secondsOnCell = 0;
    bool m_hasSpoken = false;
};

} // namespace tumblewick
