#pragma once

#include "level/piece_type.hpp"
#include "render/space.hpp"

namespace tumblewick {

/// What a piece is doing. The motions in its definition turn this into movements of its parts.
struct Pose {
    float time = 0;   ///< In seconds, offset for each piece so that they do not all move in step.
    float stride = 0; ///< The phase of the walk, in radians.

    // These run from 0 to 1.
    float walking = 0;
    float pushing = 0;
    float cheering = 0;
    float lowered = 0; ///< An open gate, a trigger that is on, or an object that is stood on.
    float dial = 0;    ///< The part of a timer that is left.
    float recoil = 0;

    float travel = 0;    ///< How far a belt has run, in cells.
    float crossings = 0; ///< Left in a bridge.
    float risen = 0;     ///< From 0 to 1 as a mothership comes up.
    float shining = 0;   ///< From 0 to 1 once the last coin is taken.
    float locked = 0;    ///< Likewise as a door or a gate is locked.
    float stilts = 0;    ///< How far a lift is above its ground, in cells.
    float secondsDead = 0;
    bool hasRoomToSwim = false;
    Ogre::Quaternion roll = Ogre::Quaternion::IDENTITY;
};

/// A pose's time, for the piece that starts in this cell.
inline float timeAt(Cell cell, float seconds) {
    return seconds + (0.37F * static_cast<float>(cell.x + (2 * cell.y)));
}

/// What one motion does to its part in this pose, about the part's own pivot.
Transform movementOf(const Motion& motion, const Pose& pose);

/// The sway, lean and breath of a whole body. `amount` is how far it rocks with each step, in radians.
Transform waddle(float amount, const Pose& pose);

} // namespace tumblewick
