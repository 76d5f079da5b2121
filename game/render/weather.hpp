#pragma once

#include "render/landscape.hpp"
#include "render/painter.hpp"
#include "rules/frame.hpp"

namespace tumblewick {

/// What a level's weather and light objects do to the whole picture.
class Weather {
public:
    /// With no flashes and no cycling of colours.
    void setCalm(bool isCalm) { m_isCalm = isCalm; }

    void update(const Frame& frame, float seconds);

    /// For a level that is not in play: these are its weather and light objects.
    void update(const std::vector<const Piece*>& sources, float seconds);

    /// Snow and rain over these cells, which may reach beyond the level.
    void draw(Painter& painter, const Landscape& landscape, const CellBox& cells) const;

    Atmosphere atmosphere() const { return {mood(), m_overcast, m_snowCover}; }

private:
    Vector3 mood() const;

    bool m_isCalm = false;
    bool m_snows = false;
    bool m_rains = false;
    bool m_storms = false;
    bool m_cycles = false;
    Vector3 m_light = Vector3::UNIT_SCALE;
    float m_overcast = 0;
    float m_snowCover = 0;
    bool m_hasBegun = false;
    float m_sinceFlash = 100;
    float m_time = 0;
};

} // namespace tumblewick
