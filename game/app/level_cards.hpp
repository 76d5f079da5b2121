#pragma once

#include "app/canvas.hpp"
#include "app/progress.hpp"

namespace tumblewick {

/// One level in the level list.
class LevelCard {
public:
    static constexpr float width = 224;
    static constexpr float height = 218;

    LevelCard(const LevelSet& set, std::size_t number, const Profile& profile);

    bool isOpen() const { return m_isOpen; }
    bool isLoaded() const { return m_isLoaded; }

    /// Reads the level and draws its thumbnail. That takes a moment, so the list does one card in a frame.
    void load(Graphics& graphics);

    void update(float seconds);
    void draw(Canvas& canvas, const Rect& place, float focus) const;

private:
    void drawRecord(Canvas& canvas, const Rect& card, Tone ink) const;

    const LevelSet* m_set;
    std::size_t m_number;
    std::optional<Record> m_record;
    bool m_isOpen;
    bool m_isLoaded = false;
    std::string m_title;
    std::unique_ptr<Picture> m_thumbnail; ///< Null once loaded if the level cannot be played.
    float m_shown = 0;
};

} // namespace tumblewick
