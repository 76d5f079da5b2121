#pragma once

// Places on a flat picture, such as the interface or a card. x runs right and y down.
namespace tumblewick {

struct Point {
    float x = 0;
    float y = 0;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    float right() const { return x + width; }
    float bottom() const { return y + height; }
    Point centre() const { return {x + (width / 2), y + (height / 2)}; }
    bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    Rect grown(float by) const { return {x - by, y - by, width + (2 * by), height + (2 * by)}; }
    Rect inset(float by) const { return grown(-by); }
    Rect moved(float across, float down) const { return {x + across, y + down, width, height}; }

    static Rect around(Point centre, float width, float height) {
        return {centre.x - (width / 2), centre.y - (height / 2), width, height};
    }
};

} // namespace tumblewick
