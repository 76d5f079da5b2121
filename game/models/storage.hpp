#pragma once

#include "base/files.hpp"
#include "models/shape.hpp"

// The two files that a conversion leaves in its folder. They are for this machine alone.
namespace tumblewick::models {

// These throw InputError.
void saveReport(const Report& report, const Path& folder);
void saveShape(const Shape& shape, const Path& folder);

// These give nothing if the file is missing or damaged.
std::optional<Report> readReport(const Path& folder);
std::optional<Shape> readShape(const Path& folder);

} // namespace tumblewick::models
