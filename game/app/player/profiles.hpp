#pragma once

#include "app/player/profile.hpp"

namespace tumblewick {

/// The players who share this home: a numbered folder each.
class Profiles {
public:
    struct Summary {
        int number = 0;
        std::string name;
        std::size_t solved = 0;
    };

    /// A profile.xml directly in `dataFolder`, as formats 1 and 2 had it, becomes the first.
    explicit Profiles(const Path& dataFolder);

    /// It need not exist yet.
    Path fileOf(int number) const;

    /// By number. `current` is among them even if it has saved nothing yet.
    std::vector<Summary> list(int current) const;

    int unusedNumber(int current) const;

    /// Its folder is only renamed, so that a mistake can be mended. False if that fails.
    bool remove(int number) const;

private:
    Path m_folder;
};

/// Its name, or else "Player 2".
std::string nameOf(const Profile& profile, int number);

} // namespace tumblewick
