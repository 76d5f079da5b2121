#include "support/classic_files.hpp"

namespace tumblewick {
namespace {

std::string classicInteger(std::size_t number) {
    std::string bytes;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(number >> shift);
    }
    return bytes;
}

std::string classicText(const std::string& text) {
    return classicInteger(text.size()) + text;
}

} // namespace

std::string ClassicSketch::bytes() const {
    std::string file =
        classicText("Stinky & Loof Level File" + (version > 1 ? " v" + std::to_string(version) : ""));
    file += classicText("SAVED") + (hasId ? classicInteger(1234567) : "") + classicText(title);
    for (int kind = 0; kind < 2 * (version - 4); ++kind) {
        file += classicInteger(custom.empty() ? 0 : 1) + classicText(custom);
    }
    const int columns = width > 0 ? width : static_cast<int>(tiles.size());
    std::vector<int> numbers{seconds, style, background, columns, static_cast<int>(tiles.size()) / columns};
    numbers.insert(numbers.end(), tiles.begin(), tiles.end());
    numbers.insert(numbers.end(), objects.begin(), objects.end());
    for (const int number : numbers) {
        file += classicInteger(number);
    }
    for (int sign = 1; sign <= (version < 5 ? 5 : 20); ++sign) {
        file += classicText(sign == 1 ? firstSign : "s" + std::to_string(sign));
    }
    return file + (version < 4 ? "" : classicInteger(music));
}

} // namespace tumblewick
