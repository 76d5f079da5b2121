#include "app/playing/pointing.hpp"

#include "app/ui/widgets.hpp"
#include "level/sounds.hpp"
#include "play/cues.hpp"

#include <utility>

namespace tumblewick {
namespace {

/// Long enough that help does not flicker up as the mouse crosses a level.
constexpr float secondsBeforeHelp = 0.4F;

constexpr std::uint32_t drivenByColor = 0x7fe0ff;

AreaMark markOf(Cell cell, std::uint32_t color, float fill) {
    return {.bounds = CellBox::spanning(cell, cell), .color = color, .fill = fill};
}

} // namespace

bool Pointing::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.kind == Kind::Press && m_shell.input().lastUsed() != Device::Mouse) {
        m_pointer.reset();
    }
    if (tableInUse(view()) != none) {
        return handleAtTable(event);
    }
    if (m_onBoard.board() != nullptr) {
        return handleOnBoard(event);
    }
    if (m_gaze.handle(event, m_shell.area())) {
        return true;
    }
    if (event.kind == Kind::PointerMove || event.kind == Kind::Click) {
        m_pointer = {event.x, event.y};
        const std::optional<Cell> cell = event.kind == Kind::Click ? cellAt(*m_pointer) : std::nullopt;
        if (cell) {
            choose(*cell);
        }
        return true;
    }
    if (isLooking()) {
        look(event);
        return true;
    }
    if (event.presses(Control::Look)) {
        m_pilot.interrupt();
        setCursor(view().focus());
        return true;
    }
    if (event.kind == Kind::Press && isCommand(event.control)) {
        m_gaze.centreOn({});
    }
    return false;
}

bool Pointing::handleOnBoard(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const Cell cell =
        m_scene.boardCellUnder(viewSpotOf({event.x, event.y}, m_shell.area()), *m_onBoard.board());
    if (event.kind == Kind::Click) {
        m_onBoard.press(cell);
    } else if (event.kind == Kind::PointerMove) {
        m_pointer = {event.x, event.y};
        m_onBoard.moveTo(cell);
    } else if (event.kind == Kind::Unclick) {
        m_onBoard.release();
    } else if (event.kind == Kind::Scroll) {
        m_pilot.order({OrderKind::Rotate});
    } else {
        return false;
    }
    return true;
}

bool Pointing::handleAtTable(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const Spot spot = m_scene.feltSpotUnder(viewSpotOf({event.x, event.y}, m_shell.area()),
                                            view().stage->level.objects[view().boardInUse]);
    if (event.kind == Kind::Click || event.kind == Kind::PointerMove) {
        m_pointer = {event.x, event.y};
        m_pilot.pointAtTable(event.kind == Kind::Click ? PointerAct::Press : PointerAct::Move, spot);
    } else if (event.kind == Kind::Unclick) {
        m_pilot.pointAtTable(PointerAct::Release, spot);
    } else if (event.kind == Kind::RightClick) {
        m_pilot.putCardBack();
    } else {
        return false;
    }
    return true;
}

std::optional<Cell> Pointing::cellAt(Point point) const {
    return m_scene.cellUnder(viewSpotOf(point, m_shell.area()), view());
}

void Pointing::setCursor(std::optional<Cell> cell) {
    m_cursor = cell ? std::optional(view().tiles->box().nearestTo(*cell)) : std::nullopt;
    m_gaze.centreOn(m_cursor ? std::optional(spotOf(*m_cursor)) : std::nullopt);
}

void Pointing::look(const InputEvent& event) {
    if (event.isPressOrRepeat() && isDirection(event.control)) {
        setCursor(neighbour(*m_cursor, static_cast<Direction>(event.control)));
    } else if (event.presses(Control::Use)) {
        choose(*m_cursor);
    } else if (event.kind == InputEvent::Kind::Press) {
        setCursor({});
    }
}

