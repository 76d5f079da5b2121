#pragma once

#include "base/folders.hpp"
#include "rules/history.hpp"
#include "support/process.hpp"
#include "support/sketch_problems.hpp"

#include <gmock/gmock.h>

namespace tumblewick {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline Finished runTool(Words arguments) {
    arguments.insert(arguments.begin(), programPath("tumblewick-tool"));
    return runToEnd(arguments);
}

inline std::string somePicture() {
    return readFile(mediaFile("textures/water.png"));
}

/// A triangle that is so wide and so high, in the material "skin" of `library`.
inline std::string triangleObj(int width = 1, int height = 1, const std::string& library = {}) {
    return (library.empty() ? "" : "mtllib " + library + "\nusemtl skin\n") + "v 0 0 0\nv " +
           std::to_string(width) + " 0 0\nv 0 " + std::to_string(height) +
           " 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";
}

/// A level set in the making, and a player who has a mods folder.
class ModFolder : public testing::Test {
protected:
    const ScratchHome& home() const { return m_home; }
    Path set() const { return m_home / "set"; }
    Path write(const Path& name, std::string_view contents) const {
        return m_home.write("set" / name, contents);
    }

    static void writeMod(const Path& name, const std::string& contents) {
        saveFile(userModsFolder() / name, contents);
    }

    /// A sketch's ` stands for the tile of this type.
    Path writeLevel(const Sketch& sketch, const std::string& tile = "floor",
                    const Path& name = "a.xml") const {
        return write(name,
                     replaced(xmlOf(sketch), "<tiles>", "<tiles><key symbol='`' type='" + tile + "'/>"));
    }

    static History play(const Path& level, std::string_view moves) {
        Problems problems(level.string());
        History history(makeStage(readLevel(level), problems), 0);
        playOn(history, moves);
        return history;
    }

    static std::string problemsOf(const Path& level) {
        return problemsOfLevel(level, [&] { return readLevel(level); });
    }

private:
    ScratchHome m_home;
};

} // namespace tumblewick
