#include "level/piece.hpp"

namespace tumblewick {

std::string Piece::modelName() const {
    std::string name = type->look.model;
    for (const Property& property : type->properties) {
        const std::string placeholder = "{" + property.name + "}";
        const std::size_t at = name.find(placeholder);
        // Only choices, since a level's free text must not be able to name a file.
        if (at != std::string::npos && !property.choices.empty()) {
            name.replace(at, placeholder.size(), values.text(property.name));
        }
    }
    return name;
}

std::string Piece::kind() const {
    return lowerCase(trimmed(values.text("kind")));
}

std::vector<std::string> Piece::acceptedKinds() const {
    return listItems(lowerCase(values.text("accepts")), ',');
}

bool Piece::accepts(const Piece& box) const {
    const std::vector<std::string> kinds = acceptedKinds();
    return box.has(Trait::Cargo) && (kinds.empty() || std::ranges::find(kinds, box.kind()) != kinds.end());
}

} // namespace tumblewick
