#pragma once

#include <LinearMath/btVector3.h>
#include <OgreVector.h>

namespace tumblewick {

inline btVector3 toBullet(const Ogre::Vector3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline Ogre::Vector3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

} // namespace tumblewick
