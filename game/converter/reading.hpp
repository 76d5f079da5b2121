#pragma once

#include "models/conversion.hpp"

// Reads models in this process, so it is only for our own, and for the converter's program.
namespace tumblewick::converter {

/// Every node is a patch, and textures are left out. Throws InputError.
models::Shape readStockModel(const Path& file);

/// Nothing if the report has a failure.
std::optional<models::Shape> readModel(const models::Request& request, models::Report& report);

} // namespace tumblewick::converter
