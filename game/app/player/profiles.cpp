#include "app/player/profiles.hpp"

namespace tumblewick {

Profiles::Profiles(const Path& dataFolder) : m_folder(dataFolder / "profiles") {
    if (std::error_code staysWhereItIs; isFile(dataFolder / "profile.xml") && !isFile(fileOf(1))) {
        std::filesystem::create_directories(fileOf(1).parent_path(), staysWhereItIs);
        std::filesystem::rename(dataFolder / "profile.xml", fileOf(1), staysWhereItIs);
    }
}

Path Profiles::fileOf(int number) const {
    return m_folder / std::to_string(number) / "profile.xml";
}

std::vector<Profiles::Summary> Profiles::list(int current) const {
    std::set<int> numbers{current};
    std::error_code noneYet;
    for (const auto& entry : std::filesystem::directory_iterator(m_folder, noneYet)) {
        const std::int64_t number = parseInteger(entry.path().filename().string()).value_or(0);
        if (number > 0 && number < INT32_MAX) {
            numbers.insert(static_cast<int>(number));
        }
    }
    std::vector<Summary> summaries;
    for (const int number : numbers) {
        const Profile profile(fileOf(number));
        summaries.push_back({number, nameOf(profile, number), profile.solvedCount()});
    }
    return summaries;
}

int Profiles::unusedNumber(int current) const {
    int number = 1;
    while (number == current || isFolder(fileOf(number).parent_path())) {
        ++number;
    }
    return number;
}

bool Profiles::remove(int number) const {
    const Path folder = fileOf(number).parent_path();
    return !isFolder(folder) || setAside(folder, "removed");
}

std::string nameOf(const Profile& profile, int number) {
    return isBlank(profile.name()) ? "Player " + std::to_string(number) : profile.name();
}

} // namespace tumblewick
