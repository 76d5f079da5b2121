#pragma once

#include <OgreCamera.h>
#include <OgreRoot.h>

namespace tumblewick {

/// An Ogre scene manager with one camera, destroyed when this is.
class OgreScene {
public:
    OgreScene()
        : m_manager(*Ogre::Root::getSingleton().createSceneManager()),
          m_camera(*m_manager.createCamera("camera")) {
        m_manager.getRootSceneNode()->createChildSceneNode()->attachObject(&m_camera);
    }
    OgreScene(const OgreScene&) = delete;
    OgreScene& operator=(const OgreScene&) = delete;
    ~OgreScene() { Ogre::Root::getSingleton().destroySceneManager(&m_manager); }

    Ogre::SceneManager& manager() { return m_manager; }
    Ogre::Camera& camera() { return m_camera; }

private:
    Ogre::SceneManager& m_manager;
    Ogre::Camera& m_camera;
};

} // namespace tumblewick
