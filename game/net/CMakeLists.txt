pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

tumblewick_library(net
    address.cpp bundle.cpp delta.cpp enet_links.cpp feed.cpp glimpse.cpp guest.cpp host.cpp messages.cpp pipe.cpp
    playout.cpp prediction.cpp remote_play.cpp seating.cpp shared_play.cpp told.cpp wish.cpp)
target_link_libraries(tumblewick_net PUBLIC tumblewick_play PRIVATE PkgConfig::ENET PkgConfig::ZSTD)
