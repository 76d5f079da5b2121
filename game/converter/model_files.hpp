#pragma once

#include "models/conversion.hpp"

#include <assimp/IOSystem.hpp>

#include <memory>

namespace tumblewick::converter {

/// Finds the files that a model names, only ever inside its bounds, and lists them in the report.
class ModelFiles {
public:
    /// Both must outlive this.
    ModelFiles(const models::Request& request, models::Report& report);

    /// The model's path, but with the ending of the form in which Assimp is given it.
    const std::string& nameToRead() const { return m_nameToRead; }

    /// The name may be as another machine had it: with backslashes, a drive or another letter case. If the
    /// path leads nowhere, it is tried without its first folders.
    std::optional<Path> find(std::string_view name) const;

    /// Likewise, and then with the ending of any picture that we can read.
    std::optional<Path> findPicture(std::string_view name) const;

    void noteUse(const Path& file);

    /// So that the model is converted again if the file turns up.
    void noteMissing();

    /// Of a file that Assimp has asked for in vain. Only an OBJ's materials are worth a warning.
    void noteMissing(const Path& name);

    /// For Assimp to read through. This must outlive it.
    std::unique_ptr<Assimp::IOSystem> makeSystem();

private:
    const models::Request& m_request;
    models::Report& m_report;
    std::string m_nameToRead;
};

} // namespace tumblewick::converter
