#pragma once

#include "model/fields.hpp"

namespace tumblewick::editor {

/// A new piece for the palette that shows a model of the builder's, while it is being set up.
class ModelPiece {
public:
    /// `model` is its name among the homes' files.
    ModelPiece(std::string model, Homes homes);

    /// Its name, what it plays as, and how the model stands.
    std::vector<Field> fields() const;

    /// Throws Refusal if the text is not a value of the property.
    void set(const Property& property, const std::string& text);

    /// As the catalog will have it. Throws InputError.
    PieceType type() const;

    /// Writes its definition, and returns its layer and type. Throws InputError.
    std::pair<Layer, std::string> save() const;

private:
    const PieceType& base() const;
    std::string freeTypeName() const;
    Path fileFor(const std::string& typeName) const;
    xml::Node definition() const;

    std::string m_model;
    Homes m_homes;
    std::map<std::string, std::string> m_values;
};

} // namespace tumblewick::editor
