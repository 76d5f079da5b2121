#pragma once

#include "app/screen.hpp"
#include "app/together/party.hpp"

namespace tumblewick {

/// For the level that the party is playing. Throws InputError.
std::unique_ptr<Screen> makeSharedScreen(Shell& shell, std::shared_ptr<Party> party);

} // namespace tumblewick
