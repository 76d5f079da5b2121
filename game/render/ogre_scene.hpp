#pragma once

#include <OgreCamera.h>
#include <OgreRoot.h>

namespace tumblewick {

/// An Ogre scene manager with a camera, destroyed when this is.
class OgreScene {
public:
    OgreScene() = default;
    OgreScene(const OgreScene&) = delete;
    OgreScene& operator=(const OgreScene&) = delete;
    ~OgreScene() { Ogre::Root::getSingleton().destroySceneManager(&m_manager); }

    Ogre::SceneManager& manager() { return m_manager; }
    Ogre::Camera& camera() { return m_camera; }

    Ogre::Camera& addCamera(const std::string& name) {
        Ogre::Camera& camera = *m_manager.createCamera(name);
        m_manager.getRootSceneNode()->createChildSceneNode()->attachObject(&camera);
        return camera;
    }

private:
    Ogre::SceneManager& m_manager = *Ogre::Root::getSingleton().createSceneManager();
    Ogre::Camera& m_camera = addCamera("eye");
};

} // namespace tumblewick
