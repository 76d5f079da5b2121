#pragma once

#include "app/screen.hpp"
#include "app/together/party.hpp"

namespace tumblewick {

/// Where a party waits whenever it has no level: to be let in, to choose, to fetch, or to hear why it is out.
std::unique_ptr<Screen> makeLobbyScreen(Shell& shell, std::shared_ptr<Party> party);

/// With no set, it offers ours for two. A set of one level begins at once. Both throw InputError.
std::unique_ptr<Screen> screenHosting(Shell& shell, const Invitation& invitation,
                                      std::shared_ptr<const LevelSet> set);
std::unique_ptr<Screen> screenJoining(Shell& shell, const Invitation& invitation);

} // namespace tumblewick
