#pragma once

#include "app/ui/fonts.hpp"
#include "app/ui/rounded_box.hpp"
#include "play/controls.hpp"
#include "render/rect.hpp"
#include "render/viewpoint.hpp"

#include <map>

// The interface is laid out in units, of which the window is at least 1280 across and 720 down at the usual
// size of interface, and 1024 by 576 at the largest.
namespace tumblewick {

struct Tone {
    std::uint32_t rgb = 0xffffff;
    float opacity = 1;

    Tone faded(float by) const { return {rgb, opacity * by}; }
    Tone toward(Tone other, float part) const;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    TextSize size = TextSize::Body;
    Tone tone;
    Align align = Align::Left;
};

/// Something that the player can choose in the frame that was drawn last.
struct Target {
    std::string label;
    Rect rect;
    bool hasFocus = false;
    std::optional<Control> control; ///< For a key's hint: what clicking it does.
};

/// Between a point of the interface and the same point of the scene behind it.
ViewSpot viewSpotOf(Point point, const Rect& area);
Point pointOf(const ViewSpot& spot, const Rect& area);

/// Draws the interface's shapes, text and pictures through ImGui's draw list. Text is only ever glyphs here,
/// never a format string or a widget's id, so a level's words cannot do anything but show.
class Canvas {
public:
    explicit Canvas(Graphics& graphics);

    /// Call once a frame, before drawing.
    void begin();

    /// 1 is the usual size.
    void setInterfaceScale(float scale) { m_interfaceScale = scale; }

    /// Whether the player has asked for reduced motion.
    bool isCalm() const { return m_graphics.isCalm(); }

    /// A key's hint is left out while it has mostly faded away.
    void addTarget(Target target);

    /// For when something is drawn over all that came before.
    void coverTargets() { m_targets.clear(); }
    const std::vector<Target>& targets() const { return m_targets; }

    Rect area() const;
    Point fromPixels(float x, float y) const { return {x / scale(), y / scale()}; }

    /// Fades all that is drawn after it in this frame.
    void setOpacity(float opacity) { m_opacity = opacity; }

    void fill(const Rect& rect, Tone tone, float radius = 0);

    /// Shades from one tone at the top to another at the bottom.
    void fill(const Rect& rect, Tone top, Tone bottom, float radius);

    void outline(const Rect& rect, Tone tone, float radius, float thickness);
    void picture(const Picture& picture, const Rect& rect, Tone tone = {}, float radius = 0);

    /// A picture from media/textures, named without its ending.
    const Picture& stockPicture(const std::string& name);
    void icon(const std::string& name, Point centre, float size, Tone tone = {});

    /// One line, with `at` halfway up it. It ends in an ellipsis rather than be wider than `widest`.
    void text(std::string_view line, Point at, const TextStyle& style, float widest = 1e6F);

    float widthOf(std::string_view line, TextSize size);

    /// Breaks text into at most `mostLines` lines; the last holds all the rest.
    std::vector<std::string> wrap(std::string_view text, TextSize size, float widest, std::size_t mostLines);

private:
    float scale() const;
    ImVec2 toPixels(float x, float y) const;
    RoundedBox boxOf(const Rect& rect, float radius) const;
    ImU32 packed(Tone tone) const;

    Graphics& m_graphics;
    Overlay m_overlay;
    Fonts m_fonts;
    std::map<std::string, Picture> m_pictures;
    float m_opacity = 1;
    float m_interfaceScale = 1;
    std::vector<Target> m_targets;
};

} // namespace tumblewick