/// Another hero takes over; one's own hero uses what is in reach, or else waits; anywhere else is walked to.
void Pointing::choose(Cell cell) {
    const World& world = m_pilot.world();
    const auto hero = std::ranges::find_if(allHeroes, [&](Hero candidate) {
        const std::int32_t mover = world.moverOf(candidate);
        return mover != none && world.state.movers[mover].isInPlay() &&
               world.state.movers[mover].nearestCell() == cell;
    });
    if (hero != allHeroes.end() && *hero != world.state.controlled) {
        m_pilot.switchTo(*hero);
    } else if (hero != allHeroes.end()) {
        const Control control = view().canUse ? Control::Use : Control::Wait;
        m_pilot.press(control);
        m_pilot.release(control);
    } else if (!m_pilot.walk(cell)) {
        m_shell.mixer().play(stockSound("menu_refuse.ogg"));
        return;
    }
    setCursor({});
    m_secondsOnCell = -1; // Help would only be in the way of the walk.
}

void Pointing::update(bool isActive, float seconds) {
    if (!isActive && m_cursor) {
        setCursor({});
    }
    std::optional<Cell> cell = m_cursor;
    if (isActive && m_pointer && !cell && view().boardInUse == none) {
        cell = cellAt(*m_pointer);
    }
    m_secondsOnCell += seconds;
    if (std::exchange(m_cell, cell) != cell) {
        m_secondsOnCell = 0;
        m_hasSpoken = false;
    }
    m_help = m_cell && (isLooking() || m_secondsOnCell > secondsBeforeHelp) ? helpAt(view(), *m_cell)
                                                                            : std::nullopt;
    if (m_help && !std::exchange(m_hasSpoken, true)) {
        m_shell.speech().hush();
        m_shell.say(m_help->name + ". " + m_help->help);
    }
    m_scene.setMarks(marks());
}

Marks Pointing::marks() const {
    Marks marks{.pixelScale = std::max(1.0F, static_cast<float>(m_shell.graphics().size().height) / 720)};
    if (m_pilot.way().size() > 1) {
        marks.trails.push_back({m_pilot.way(), tones::cream.rgb});
    }
    if (m_cell) {
        marks.areas.push_back(isLooking() ? markOf(*m_cell, tones::amber.rgb, 0.4F)
                                          : markOf(*m_cell, tones::cream.rgb, 0.14F));
    }
    if (!m_help) {
        return marks;
    }
    for (const Cell cell : m_help->drives) {
        marks.areas.push_back(markOf(cell, tones::gold.rgb, 0.35F));
        marks.wires.push_back({m_help->cell, cell, tones::gold.rgb});
    }
    for (const Cell cell : m_help->drivenBy) {
        marks.areas.push_back(markOf(cell, drivenByColor, 0.35F));
        marks.wires.push_back({cell, m_help->cell, drivenByColor});
    }
    return marks;
}

/// The help lies at the foot or the head of the screen, so as to hide neither the piece nor its wires.
void Pointing::draw(Canvas& canvas) const {
    constexpr float widest = 760;
    const Rect area = canvas.area();
    if (isLooking()) {
        const InputDevices& input = m_shell.input();
        drawHintPlate(canvas,
                      {{input.nameOfDirections(), "Look"},
                       hintFor(input, Control::Use, "Walk here"),
                       hintFor(input, Control::ZoomIn, "Nearer"),
                       hintFor(input, Control::ZoomOut, "Further"),
                       hintFor(input, Control::Look, "Done")},
                      {area.centre().x, area.bottom() - 32});
    }
    if (!m_help) {
        return;
    }
    const std::vector<std::string> lines = canvas.wrap(m_help->help, TextSize::Small, widest, 4);
    const float width = std::max(widthOfLines(canvas, {m_help->name}, TextSize::Body, widest),
                                 widthOfLines(canvas, lines, TextSize::Small, widest));
    const float height = 50 + (lineSpacing(TextSize::Small) * static_cast<float>(lines.size()));
    const float lowest = area.bottom() - 62 - height;
    const bool isInTheWay = pointOf(m_scene.spotShowing(*m_cell), area).y > lowest - 30;
    const Rect card{area.centre().x - (width / 2) - 22, isInTheWay ? 72 : lowest, width + 44, height};
    canvas.fill(card, tones::night.faded(0.88F), 18);
    canvas.text(m_help->name, {card.centre().x, card.y + 23}, {TextSize::Body, tones::gold, Align::Centre},
                widest);
    drawLines(canvas, lines, {card.centre().x, card.y + 52}, {TextSize::Small, tones::cream, Align::Centre},
              widest);
}

} // namespace tumblewick
